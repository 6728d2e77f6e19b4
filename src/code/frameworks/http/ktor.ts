import { type CallNode, calledName, namedArgument, positionalArguments } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { isFunction, together } from './calls.ts';
import { declaring, nameExpression, nameFor } from './declare.ts';
import { responseVisitors, type Stated } from './responses.ts';

const VERB = /^(?:get|post|put|patch|delete|head|options)$/;
const BLOCK = /^(?:routing|route|authenticate|rateLimit|install)$/;

function isBlock(node: CallNode): boolean {
  if (!BLOCK.test(calledName(node)) || !isFunction(node.args.at(-1))) return false;
  const [plugin] = node.args;
  return calledName(node) !== 'install' || (plugin?.kind === 'name' && plugin.name === 'Routing');
}

/** The nearest function around a route is a block of routes, or extends `Route`. */
function routerAround(visit: Visit): string | undefined {
  const at = visit.ancestors.findLastIndex(isFunction);
  const [block, holder] = [visit.ancestors[at - 1], visit.ancestors[at]];
  if (block?.kind === 'call' && isBlock(block)) return nameFor(block, visit);
  return isFunction(holder) && /^Rout(?:e|ing)$/.test(holder.receiver ?? '') ? 'this' : undefined;
}

function readCall(call: CallNode, visit: Visit): void {
  if (call.callee.kind !== 'name') return;
  const { name } = call.callee;
  const declare = declaring('ktor', call, visit);
  const router = routerAround(visit);
  const handler = call.args.at(-1);
  const path = declare.all([namedArgument(call, 'path') ?? positionalArguments(call).slice(0, -1)[0]]);
  if (isBlock(call) && (name === 'routing' || name === 'install'))
    declare.router({ name: nameFor(call, visit), role: 'application' });
  else if (!router) return;
  else if (isBlock(call)) {
    const middleware = name === 'route' ? [] : [visit.express({ ...call, args: call.args.slice(0, -1) })];
    declare.mount({
      how: 'child',
      router,
      prefix: name === 'route' ? path : [],
      child: nameExpression(nameFor(call, visit)),
      middleware,
    });
  } else if (!VERB.test(name)) declare.mount({ how: 'passed', router, child: nameExpression(name) });
  // A route by resource class has its path in that class's annotation.
  else if (isFunction(handler) && (path.length > 0 || !call.typeArguments))
    declare.route({ method: name.toUpperCase(), path, router, handler: visit.express(handler) });
}

function statusOf(call: CallNode): Stated {
  const [first, second] = positionalArguments(call);
  const isStatus =
    second !== undefined ||
    (first?.kind === 'member' && first.object?.kind === 'name' && first.object.name === 'HttpStatusCode');
  return namedArgument(call, 'status') ?? (isStatus ? first : 200);
}

/** StatusPages: `exception<Missing> { call, _ -> ... }`. */
function readStatusPage(call: CallNode, visit: Visit): void {
  const [exception] = calledName(call) === 'exception' ? (call.typeArguments ?? []) : [];
  const handler = call.args.at(-1);
  if (exception && isFunction(handler))
    visit.facts.outline.errorMappings.push({ ...visit.site(call), exception, handler: visit.express(handler) });
}

export const ktor: Framework = {
  name: 'ktor',
  languages: ['kotlin'],
  appliesTo: /io\.ktor\.(?!client)/,
  on: together(
    { call: readCall },
    { call: readStatusPage },
    responseVisitors([{ calls: /(?:^|\.)(?:call|ctx|context)\.respond$/, status: statusOf }]),
  ),
};
