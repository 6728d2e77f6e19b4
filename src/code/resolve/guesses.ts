/** What a member's name may mean on a value whose type is not known. */
import { memoized } from '../../base/collections.ts';
import type { Definition, IndexedFile } from '../code-index.ts';
import { canName } from './ambient.ts';
import { type DefinitionTable, isKey } from './definitions.ts';
import { indexByNearness } from './folders.ts';

const MAX_GUESSES = 12;

export interface Guesses {
  all(name: string, from: IndexedFile): readonly Definition[];
  /** The nearest few. */
  likeliest(name: string, from: IndexedFile): readonly Definition[];
}

/** A plain field is left out: it is in use whenever its type is. */
function isGuessable(definition: Definition): boolean {
  const { fact, file, parent, children } = definition;
  if (fact.receiver !== undefined) return true;
  // The code of a component is the body of a class, which others reach through a reference.
  if (/^(?:razor|vue|svelte)$/.test(file.outline.language)) return fact.kind === 'function';
  if (isKey(definition) || (parent?.fact.kind === 'module' && file.outline.kind !== 'sql')) return false;
  return fact.kind === 'function' || parent?.fact.kind === 'enum' || children.length > 0;
}

export function createGuesses(table: DefinitionTable): Guesses {
  const known = memoized((_language: string) => new Map<string, Definition[]>());
  const nearestOf = memoized(indexByNearness<Definition>);

  function all(name: string, from: IndexedFile): readonly Definition[] {
    const named = table.named(name);
    if (named.length === 0) return named;
    const byName = known(from.outline.language);
    const found =
      byName.get(name) ??
      named.filter((one) => isGuessable(one) && (one.file.outline.kind === 'sql' || canName(from, one.file)));
    byName.set(name, found);
    return found;
  }

  return {
    all,
    likeliest(name, from) {
      const found = all(name, from);
      return found.length > MAX_GUESSES ? nearestOf(found)(from).slice(0, MAX_GUESSES) : found;
    },
  };
}
