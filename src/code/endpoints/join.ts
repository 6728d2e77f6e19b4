import { uniqueSpans } from '../../base/span.ts';
import type { Definition, Endpoint, Program } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import type { RouteFact } from '../http-facts.ts';
import { surroundingsOf } from './application.ts';
import { handlingOf } from './handlers.ts';
import { annotationCalled } from './lookups.ts';
import { isUnder, normalPath } from './path.ts';
import { createPlacer, type Placement } from './placements.ts';
import { joinPrefixes, middlewareAt, type Prefix, ROOT, readPrefix } from './prefix.ts';
import { buildRouterGraph, type Mount } from './router-graph.ts';
import { createRouterNames } from './router-names.ts';
import { statusOf } from './status.ts';
import { fromTable, viewsOf } from './views.ts';

/** ASP.NET Core fills `[controller]`, `[action]` and `[area]` in from the names around a method. */
function withTokens(part: string, { fact, parent }: Definition): string {
  const area = parent && annotationCalled(parent, 'Area')?.args[0];
  return part
    .replace(/\[controller\]/gi, () => parent?.fact.name.replace(/Controller$/, '') ?? '')
    .replace(/\[action\]/gi, () => fact.name.replace(/Async$/, ''))
    .replace(/\[area\]/gi, (token) => (area?.kind === 'text' ? area.value : token));
}

/** The type of a FastAPI parameter counts only if it is an alias, which may hold a dependency. */
function withoutPlainTypes(middleware: Expression, scope: Definition, program: Program): Expression[] {
  if (middleware.kind !== 'pair' || middleware.value.kind !== 'name') return [middleware];
  return program.resolveCertainly(middleware.value.path, scope)[0]?.fact.kind === 'variable' ? [middleware.value] : [];
}

function endpointsOf(
  declared: RouteFact,
  owner: Definition,
  placements: Placement[],
  globals: Mount[],
  program: Program,
): Endpoint[] {
  const found = declared.expands === 'table' ? fromTable(declared, owner, program) : { route: declared, scope: owner };
  if (!found) return [];
  const { route, scope } = found;
  const { framework } = route;
  const own = readPrefix(route.path, route, scope, program);
  if (!own.isComplete && normalPath(own.parts) === '/') return [];
  // In an ASP.NET Core controller, a path that starts with a slash replaces the class's.
  const isAbsolute = framework === 'aspnet' && route.router === 'this' && /^~?\//.test(own.parts[0] ?? '');
  const spelled = (parts: string[]): string =>
    normalPath(framework === 'aspnet' ? parts.map((part) => withTokens(part.replace(/^~/, ''), owner)) : parts);
  const { functions, wrappers } = handlingOf(route.handler, owner, program);
  const stated = (route.middleware ?? []).flatMap((one) => withoutPlainTypes(one, scope, program));
  const status = route.status && statusOf(route.status, owner, program);

  return viewsOf(route, functions, program).flatMap((view) =>
    placements.flatMap(({ prefix, layers }) => {
      const tail: Prefix = { ...own, parts: [...own.parts, view.path ?? ''] };
      const local = joinPrefixes(isAbsolute ? ROOT : prefix, tail);
      const localPath = spelled(local.parts);
      const around = surroundingsOf(framework, localPath, owner, globals, program);
      const middleware = [
        ...around.middleware,
        ...layers.flatMap((layer) => (isUnder(localPath, spelled(layer.under)) ? layer.middleware : [])),
        ...middlewareAt([...stated, ...wrappers], route, scope),
        ...view.middleware,
      ];
      return around.prefixes.map((base): Endpoint => {
        const { parts, isComplete, spans } = joinPrefixes(base, local);
        const { method, handlers } = view;
        const defaultStatus = view.status ?? status ?? 200;
        return {
          method,
          path: spelled(parts),
          isComplete,
          spans: uniqueSpans(spans),
          owner,
          handlers,
          middleware,
          defaultStatus,
          framework,
        };
      });
    }),
  );
}

/** Every route in the tree with its whole path, in the order of their declarations. */
export function joinEndpoints(program: Program): Endpoint[] {
  const files = program.files.filter(({ outline }) => outline.routes.length > 0);
  if (files.length === 0) return [];
  const names = createRouterNames(program);
  const graph = buildRouterGraph(program, names);
  const place = createPlacer(program, names, graph);
  const endpoints = new Map<string, Endpoint>();
  for (const file of files) {
    for (const route of file.outline.routes) {
      const scope = program.definitionAt(file, route.owner);
      const placements = route.router
        ? names.named(route.router, scope).flatMap((router) => place(router, { fact: route, scope }))
        : [{ prefix: ROOT, layers: [] }];
      for (const endpoint of endpointsOf(route, scope, placements, graph.globals, program)) {
        const key = `${endpoint.method} ${endpoint.path} ${file.path}:${route.from}`;
        if (!endpoints.get(key)?.isComplete) endpoints.set(key, endpoint);
      }
    }
  }
  return [...endpoints.values()];
}
