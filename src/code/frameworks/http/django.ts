import {
  type CallNode,
  calledName,
  type DefinitionNode,
  namedArgument,
  pathOf,
  positionalArguments,
  type SyntaxNode,
} from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { itemsOf, textExpression, together } from './calls.ts';
import { declaring, moduleExpression, nameExpression, nameFor } from './declare.ts';
import { option, responseVisitors, type Stated } from './responses.ts';
import { routerVisitors } from './routers.ts';
import { statusCalled } from './status-names.ts';

const PATTERN = /^(?:path|re_path|url)$/;
const NAMED_GROUP = /\(\?P<(\w+)>(?:[^()]|\([^()]*\))*\)/g;

function withoutRegex(source: string): string {
  return source
    .replace(NAMED_GROUP, '{$1}')
    .replace(/\([^()]*\)/g, '{}')
    .replace(/^\^|[?]?\$$|\\/g, '');
}

function isInclude(node: SyntaxNode | undefined): node is CallNode {
  return node?.kind === 'call' && calledName(node) === 'include';
}

/** The list that a pattern is in: one written inside an `include`, or else a variable. */
function listAround(visit: Visit): string | undefined {
  const holder = visit.ancestors.findLast(
    (node) => isInclude(node) || node.kind === 'definition' || node.kind === 'assign',
  );
  if (holder?.kind === 'definition') return holder.role === 'variable' ? holder.name : undefined;
  if (holder?.kind === 'assign') return pathOf(holder.target);
  return isInclude(holder) ? nameFor(holder, visit) : undefined;
}

function readPattern(call: CallNode, visit: Visit): void {
  const name = calledName(call);
  const [route = namedArgument(call, 'route'), view = namedArgument(call, 'view')] = positionalArguments(call);
  const router = PATTERN.test(name) && route && view && listAround(visit);
  if (!router || !route || !view) return;
  const declare = declaring('django', call, visit);
  const path = [
    route.kind === 'text' && name !== 'path' ? textExpression(withoutRegex(route.value)) : visit.express(route),
  ];
  if (!isInclude(view)) {
    if (!pathOf(view).endsWith('.urls'))
      declare.route({ method: 'ANY', path, router, handler: visit.express(view), expands: 'view' });
    return;
  }
  const [included] = itemsOf(view.args[0]);
  if (!included) return;
  const isInPlace = included.kind === 'call' && PATTERN.test(calledName(included));
  const child = isInPlace ? nameExpression(nameFor(view, visit)) : visit.express(included);
  declare.mount({ how: 'child', router, prefix: path, child: child.kind === 'text' ? moduleExpression(child) : child });
}

/** `urlpatterns = router.urls + others` puts each of them in the list. */
function readSum(name: string, value: SyntaxNode, visit: Visit): void {
  if (value.kind === 'operation') for (const operand of value.operands) readSum(name, operand, visit);
  else if (value.kind === 'list' || value.kind === 'call')
    for (const item of value.kind === 'list'
      ? value.items
      : value.args.slice(0, calledName(value) === 'format_suffix_patterns' ? 1 : 0)) {
      if (item.kind !== 'call') readSum(name, item, visit);
    }
  else if (pathOf(value) && pathOf(value) !== name)
    declaring('django', value, visit).mount({ how: 'child', router: name, child: visit.express(value) });
}

function readSetting(node: DefinitionNode, visit: Visit): void {
  const { name, value } = node;
  if (!value || node.role !== 'variable') return;
  const declare = declaring('django', node, visit);
  if (name === 'urlpatterns') readSum(name, value, visit);
  if (name !== 'ROOT_URLCONF') return;
  declare.router({ name, role: 'application' });
  declare.mount({ how: 'child', router: name, child: moduleExpression(visit.express(value)) });
}

const viewSets = routerVisitors({
  framework: () => 'django',
  roleOfType: () => undefined,
  roleOfCall: (call) => (/(?:Default|Simple)Router$/.test(calledName(call)) ? 'part' : undefined),
  resultOf: () => undefined,
  isRouterName: (path) => /router$/i.test(path),
  created({ call, name, router, declare }) {
    // A nested router lies below an item of another.
    if (name.startsWith('Nested')) declare.mount({ how: 'own', router, prefix: [declare.express(call)] });
  },
  read({ call, name, router, declare }) {
    const [prefix, viewSet] = positionalArguments(call);
    if (name !== 'register' || !prefix || !viewSet) return false;
    const path = prefix.kind === 'text' ? textExpression(withoutRegex(prefix.value)) : declare.express(prefix);
    declare.route({ method: 'ANY', path: [path], router, handler: declare.express(viewSet), expands: 'view-set' });
    return true;
  },
});

function statusOfClass(call: CallNode): Stated {
  const name = calledName(call).replace('HttpResponse', '');
  return (
    new Map([
      ['PermanentRedirect', 301],
      ['NotAllowed', 405],
      ['ServerError', 500],
    ]).get(name) ?? statusCalled(name)
  );
}

export const django: Framework = {
  name: 'django',
  languages: ['python'],
  appliesTo: /django|rest_framework|urlpatterns|ROOT_URLCONF/,
  on: together(
    viewSets,
    {
      call: readPattern,
      definition: readSetting,
      assign(node, visit) {
        if (pathOf(node.target) === 'urlpatterns') readSum('urlpatterns', node.value, visit);
      },
    },
    responseVisitors([
      {
        calls: /(?:^|\.)Response$/,
        status: (call) => namedArgument(call, 'status') ?? positionalArguments(call)[1] ?? 200,
      },
      { calls: /^(?:JsonResponse|HttpResponse|render)$/, status: option('status', 200) },
      { calls: /^HttpResponse\w+$/, status: statusOfClass },
      { calls: /^redirect$/, status: (call) => (namedArgument(call, 'permanent') ? 301 : 302) },
      { calls: /^a?get_(?:object|list)_or_404$/, status: () => 404, thrown: 'Http404' },
    ]),
  ),
};
