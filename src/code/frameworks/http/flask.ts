import { type ExitNode, namedArgument, positionalArguments } from '../../syntax.ts';
import type { Framework, Visit } from '../framework.ts';
import { annotatedBy, matchingOnly, together } from './calls.ts';
import { nameExpression, nameFor } from './declare.ts';
import { methodsOf, pathArgument, pythonDialect, readErrorHandler } from './python-routers.ts';
import { addResponse, argument, responseVisitors } from './responses.ts';
import { type Role, type RouterCall, routerVisitors } from './routers.ts';

const ROUTERS = new Map<string, Role>([
  ['Flask', 'application'],
  ['Quart', 'application'],
  ['Blueprint', 'part'],
  ['Namespace', 'part'],
  ['Api', 'either'],
]);

function readRoute({ call, name, router, visit, declare }: RouterCall): void {
  const decorated = annotatedBy(call, visit);
  const handler =
    decorated ??
    (name === 'add_url_rule' ? (namedArgument(call, 'view_func') ?? positionalArguments(call)[2]) : undefined);
  const path = pathArgument(call);
  if (!handler || !path) return;
  const route = { path: declare.all([path]), router };
  if (decorated?.role === 'class')
    return void declare.route({ ...route, method: 'ANY', handler: nameExpression(decorated.name), expands: 'view' });
  // A decorator above the route's is applied too late to guard it.
  const below = decorated?.annotations.slice(decorated.annotations.indexOf(call) + 1) ?? [];
  const middleware = declare.all(below.filter((annotation) => methodsOf(annotation).length === 0));
  for (const method of methodsOf(call))
    declare.route({
      ...route,
      method,
      handler: declare.express(handler),
      middleware,
      expands: decorated ? undefined : 'view',
    });
}

function read(use: RouterCall): boolean {
  const { call, name, router, visit, declare } = use;
  const [first, ...rest] = positionalArguments(call);
  if (methodsOf(call).length > 0) readRoute(use);
  else if (first && (name === 'register_blueprint' || name === 'add_namespace')) {
    const prefix = declare.all([namedArgument(call, 'url_prefix', 'path') ?? rest[0]]);
    declare.mount({ how: prefix.length > 0 ? 'instead' : 'child', router, prefix, child: declare.express(first) });
  } else if (first && name === 'add_resource') {
    for (const path of rest)
      declare.route({
        method: 'ANY',
        path: declare.all([path]),
        router,
        handler: declare.express(first),
        expands: 'view',
      });
  } else if (name === 'before_request')
    declare.mount({ how: 'use', router, middleware: declare.all([annotatedBy(call, visit) ?? first]) });
  else return false;
  return true;
}

const routers = routerVisitors({
  ...pythonDialect('flask', ROUTERS),
  created({ call, name, router, visit, declare, routerOf }) {
    const [first] = positionalArguments(call);
    const prefix = namedArgument(call, 'url_prefix', 'prefix', 'path') ?? (name === 'Namespace' ? first : undefined);
    if (prefix) declare.mount({ how: 'own', router, prefix: declare.all([prefix]) });
    const above = name === 'Api' && first && routerOf(first);
    if (above) declare.mount({ how: 'child', router: above, child: nameExpression(nameFor(call, visit)) });
  },
  read,
});

/** A view may return its body and its status as a pair. */
function readPair({ how, value }: ExitNode, visit: Visit): void {
  const [body, status] = how === 'return' && value?.kind === 'list' && value.items.length <= 3 ? value.items : [];
  const isStatus =
    status?.kind === 'number' ||
    status?.kind === 'member' ||
    (status?.kind === 'name' && /status|code/i.test(status.name));
  if (value && body && status && isStatus && body.kind !== 'number') addResponse(value, status, [body], visit);
}

export const flask: Framework = {
  name: 'flask',
  languages: ['python'],
  appliesTo: matchingOnly(/[fF]lask|quart|@\w+\.route\(|\.register_blueprint\(/, /\bfastapi\b/),
  on: together(
    routers,
    { call: readErrorHandler, exit: readPair },
    responseVisitors(
      [
        { calls: /(?:^|\.)abort$/, status: argument(0), thrown: 'HTTPException' },
        {
          calls: /^(?:flask\.)?redirect$/,
          status: (call) => namedArgument(call, 'code') ?? positionalArguments(call)[1] ?? 302,
        },
        {
          calls: /^(?:flask\.)?(?:make_response|Response)$/,
          status: (call) => namedArgument(call, 'status') ?? positionalArguments(call)[1],
        },
      ],
      /^(?:response|resp|res)\.status_code$/,
    ),
  ),
};
