import { type CallNode, namedArgument, pathOf, type SyntaxNode } from '../../syntax.ts';
import type { Framework } from '../framework.ts';
import { itemsOf, textExpression, textsOf } from './calls.ts';
import { JAVASCRIPT, javascriptDialect, methodOf, USES_FASTIFY } from './javascript-routers.ts';
import { type Role, type RouterCall, routerVisitors } from './routers.ts';

const CREATORS = new Map<string, Role>([
  ['Fastify', 'application'],
  ['fastify', 'application'],
]);
const TYPES = new Map<string, Role>([['FastifyInstance', 'part']]);
const VERB = /^(?:get|post|put|patch|delete|head|options|all)$/;
const HOOKS = ['onRequest', 'preParsing', 'preValidation', 'preHandler'];
const shared = javascriptDialect('fastify', CREATORS, TYPES);

function hooksOf(call: CallNode): SyntaxNode[] {
  // Options that are not written in place may hold hooks too.
  const shared = call.args.slice(1, -1).filter(({ kind }) => kind !== 'record');
  return [...shared, ...HOOKS.flatMap((hook) => itemsOf(namedArgument(call, hook)))];
}

function readRoute({ call, router, declare }: RouterCall, methods: string[], path: SyntaxNode | undefined): void {
  const last = call.args.at(-1);
  const handler = last?.kind === 'record' ? namedArgument(call, 'handler') : last;
  if (!path || !handler || handler === path) return;
  const route = {
    path: declare.all([path]),
    router,
    handler: declare.express(handler),
    middleware: declare.all(hooksOf(call)),
  };
  for (const method of methods) declare.route({ ...route, method: methodOf(method) });
}

function readRegister({ call, router, declare }: RouterCall): void {
  const [plugin, options] = call.args;
  if (!plugin) return;
  const folder = namedArgument(call, 'dir');
  if (folder?.kind === 'call' && /autoload/i.test(plugin.kind === 'import' ? plugin.module : pathOf(plugin))) {
    const inner = namedArgument(call, 'options');
    const prefix = inner && namedArgument({ ...call, args: [inner] }, 'prefix');
    const child = textExpression(folder.args.flatMap(textsOf).join('/'));
    declare.mount({ how: 'folder', router, prefix: declare.all([prefix]), child });
  } else {
    const prefix = options?.kind === 'record' ? namedArgument(call, 'prefix') : undefined;
    declare.mount({ how: 'child', router, prefix: declare.all([prefix]), child: declare.express(plugin) });
  }
}

function read(use: RouterCall): boolean {
  const { call, name, router, declare } = use;
  if (VERB.test(name)) readRoute(use, [name], call.args[0]);
  else if (name === 'route') readRoute(use, textsOf(namedArgument(call, 'method')), namedArgument(call, 'url', 'path'));
  else if (name === 'register') readRegister(use);
  else if (name === 'addHook' && HOOKS.includes(textsOf(call.args[0]).join()))
    declare.mount({ how: 'use', router, middleware: declare.all(call.args.slice(1)) });
  else return false;
  return true;
}

export const fastify: Framework = {
  name: 'fastify',
  languages: JAVASCRIPT,
  appliesTo: USES_FASTIFY,
  on: routerVisitors({
    ...shared,
    resultOf: (call) => shared.resultOf(call) && 'same',
    isRouterName: (path) => shared.isRouterName(path) || /^(?:instance|api|scope|child)$/.test(path),
    read,
  }),
};
