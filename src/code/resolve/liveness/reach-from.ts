import type { Definition, Liveness } from '../../code-index.ts';
import { isType } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import { folderLoadedBy, openMembers, unfoundImports } from './doubts.ts';
import { createSpread } from './spread.ts';

/** Liveness as it would be if `used` were the only entry points, and `suspected` might be some too. */
export function reachFrom(
  resolved: Resolved,
  used: Iterable<Definition>,
  suspected: Iterable<Definition>,
): (definition: Definition) => Liveness {
  const { files, table } = resolved;
  const { states, run, doubt } = createSpread(resolved);
  const isReached = ({ id }: Definition): boolean => states[id] !== undefined;

  function suspectedBy(user: Definition): readonly Definition[] {
    if (isType(user)) return openMembers(user, resolved, isReached);
    const folder = folderLoadedBy(user);
    const loaded = folder === undefined ? [] : files.filter(({ path }) => path.startsWith(folder));
    return [...loaded.map((file) => table.at(file, 0)), ...(user.parent ? [] : unfoundImports(user, resolved))];
  }

  run(used);
  doubt();
  run(suspected);
  run(table.all.filter(isReached).flatMap(suspectedBy));
  return ({ id }) => states[id] ?? 'dead';
}
