import { lazy } from '../../base/collections.ts';
import type { IndexedFile, Program } from '../code-index.ts';
import { tabulateDefinitions } from './definitions.ts';
import { findEntryPoints } from './entry-points.ts';
import { createGraph } from './graph.ts';
import { createKeyLookup } from './keys.ts';
import { createModules } from './modules.ts';
import { createPathResolver } from './paths.ts';
import { traceReachability } from './reachability.ts';
import { createScopes } from './scopes.ts';
import { relateTypes } from './types.ts';
import { createEvaluator } from './values.ts';

export function resolveProgram(files: readonly IndexedFile[]): Program {
  const table = tabulateDefinitions(files);
  const modules = createModules(files);
  const types = relateTypes(table);
  const keys = createKeyLookup(table);
  const paths = createPathResolver(table, createScopes(table, modules, types), types);
  const graph = createGraph(table, modules, paths, keys);
  const reachability = lazy(() =>
    traceReachability(findEntryPoints(files, table, modules, types), { table, modules, types, graph }),
  );
  const byPath = new Map(files.map((file) => [file.path, file]));

  return {
    files,
    definitions: table.all,
    file: (path) => byPath.get(path),
    definitionAt: table.at,
    named: table.named,
    keyed: keys,
    resolve(path, scope) {
      const { steps, rest, isLibrary } = paths.follow(path, scope);
      const last = rest.at(-1);
      if (last === undefined) return [...(steps.at(-1) ?? [])];
      return isLibrary ? [] : [...paths.guessMembers(last, scope)];
    },
    resolveCertainly(path, scope) {
      const { steps, rest } = paths.follow(path, scope);
      return rest.length > 0 ? [] : (steps.at(-1) ?? []);
    },
    imported: modules.imported,
    uses: graph.uses,
    certainUses: (definition) => graph.usesOf(definition).certain,
    usedBy: graph.usedBy,
    liveness: (definition) => reachability().liveness(definition),
    chainTo: (definition) => reachability().chainTo(definition),
    evaluate: createEvaluator(paths, keys),
  };
}
