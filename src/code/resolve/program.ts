import { lazy } from '../../base/collections.ts';
import type { IndexedFile, Program } from '../code-index.ts';
import { reachFrom } from './liveness/reach-from.ts';
import { traceReachability } from './liveness/reachability.ts';
import { resolveNames } from './resolved.ts';
import { replayMigrations } from './schema-history.ts';
import { createEvaluator } from './values/evaluate.ts';

export function resolveProgram(read: readonly IndexedFile[]): Program {
  const { files, dropped } = replayMigrations(read);
  const resolved = resolveNames(files);
  const { table, modules, paths, graph, guesses } = resolved;
  const reachability = lazy(() => traceReachability(resolved, dropped));
  const liveness: Program['liveness'] = (definition) => reachability().liveness(definition);
  const byPath = new Map(files.map((file) => [file.path, file]));

  return {
    files,
    definitions: table.all,
    file: (path) => byPath.get(path),
    definitionAt: table.at,
    named: table.named,
    keyed: resolved.keys,
    resolve(path, scope) {
      const { steps, rest, isLibrary } = paths.follow(path, scope);
      const last = rest.at(-1);
      if (last === undefined) return [...(steps.at(-1) ?? [])];
      return isLibrary ? [] : [...guesses.likeliest(last, scope.file)];
    },
    resolveCertainly(path, scope) {
      const { steps, rest } = paths.follow(path, scope);
      return rest.length > 0 ? [] : (steps.at(-1) ?? []);
    },
    imported: modules.imported,
    uses: graph.uses,
    certainUses: graph.certainUses,
    usedBy: graph.usedBy,
    liveness,
    reachFrom: (used, suspected) => reachFrom(resolved, used, suspected),
    chainTo: (definition) => reachability().chainTo(definition),
    evaluate: createEvaluator(resolved, liveness),
  };
}
