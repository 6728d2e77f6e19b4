import type { Expression } from '../../expression.ts';
import {
  type CallNode,
  calledName,
  childrenOf,
  namedArgument,
  pathOf,
  positionalArguments,
  type SyntaxNode,
} from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { callsAfter, callsOfChain, isFunction, itemsOf, textExpression, textsOf, together } from './calls.ts';
import { declaring, moduleExpression, nameExpression, nameFor } from './declare.ts';
import { optionTexts, resourceActions, singular } from './resources.ts';
import { argument, responseVisitors } from './responses.ts';

const VERB = /^(?:get|post|put|patch|delete|options|any)$/;
/** The routes at the top of a file, which is placed where it is loaded. */
const FILE_ROUTER = '#file';

function isOnRoute(node: SyntaxNode): node is CallNode {
  return node.kind === 'call' && pathOf(node.callee).startsWith('Route.');
}

/** What a chain gives under a name, as a method of its own or as an entry of its options. */
function given(chain: CallNode[], name: string): SyntaxNode[] {
  return chain.flatMap((call) =>
    calledName(call) === name ? call.args.flatMap(itemsOf) : itemsOf(namedArgument(call, name)),
  );
}

function className(node: SyntaxNode | undefined): string {
  return (node?.kind === 'text' ? node.value : node ? pathOf(node).replace(/\.class$/, '') : '').replace(/.*[\\.]/, '');
}

function handlerOf(action: SyntaxNode, groups: CallNode[], visit: Visit): Expression {
  if (isFunction(action)) return visit.express(action);
  const [type, method] = itemsOf(action);
  const [shared] = groups.flatMap((group) => given(callsOfChain(group), 'controller')).slice(-1);
  const name = method ? `${className(type)}.${textsOf(method).join()}` : className(type).replace('@', '.');
  return nameExpression(shared && !name.includes('.') ? `${className(shared)}.${name}` : name);
}

function fileIn(node: SyntaxNode | undefined): Expression | undefined {
  if (node?.kind !== 'text') return node && childrenOf(node).map(fileIn).find(Boolean);
  const path = /routes\/[\w/-]+\.php$/.exec(node.value)?.[0];
  return path ? moduleExpression(textExpression(path)) : undefined;
}

function readRoute(call: CallNode, visit: Visit): void {
  const name = calledName(call);
  const declare = declaring('laravel', call, visit);
  const groups = visit.ancestors.filter(isOnRoute).filter((outer) => calledName(outer) === 'group');
  const group = groups.at(-1);
  const router = group ? nameFor(group, visit) : FILE_ROUTER;
  const chain = [...callsOfChain(call), ...callsAfter(call, visit)];
  const [prefix, middleware] = [declare.all(given(chain, 'prefix')), declare.all(given(chain, 'middleware'))];
  const [path, action] = call.args.slice(name === 'match' ? 1 : 0);
  if (!group && /(?:^|\/)routes\//.test(visit.path)) declare.router({ name: router, role: 'part' });
  if (name === 'group') {
    const child = fileIn(call.args.find((arg) => !isFunction(arg))) ?? nameExpression(nameFor(call, visit));
    declare.mount({ how: 'child', router, prefix, child, middleware });
  } else if (path && action && (VERB.test(name) || name === 'match')) {
    const route = {
      path: [...prefix, visit.express(path)],
      router,
      handler: handlerOf(action, groups, visit),
      middleware,
    };
    for (const method of name === 'match' ? textsOf(call.args[0]) : [name])
      declare.route({ ...route, method: method.toUpperCase() });
  } else if (path?.kind === 'text' && /^(?:resource|apiResource)$/.test(name)) {
    const only = given(chain, 'only').flatMap(textsOf);
    const collection = path.value.replace(/([\w-]+)\./g, (_, parent: string) => `${parent}/{${singular(parent)}}/`);
    const item = `${collection}/{${singular(collection.replace(/.*\//, ''))}}`;
    for (const one of resourceActions(
      'store',
      only.length > 0 ? only : undefined,
      given(chain, 'except').flatMap(textsOf),
    )) {
      const parts = [...prefix, textExpression(one.isOnItem ? item : collection)];
      const handler = nameExpression(`${className(action)}.${one.name}`);
      declare.route({ method: one.method, path: parts, router, handler, middleware, expands: 'action' });
    }
  }
}

function readBootstrap(call: CallNode, visit: Visit): void {
  const declare = declaring('laravel', call, visit);
  const prefixes = { web: '', api: optionTexts(call, 'apiPrefix')?.[0] ?? 'api' };
  for (const [kind, prefix] of Object.entries(prefixes)) {
    const child = fileIn(namedArgument(call, kind));
    if (child) declare.mount({ how: 'child', router: FILE_ROUTER, prefix: [textExpression(prefix)], child });
  }
}

export const laravel: Framework = {
  name: 'laravel',
  languages: ['php'],
  appliesTo: /Route::|Illuminate|\bresponse\(|\babort/,
  on: together(
    {
      call(call, visit) {
        if (isOnRoute(call)) readRoute(call, visit);
        else if (calledName(call) === 'withRouting') readBootstrap(call, visit);
      },
    },
    responseVisitors([
      {
        calls: /^(?:response\(\)|Response)\.json$|^JsonResponse$/,
        status: (call) => namedArgument(call, 'status') ?? positionalArguments(call)[1] ?? 200,
      },
      { calls: /^response\(\)\.noContent$/, status: (call) => call.args[0] ?? 204 },
      { calls: /^response$/, status: argument(1) },
      { calls: /^abort$/, status: argument(0), thrown: 'HttpException' },
      { calls: /^abort_(?:if|unless)$/, status: argument(1), thrown: 'HttpException' },
    ]),
  ),
};
