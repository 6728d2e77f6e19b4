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
import { aspnetResults } from './aspnet-results.ts';
import { annotationOf, callsAfter, isFunction, itemsOf, textsOf, together } from './calls.ts';
import { controllerVisitors, type Mapping } from './controllers.ts';
import { declaring, nameExpression, nameFor } from './declare.ts';
import { type Role, type RouterCall, routerVisitors } from './routers.ts';

const VERB_ATTRIBUTE = /^Http(Get|Post|Put|Patch|Delete|Head|Options)$/;
const VERB_METHOD = /^Map(Get|Post|Put|Patch|Delete)$/;
const GUARD_METHOD = /^(?:Require|Has)(?!RateLimiting|Cors|Host|ApiVersion)\w+$|^AllowAnonymous$|Filter$/;
const BUILDER_METHOD = /^(?:With|Require|Produces|Allow|Add\w*Filter|Has|Disable|Exclude|MapToApi)/;
const TYPES = new Map<string, Role>([
  ['WebApplication', 'application'],
  ['IEndpointRouteBuilder', 'part'],
  ['RouteGroupBuilder', 'part'],
]);

function templateOf(attribute: CallNode): SyntaxNode[] {
  return itemsOf(positionalArguments(attribute)[0] ?? namedArgument(attribute, 'template'));
}

function routesOf({ annotations }: DefinitionNode): CallNode[] {
  return annotations.filter((attribute) => calledName(attribute) === 'Route');
}

function mappingsOf(method: DefinitionNode, type: DefinitionNode): Mapping[] {
  const routes = routesOf(method);
  const shared = routes.flatMap(templateOf);
  const mappings = method.annotations.flatMap((annotation): Mapping[] => {
    const verb = VERB_ATTRIBUTE.exec(calledName(annotation))?.[1];
    const own = templateOf(annotation);
    return verb ? [{ annotation, methods: [verb.toUpperCase()], paths: own.length > 0 ? own : shared }] : [];
  });
  if (mappings.length === 0 && routes[0]) mappings.push({ annotation: routes[0], methods: ['ANY'], paths: shared });
  // With no route on the class or the method, the default convention applies.
  const isConventional = routesOf(type).length === 0 && type.bases.includes('Controller');
  if (!isConventional || mappings.some(({ paths }) => paths.length > 0)) return mappings;
  const isAction = method.modifiers.includes('public') && method.types.some((name) => /Result$/.test(name));
  if (!isAction || annotationOf(method, /^NonAction$/)) return [];
  const at = { from: method.from, to: method.from };
  const conventional = method.name === 'Index' ? ['[controller]', '[controller]/[action]'] : ['[controller]/[action]'];
  const takesId = method.parameters.some(({ name }) => name === 'id');
  const paths = [...conventional, ...(takesId ? ['[controller]/[action]/{id}'] : [])].map(
    (value): SyntaxNode => ({ kind: 'text', value, ...at }),
  );
  const unmarked: Mapping = { annotation: { kind: 'call', callee: method, args: [], ...at }, methods: ['ANY'], paths };
  return mappings.length > 0 ? mappings.map((mapping) => ({ ...mapping, paths })) : [unmarked];
}

const controllers = controllerVisitors({
  framework: 'aspnet',
  prefixOf(type) {
    const [annotation] = routesOf(type);
    return annotation && { annotation, paths: routesOf(type).flatMap(templateOf) };
  },
  mappingsOf,
  guards: /Authori[sz]|^AllowAnonymous$|Filter$|^(?:Require|Has)[A-Z]|Only$/,
});

/** Without the chain that it hangs on. */
function alone(call: CallNode): CallNode {
  return { ...call, callee: { kind: 'name', name: calledName(call), from: call.from, to: call.to } };
}

function read({ call, name, router, visit, declare }: RouterCall): boolean {
  const verb = VERB_METHOD.exec(name)?.[1]?.toUpperCase();
  const [path, ...rest] = call.args;
  const handler = rest.at(-1);
  if (name === 'MapGroup')
    declare.mount({ how: 'child', router, prefix: declare.all([path]), child: nameExpression(nameFor(call, visit)) });
  else if (path && (verb || /^Map(?:Methods|HealthChecks)?$/.test(name))) {
    const isHealthCheck = name === 'MapHealthChecks';
    if (!handler && !isHealthCheck) return false;
    const guards = callsAfter(call, visit)
      .filter((later) => GUARD_METHOD.test(calledName(later)))
      .map(alone);
    const middleware = declare.all([...guards, ...(isFunction(handler) ? handler.annotations : [])]);
    const handled = handler && !isHealthCheck ? declare.express(handler) : { kind: 'opaque' as const };
    for (const method of name === 'MapMethods' ? textsOf(rest[0]) : [verb ?? (isHealthCheck ? 'GET' : 'ANY')])
      declare.route({ method: method.toUpperCase(), path: declare.all([path]), router, handler: handled, middleware });
  } else if (GUARD_METHOD.test(name)) declare.mount({ how: 'use', router, middleware: declare.all([alone(call)]) });
  else return !/^(?:Map|Register|Add|Use)\w*(?:Endpoints?|Routes?|Apis?)\w*$|^Map/.test(name);
  return true;
}

const minimalApis = routerVisitors({
  framework: () => 'aspnet',
  roleOfType: (type) => TYPES.get(type),
  roleOfCall: (call) =>
    /^(?:\w*[bB]uilder\.Build|WebApplication\.Create)$/.test(pathOf(call.callee)) ? 'application' : undefined,
  resultOf(call) {
    const name = calledName(call);
    if (name === 'MapGroup') return 'below';
    return BUILDER_METHOD.test(name) || /^Map\w+(?:Endpoints?|Routes?|Api\w*)$|^NewVersionedApi$/.test(name)
      ? 'same'
      : undefined;
  },
  isRouterName: (path) => path === 'app' || path === 'endpoints',
  isRouterCall: (call) => VERB_METHOD.test(calledName(call)) || calledName(call) === 'MapGroup',
  read,
  hasExtensions: true,
});

/** Policies and middleware over the whole application, which may ask for a login anywhere. */
function readSetUp(node: SyntaxNode, name: string, visit: Visit): void {
  // A convention puts its prefix on controllers in a way that is not followed.
  if (/Prefix\w*Convention$/.test(name))
    declaring('aspnet', node, visit).mount({ how: 'global', prefix: [{ kind: 'opaque' }] });
  if (!/^(?:(?:Set)?FallbackPolicy|AuthorizeFilter|UseMiddleware)$/.test(name)) return;
  const declare = declaring('aspnet', node, visit);
  const types = node.kind === 'call' ? (node.typeArguments ?? []) : [];
  declare.mount({ how: 'global', middleware: [nameExpression(types[0] ?? name)] });
}

/** Carter finds its modules by reflection, and hands each one the application itself. */
function readCarterModule(node: DefinitionNode, visit: Visit): void {
  const [method, type] = visit.ancestors.filter((one) => one.kind === 'definition').reverse();
  if (node.role === 'parameter' && method?.name === 'AddRoutes' && type?.bases.includes('ICarterModule'))
    declaring('aspnet', node, visit).router({ name: node.name, role: 'application' });
}

export const aspnet: Framework = {
  name: 'aspnet',
  languages: ['csharp'],
  appliesTo:
    /AspNetCore|Controller|PageModel|Results\.|\.Map[A-Z]|WebApplication|RouteBuilder|RouteGroup|StatusCode|FallbackPolicy/,
  on: together(controllers, minimalApis, aspnetResults, {
    definition: readCarterModule,
    call: (call, visit) => readSetUp(call, calledName(call), visit),
    assign: (node, visit) => readSetUp(node, node.target.kind === 'member' ? node.target.name : '', visit),
  }),
};
