/** What Express, Hono, Koa and Fastify spell alike. */
import { type Expression, lastName } from '../../expression.ts';
import { type CallNode, calledName, pathOf, type SyntaxNode } from '../../syntax.ts';
import { isFunction, itemsOf } from './calls.ts';
import { nameExpression, nameFor } from './declare.ts';
import { unrolled } from './route-tables.ts';
import type { Role, RouterCall, RouterDialect } from './routers.ts';

export const JAVASCRIPT: readonly string[] = ['javascript', 'typescript'];
export const USES_HONO: RegExp = /['"](?:npm:|jsr:)?@?hono['"/]|\.openapi\(|\bc\.req\./;
export const USES_FASTIFY: RegExp = /['"]@?fastify['"/-]|\bfastify\.[a-z]/;
export const USES_KOA: RegExp = /['"]@?koa['"/-]/;

const VERB = /^(?:get|post|put|patch|delete|del|head|options|all)$/;
const ROUTER_NAME = /^(?:app|server|fastify|routes|\w*[rR]outer|\w+(?:Routes?|App))$/;
const FACTORY = /^(?:create|make|build)\w*(?:Router|App)$/;
const NOT_A_FACTORY = /Browser|Hash|Memory|TRPC/;
const PATH_NAME = /(?:path|prefix|url|base|route|endpoint)$|(?:paths|routes|urls|endpoints)\.\w+$/i;
const REQUEST_PARAMETERS = /^_?(?:req|request),_?(?:res|response|reply)\b/;

export function methodOf(verb: string): string {
  return verb === 'all' ? 'ANY' : verb === 'del' ? 'DELETE' : verb.toUpperCase();
}

function isPath(arg: Expression | undefined): boolean {
  if (arg?.kind === 'list') return isPath(arg.items[0]);
  if (arg?.kind === 'text') return /^(?:[/*]|$)/.test(arg.value);
  if (arg?.kind === 'operation') return arg.operator === 'template' || arg.operator === '+';
  return arg?.kind === 'name' && (PATH_NAME.test(arg.path) || /^[A-Z][A-Z\d_]+$/.test(lastName(arg.path)));
}

function alternatives(arg: Expression): Expression[] {
  return arg.kind === 'list' ? arg.items.flatMap(alternatives) : [arg];
}

function canHandle(node: SyntaxNode | undefined): boolean {
  return isFunction(node) || node?.kind === 'name' || node?.kind === 'member' || node?.kind === 'call';
}

export function readVerb({ call, router, visit, declare }: RouterCall, method: string, args = call.args): void {
  if (!canHandle(itemsOf(args.at(-1)).at(-1))) return;

  const followsRoute = /(?:^|\.)route\(\)/.test(pathOf(call.callee));
  for (const [first, ...rest] of unrolled(declare.all(args), visit)) {
    const hasPath = isPath(first) || (first?.kind === 'name' && !followsRoute);
    if (!first || (hasPath ? rest.length === 0 : !followsRoute)) continue;
    const middleware = (hasPath ? rest : [first, ...rest]).flatMap(alternatives);
    const handler = middleware.pop();
    if (!handler) continue;
    if (!hasPath && method === 'ANY') declare.mount({ how: 'use-after', router, middleware: [...middleware, handler] });
    else
      for (const path of hasPath ? alternatives(first).map((one) => [one]) : [[]])
        declare.route({ method, path, router, handler, middleware });
  }
}

function readUse({ call, router, visit, declare }: RouterCall): void {
  for (const [first, ...rest] of unrolled(declare.all(call.args), visit)) {
    if (!first) continue;
    const hasPath = rest.length > 0 && (isPath(first) || first.kind === 'text' || first.kind === 'pattern');
    const middleware = (hasPath ? rest : [first, ...rest]).flatMap(alternatives);
    for (const prefix of hasPath ? alternatives(first).map((one) => [one]) : [[]])
      declare.mount({ how: 'use-after', router, prefix, middleware });
  }
}

/** Reads the methods that these frameworks share. */
export function readCommon(use: RouterCall): boolean {
  const { call, name, router, visit, declare } = use;
  if (VERB.test(name)) readVerb(use, methodOf(name));
  else if (name === 'use' || (name === 'route' && call.args.length === 2)) readUse(use);
  else if (name === 'route')
    declare.mount({
      how: 'child',
      router,
      prefix: declare.all(call.args),
      child: nameExpression(nameFor(call, visit)),
    });
  else return false;
  return true;
}

/** A handler that takes a request and a response is no client's callback, which takes an error first. */
function takesRequests(call: CallNode): boolean {
  const [path] = call.args;
  const handler = call.args.at(-1);
  if (!VERB.test(calledName(call)) || path?.kind !== 'text' || !isFunction(handler)) return false;
  const parameters = handler.parameters.map(({ name }) => name).join();
  // Mock Service Worker's handlers look the same, but for a third parameter.
  return path.value.startsWith('/') && REQUEST_PARAMETERS.test(parameters) && !parameters.endsWith(',ctx');
}

/** The name of what a call creates, or the module that it comes straight from, as in `require('express')()`. */
function creatorOf({ callee }: CallNode): string {
  if (callee.kind === 'import') return callee.module;
  return callee.kind === 'member' || callee.kind === 'name' ? callee.name : '';
}

export function javascriptDialect(
  framework: string,
  creators: ReadonlyMap<string, Role>,
  types: ReadonlyMap<string, Role>,
): RouterDialect {
  return {
    framework: () => framework,
    roleOfType: (type) => types.get(type),
    roleOfCall(call) {
      const creator = creatorOf(call);
      return creators.get(creator) ?? (FACTORY.test(creator) && !NOT_A_FACTORY.test(creator) ? 'made' : undefined);
    },
    resultOf(call) {
      const name = calledName(call);
      if (name === 'route' && call.args.length === 1) return 'below';
      return VERB.test(name) || /^(?:use|route|on|openapi|prefix|register|addHook|withTypeProvider)$/.test(name)
        ? 'same'
        : undefined;
    },
    isRouterName: (path) => ROUTER_NAME.test(lastName(path)),
    isRouterCall: takesRequests,
    read: readCommon,
  };
}
