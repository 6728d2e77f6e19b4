import { calledName, type DefinitionNode, namedArgument, positionalArguments, type SyntaxNode } from '../../syntax.ts';
import type { Framework } from '../framework.ts';
import { annotatedBy, itemsOf, together } from './calls.ts';
import { methodsOf, pathArgument, pythonDialect, readErrorHandler } from './python-routers.ts';
import { addResponse, option, responseVisitors } from './responses.ts';
import { type Role, type RouterCall, routerVisitors } from './routers.ts';

const ROUTERS = new Map<string, Role>([
  ['FastAPI', 'application'],
  ['APIRouter', 'part'],
]);

/** A parameter states a dependency in its default or its hint, or its type is an alias for one. */
function dependenciesOf({ parameters }: DefinitionNode): SyntaxNode[] {
  return parameters.flatMap(({ value, annotations, types, references, from, to }): SyntaxNode[] => {
    const stated = [value, ...annotations].filter(
      (node) => node?.kind === 'call' && /^(?:Depends|Security)$/.test(calledName(node)),
    );
    const name = references?.[0] ?? types[0];
    if (stated.length > 0 || !name || !/(?:^|\.)[A-Z]\w*$/.test(name))
      return stated.filter((node) => node !== undefined);
    return [{ kind: 'pair', name: 'Annotated', value: { kind: 'name', name, from, to }, from, to }];
  });
}

function readRoute({ call, router, visit, declare }: RouterCall): void {
  const decorated = annotatedBy(call, visit);
  const handler =
    decorated ??
    (calledName(call) === 'add_api_route'
      ? (positionalArguments(call)[1] ?? namedArgument(call, 'endpoint'))
      : undefined);
  const path = pathArgument(call);
  if (!handler || !path) return;
  const status = namedArgument(call, 'status_code');
  if (status && decorated) addResponse(status, status, [], visit);
  const own = decorated
    ? [
        ...decorated.annotations
          .slice(decorated.annotations.indexOf(call) + 1)
          .filter((one) => methodsOf(one).length === 0),
        ...dependenciesOf(decorated),
      ]
    : [];
  const middleware = declare.all([...itemsOf(namedArgument(call, 'dependencies')), ...own]);
  for (const method of methodsOf(call))
    declare.route({
      method,
      path: declare.all([path]),
      router,
      handler: declare.express(handler),
      middleware,
      status: status && declare.express(status),
    });
}

function read(use: RouterCall): boolean {
  const { call, name, router, visit, declare } = use;
  const [first, second] = positionalArguments(call);
  const middleware = declare.all(itemsOf(namedArgument(call, 'dependencies')));
  if (methodsOf(call).length > 0) readRoute(use);
  else if (name === 'include_router') {
    const [child] = declare.all([first ?? namedArgument(call, 'router')]);
    declare.mount({ how: 'child', router, prefix: declare.all([namedArgument(call, 'prefix')]), child, middleware });
  } else if (name === 'mount' && second?.kind === 'name')
    declare.mount({ how: 'child', router, prefix: declare.all([first]), child: declare.express(second) });
  else if (name === 'add_middleware' || name === 'middleware')
    declare.mount({ how: 'use', router, middleware: declare.all([annotatedBy(call, visit) ?? first]) });
  else return false;
  return true;
}

const routers = routerVisitors({
  ...pythonDialect('fastapi', ROUTERS),
  created({ call, router, declare }) {
    const prefix = namedArgument(call, 'prefix');
    if (prefix) declare.mount({ how: 'own', router, prefix: declare.all([prefix]) });
    const middleware = declare.all(itemsOf(namedArgument(call, 'dependencies')));
    if (middleware.length > 0) declare.mount({ how: 'use', router, middleware });
  },
  read,
});

export const fastapi: Framework = {
  name: 'fastapi',
  languages: ['python'],
  appliesTo: /fastapi|starlette|@\w*router\.|\.include_router\(/,
  on: together(
    routers,
    { call: readErrorHandler },
    responseVisitors(
      [
        {
          calls: /(?:^|\.)RedirectResponse$/,
          status: (call) => namedArgument(call, 'status_code') ?? positionalArguments(call)[1] ?? 307,
        },
        {
          calls: /(?:^|\.)(?:\w*JSON|HTML|PlainText|Streaming|File)Response$/,
          status: (call) => namedArgument(call, 'status_code') ?? positionalArguments(call)[1] ?? 200,
        },
        { calls: /(?:^|\.)(?:Template)?Response$/, status: option('status_code') },
      ],
      /^response\.status_code$/,
    ),
  ),
};
