import { memoized } from '../../base/collections.ts';
import type { Definition } from '../code-index.ts';
import { type DefinitionTable, familyOf, isKey, NO_DEFINITIONS } from './definitions.ts';
import { nearestTo } from './modules.ts';

const MAX_GUESSES = 12;
/** A template may name the members of any language. */
const ANY_FAMILY = '';

function isGuessable(definition: Definition): boolean {
  const { fact, file, parent, children } = definition;
  if (isKey(definition)) return false;
  if (fact.receiver !== undefined) return true;
  const isMember = parent?.fact.kind !== 'module' || file.outline.kind === 'sql';
  return isMember && (fact.kind === 'function' || parent?.fact.kind === 'enum' || children.length > 0);
}

/** Returns a function that gives the members that a name could mean on a value of unknown type. */
export function createGuesser(table: DefinitionTable): (name: string, scope: Definition) => readonly Definition[] {
  const membersIn = memoized((family: string) =>
    memoized((name: string) => {
      const isVisible = ({ file }: Definition): boolean =>
        family === ANY_FAMILY || file.outline.kind === 'sql' || familyOf(file) === family;
      const members = table.named(name).filter((one) => isGuessable(one) && isVisible(one));
      return members.length > 0 ? members : NO_DEFINITIONS;
    }),
  );
  return (name, { file }) => {
    const members = membersIn(file.outline.kind === 'template' ? ANY_FAMILY : familyOf(file))(name);
    return members.length > MAX_GUESSES ? nearestTo(file, members, (one) => one.file).slice(0, MAX_GUESSES) : members;
  };
}
