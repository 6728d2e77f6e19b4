/** Routes whose methods, or whose very paths, follow from what their handler is. */
import type { Definition, Endpoint, Program } from '../code-index.ts';
import { spanOfDefinition } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import type { RouteFact } from '../http-facts.ts';
import { annotationCalled, entryOf, itemsIn, lineageOf } from './lookups.ts';

export interface View {
  method: string;
  /** What it adds to the route's path. */
  path?: string;
  handlers: Definition[];
  middleware: Endpoint['middleware'];
  status?: number;
}

const VERBS = ['get', 'post', 'put', 'patch', 'delete'];

/** Django REST framework's actions, with the names of the base classes that bring each. */
const ACTIONS = [
  { name: 'list', method: 'GET', isOnItem: false, from: /^List|ModelViewSet$/ },
  { name: 'create', method: 'POST', isOnItem: false, from: /Create(?:API|Model)|^ModelViewSet$/, status: 201 },
  { name: 'retrieve', method: 'GET', isOnItem: true, from: /^Retrieve|ModelViewSet$/ },
  { name: 'update', method: 'PUT', isOnItem: true, from: /Update(?:Destroy|API|Model)|^ModelViewSet$/ },
  { name: 'partial_update', method: 'PATCH', isOnItem: true, from: /Update(?:Destroy|API|Model)|^ModelViewSet$/ },
  { name: 'destroy', method: 'DELETE', isOnItem: true, from: /Destroy|^ModelViewSet$/, status: 204 },
];
const SHOWS_A_PAGE = /^(?:Template|Detail|List|Redirect)View$/;
const HANDLES_A_FORM = /^(?:Form|Create|Update|Delete|Login|Password\w+)View$/;
const GUARD_FIELD = /^(?:permission_classes|decorators|method_decorators)$/;

function textsIn(expression: Expression | undefined): string[] {
  return itemsIn(expression).flatMap((item) => (item.kind === 'text' ? [item.value] : []));
}

function decoratorsOf(definition: Definition): Endpoint['middleware'] {
  const span = {
    ...spanOfDefinition(definition),
    to: definition.fact.from + (definition.fact.annotations?.length ?? 1) - 1,
  };
  return (definition.fact.annotations ?? []).map((expression) => ({ expression, scope: definition, span }));
}

function viewsOfFunction(handler: Definition, method: string): View[] {
  const listing = annotationCalled(handler, 'api_view') ?? annotationCalled(handler, 'require_http_methods');
  const required = ['GET', 'POST'].filter((verb) => annotationCalled(handler, `require_${verb}`));
  const methods = listing ? (listing.args[0] ? textsIn(listing.args[0]) : ['GET']) : required;
  const view = { handlers: [handler], middleware: decoratorsOf(handler) };
  return (methods.length > 0 ? methods : [method]).map((one) => ({ ...view, method: one.toUpperCase() }));
}

function viewsOfClass(type: Definition, route: RouteFact, program: Program): View[] {
  const lineage = lineageOf(type, program);
  const members = lineage.flatMap(({ children }) => children);
  const member = (name: string): Definition | undefined => members.find(({ fact }) => fact.name === name);
  const bases = lineage
    .flatMap(({ fact }) => fact.bases ?? [])
    .filter((base) => !lineage.some(({ fact }) => fact.name === base));
  const head = { ...spanOfDefinition(type), to: type.fact.from };
  const overridden = members.filter(({ fact }) => /^(?:get_permissions|dispatch)$/.test(fact.name));
  const guards = members.filter((one) => GUARD_FIELD.test(one.fact.name) && one === member(one.fact.name));
  const shared: Endpoint['middleware'] = [
    ...lineage.flatMap(decoratorsOf),
    ...bases
      .filter((base) => /Required|Passes|APIView$|ViewSet$/.test(base))
      .map((path) => ({ expression: { kind: 'name' as const, path }, scope: type, span: head })),
    ...[...guards, ...overridden].map((one) => ({
      expression: { kind: 'call' as const, path: one.fact.name, args: one.fact.value ? [one.fact.value] : [] },
      scope: one,
      span: spanOfDefinition(one),
    })),
  ];
  function view(method: string, names: string[], more?: Partial<View>): View {
    const own = names.flatMap((name) => member(name) ?? []);
    return {
      method,
      handlers: own.length > 0 ? own : [type],
      middleware: [...shared, ...own.flatMap(decoratorsOf)],
      ...more,
    };
  }
  const offered = ACTIONS.filter(
    ({ name, from }) =>
      bases.some((base) => from.test(base) && /API|Mixin$|ViewSet$/.test(base)) ||
      (route.expands === 'view-set' && member(name)),
  );
  const ofAction = ({ name, method, status }: (typeof ACTIONS)[number], path?: string): View =>
    view(method, [name, `perform_${name.replace('partial_', '')}`], {
      path,
      status: member(name) ? undefined : status,
    });
  const allowed = textsIn(member('http_method_names')?.fact.value);
  const isAllowed = ({ method }: View): boolean => allowed.length === 0 || allowed.includes(method.toLowerCase());

  if (route.expands === 'view-set') {
    const item = `{${textsIn((member('lookup_url_kwarg') ?? member('lookup_field'))?.fact.value)[0] ?? 'pk'}}`;
    const extra = members.flatMap((one) => {
      const action = annotationCalled(one, 'action');
      const detail = entryOf(action, 'detail');
      const path = `${detail?.kind === 'flag' && detail.value ? item : ''}/${textsIn(entryOf(action, 'url_path'))[0] ?? one.fact.name}`;
      const methods = action ? textsIn(entryOf(action, 'methods') ?? { kind: 'text', value: 'get' }) : [];
      return methods.map((method) => view(method.toUpperCase(), [one.fact.name], { path }));
    });
    return [...offered.map((action) => ofAction(action, action.isOnItem ? item : '')), ...extra].filter(isAllowed);
  }
  const views = VERBS.flatMap((verb): View[] => {
    const method = verb.toUpperCase();
    const [chosen] = textsIn(entryOf(route.handler, verb));
    const action = chosen ? ACTIONS.find(({ name }) => name === chosen) : offered.find((one) => one.method === method);
    if (!chosen && route.handler.kind === 'call' && route.handler.args[0]?.kind === 'record') return [];
    if (member(verb) || (chosen && !action)) return [view(method, [chosen ?? verb])];
    if (action) return [ofAction(action)];
    const isForm = bases.some((base) => HANDLES_A_FORM.test(lastName(base)));
    const isBuiltIn =
      verb === 'get' ? isForm || bases.some((base) => SHOWS_A_PAGE.test(base)) : verb === 'post' && isForm;
    return isBuiltIn ? [view(method, verb === 'post' ? ['form_valid'] : [])] : [];
  });
  return views.length > 0 ? views.filter(isAllowed) : [view('ANY', [])];
}

export function viewsOf(route: RouteFact, handlers: Definition[], program: Program): View[] {
  const [handler] = handlers;
  if (!handler && route.expands === 'action') return [];
  const isView = route.expands === 'view' || route.expands === 'view-set';
  if (!handler || !isView) return [{ method: route.method, handlers, middleware: [] }];
  return handler.fact.kind === 'class' ? viewsOfClass(handler, route, program) : viewsOfFunction(handler, route.method);
}

/** A route whose method and path are the entries of a table, with the place to read them in. */
export function fromTable(
  route: RouteFact,
  scope: Definition,
  program: Program,
): { route: RouteFact; scope: Definition } | undefined {
  const [table] = route.path;
  const [holder] = table?.kind === 'name' ? program.resolveCertainly(table.path, scope) : [];
  const entry = (name: string): Expression | undefined => entryOf(holder?.fact.value ?? table, name);
  const [method, path] = [textsIn(entry('method'))[0], entry('path')];
  if (!method || !path) return undefined;
  const { from, to } = holder?.fact ?? route;
  return {
    route: { ...route, from, to, method: method.toUpperCase(), path: [path], middleware: itemsIn(entry('middleware')) },
    scope: holder ?? scope,
  };
}
