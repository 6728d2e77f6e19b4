import type { Definition, Liveness } from '../../code-index.ts';
import { hasModifier, isExplicit, isKey, isType } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import {
  folderLoadedBy,
  inMissedPackages,
  mayBeUsed,
  namedBy,
  openMembers,
  typesUsedUnseen,
  unfoundImports,
} from './doubts.ts';
import { findEntryPoints } from './entry-points.ts';
import { createSpread } from './spread.ts';

export interface Reachability {
  liveness(definition: Definition): Liveness;
  chainTo(definition: Definition): Definition[];
}

/** `dropped` holds the facts of the SQL definitions that a later migration takes back. */
export function traceReachability(resolved: Resolved, dropped: ReadonlySet<unknown>): Reachability {
  const { files, table, modules, types, configuration } = resolved;
  const { states, reachedFrom, run, doubt } = createSpread(resolved);
  const isReached = ({ id }: Definition): boolean => states[id] !== undefined;
  const imported = new Set(
    files.flatMap((file) => file.outline.imports.flatMap(({ module }) => modules.imported(module, file))),
  );
  const code = table.all.filter((one) => !isKey(one));

  /** What the code in use, and the settings, give a reason to suspect. */
  function suspectedBy(user: Definition): readonly Definition[] {
    const { file, parent } = user;
    if (isType(user)) return openMembers(user, resolved, isReached);
    const folder = folderLoadedBy(user);
    const loaded =
      folder === undefined
        ? []
        : files.filter((one) => isExplicit(one) && one.path.startsWith(folder) && !imported.has(one));
    const found = loaded.map((one) => table.at(one, 0));
    if (parent) return found;
    if (file.outline.kind !== 'config')
      return [...found, ...unfoundImports(user, resolved), ...typesUsedUnseen(user, resolved)];
    return user.children.flatMap(({ fact: { value } }) =>
      value?.kind === 'text' ? namedBy(value.value, file, resolved) : [],
    );
  }

  function isImplemented(one: Definition): boolean {
    return (
      one.parent !== undefined &&
      hasModifier(one, 'abstract') &&
      types.overridesOf(one.parent, one.fact.name).some(isReached)
    );
  }

  for (const one of dropped.size > 0 ? code : []) if (dropped.has(one.fact)) states[one.id] = 'dead';
  const entries = findEntryPoints(resolved, imported);
  run(entries.used, entries.modules);
  doubt();
  run(code.filter((one) => !isReached(one) && mayBeUsed(one, resolved, imported)));
  run(inMissedPackages(resolved, isReached));
  run(code.filter(isReached).flatMap(suspectedBy));
  run(code.filter((one) => !isReached(one) && isImplemented(one)));

  return {
    liveness(definition) {
      if (!isKey(definition)) return states[definition.id] ?? 'dead';
      const isOverridden =
        definition.file.outline.kind === 'config' && configuration.standingOf(definition) === 'overridden';
      return isOverridden ? 'dead' : (states[definition.id] ?? 'unknown');
    },
    chainTo(definition) {
      const chain: Definition[] = [];
      if (states[definition.id] !== 'live') return chain;
      for (let link: Definition | undefined = definition; link; link = reachedFrom[link.id]) chain.push(link);
      return chain.reverse();
    },
  };
}
