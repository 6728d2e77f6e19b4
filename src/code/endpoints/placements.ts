/** Follows a router up to its application, gathering prefixes and middleware. */
import { memoized } from '../../base/collections.ts';
import type { Definition, Endpoint, Program } from '../code-index.ts';
import type { MountFact, RouteFact } from '../http-facts.ts';
import { familyOf, isType } from '../resolve/definitions.ts';
import { lineageOf } from './lookups.ts';
import { joinPrefixes, middlewareAt, type Prefix, ROOT, readPrefix, UNKNOWN } from './prefix.ts';
import type { Edge, Mount, RouterGraph } from './router-graph.ts';
import { idOfDefinition, type RouterId, type RouterNames } from './router-names.ts';

export interface Placement {
  prefix: Prefix;
  /** Each applies to the paths below `under`. */
  layers: { under: string[]; middleware: Endpoint['middleware'] }[];
}

/** The place where something is added to a router, which decides what middleware came before it. */
export interface Addition {
  fact: RouteFact | MountFact;
  scope: Definition;
}

export type Place = (router: RouterId, addition: Addition) => Placement[];

const MAX_PLACEMENTS = 16;
const MAX_NESTING = 16;

function comesBefore(use: Mount, { fact, scope }: Addition): boolean {
  return use.fact.how !== 'use-after' || use.scope.file !== scope.file || use.fact.from <= fact.from;
}

export function createPlacer(program: Program, names: RouterNames, graph: RouterGraph): Place {
  const prefixOf = memoized((mount: Mount | Edge) =>
    readPrefix('prefix' in mount ? mount.prefix : mount.fact.prefix, mount.fact, mount.scope, program),
  );

  function rootsOf(router: RouterId): Set<RouterId> {
    const found = new Set([router]);
    for (const one of found) for (const { parent } of graph.above.get(one) ?? []) found.add(parent);
    return found;
  }
  const lacking = graph.lacking.map(({ router, scope }) => ({ roots: rootsOf(router), family: familyOf(scope.file) }));

  /** A router that is placed on no other is the application, unless another has a place that it may fill. */
  function isApplication(router: RouterId, { fact, scope }: Addition): boolean {
    const role = names.roleOf(router);
    if (fact.framework === 'django' && program.named('ROOT_URLCONF').length > 0) return role === 'application';
    if (role !== 'either' || controllerOf(router)) return role !== 'part';
    return lacking.every(({ roots, family }) => roots.has(router) || family !== familyOf(scope.file));
  }

  function controllerOf(router: RouterId): Definition | undefined {
    const definition = program.definitions[Number(router)];
    return definition && isType(definition) ? definition : undefined;
  }

  /** A controller inherits the annotations of its bases. */
  function withBases(router: RouterId): RouterId[] {
    const type = controllerOf(router);
    return type ? lineageOf(type, program).map(idOfDefinition) : [router];
  }

  /** A function that is handed a router adds to it, and in Express a request passes through one router to the next. */
  function layersOf(router: RouterId, under: string[], addition?: Addition, depth = 0): Placement['layers'] {
    const applies = (mount: Mount): boolean => !addition || comesBefore(mount, addition);
    const own = withBases(router)
      .flatMap((one) => graph.uses.get(one) ?? [])
      .filter((use) => applies(use) && prefixOf(use).isComplete)
      .map((use) => ({
        under: [...under, ...prefixOf(use).parts],
        middleware: middlewareAt(use.middleware, use.fact, use.scope),
      }));
    const shared = (depth < 2 ? (graph.below.get(router) ?? []) : []).filter((edge) => {
      const isEarlier = !addition || (edge.scope.file === addition.scope.file && edge.fact.from < addition.fact.from);
      const passesThrough = edge.fact.how === 'use-after' && edge.fact.framework !== 'koa';
      return isEarlier && (edge.fact.how === 'passed' || passesThrough) && prefixOf(edge).isComplete;
    });
    return [
      ...own,
      ...shared.flatMap((edge) => layersOf(edge.child, [...under, ...prefixOf(edge).parts], undefined, depth + 1)),
    ];
  }

  const visiting = new Set<RouterId>();

  const through = memoized((edge: Edge): Placement[] =>
    place(edge.parent, edge).map(({ prefix, layers }) => ({
      prefix: edge.prefix.length > 0 || edge.fact.how !== 'passed' ? joinPrefixes(prefix, prefixOf(edge)) : prefix,
      layers: [...layers, { under: [], middleware: middlewareAt(edge.middleware, edge.fact, edge.scope) }],
    })),
  );

  function place(router: RouterId, addition: Addition): Placement[] {
    if (visiting.has(router) || visiting.size > MAX_NESTING) return [];
    visiting.add(router);
    const owns =
      withBases(router)
        .map((one) => graph.own.get(one))
        .find(Boolean) ?? [];
    const withOwn = (outer: Placement): Placement[] =>
      owns.length > 0 ? owns.map((own) => ({ ...outer, prefix: joinPrefixes(outer.prefix, prefixOf(own)) })) : [outer];
    const placed = (graph.above.get(router) ?? []).flatMap((edge) =>
      edge.fact.how === 'instead' ? through(edge) : through(edge).flatMap(withOwn),
    );
    visiting.delete(router);
    const all =
      placed.length > 0 ? placed : withOwn({ prefix: isApplication(router, addition) ? ROOT : UNKNOWN, layers: [] });
    return all
      .slice(0, MAX_PLACEMENTS)
      .map(({ prefix, layers }) => ({ prefix, layers: [...layers, ...layersOf(router, prefix.parts, addition)] }));
  }

  return place;
}
