import { memoized, perId, unique } from '../base/collections.ts';
import { posix } from '../base/paths.ts';
import { contains } from '../base/span.ts';
import { termsOf } from '../base/words.ts';
import { type CodeIndex, type Definition, type Endpoint, spanOfDefinition } from '../code/code-index.ts';
import { lastName } from '../code/expression.ts';
import { namedOwner } from '../code/resolve/definitions.ts';
import type { FoundPassage, Search } from '../code/search/search.ts';

/** A definition with more users than this is plumbing: they say nothing about one criterion. */
const MOST_USERS = 24;

/** The references between definitions, narrowed to the passages that hold them. It reads outlines only. */
export interface PassageGraph {
  /** The passages that hold a definition's own lines: a function's body, a class's fields, a constant. */
  passagesOf(definition: Definition): FoundPassage[];
  /** The passages of a route's declaration and of its handlers. */
  passagesServing(endpoint: Endpoint): FoundPassage[];
  /** Those of a definition's passages that hold a phrase of space-separated stems. */
  passagesHolding(definition: Definition, phrase: string): FoundPassage[];
  /** The passages of `user` that name a definition which it uses. */
  passagesUsing(user: Definition, used: Definition): FoundPassage[];
  /** The definitions that a passage's lines name. */
  usedIn(passage: FoundPassage): Definition[];
  /** The passages that name what this passage defines or is part of. */
  usersOf(passage: FoundPassage): FoundPassage[];
}

/** As `namedOwner`, but a function outside any definition belongs to its module, by which other code knows it. */
export function namedOwnerOrModule(definition: Definition): Definition {
  const owner = namedOwner(definition);
  return owner.fact.name ? owner : (owner.parent ?? owner);
}

/** The stems by which other code names a definition. */
function spellingOf({ fact, file }: Definition): string {
  const name = fact.kind === 'module' ? (posix.basename(file.path).split('.')[0] ?? '') : lastName(fact.name);
  return termsOf(name).join(' ');
}

/** Whether space-separated stems hold a phrase as whole stems. */
function holds(terms: string, phrase: string): boolean {
  if (!phrase) return false;
  for (let at = terms.indexOf(phrase); at >= 0; at = terms.indexOf(phrase, at + 1)) {
    const end = at + phrase.length;
    if ((at === 0 || terms[at - 1] === ' ') && (end === terms.length || terms[end] === ' ')) return true;
  }
  return false;
}

/** The owner, and the definitions inside it that are too short for a passage of their own. */
export function definitionsIn(passage: FoundPassage): Definition[] {
  const inside = (outer: Definition): Definition[] =>
    outer.children.filter(({ fact }) => contains(passage, fact)).flatMap((child) => [child, ...inside(child)]);
  return [passage.definition, ...inside(passage.definition)];
}

export function createPassageGraph(index: CodeIndex, search: Search): PassageGraph {
  const spelled = perId(index.definitions.length, spellingOf);
  const names = ({ passage }: FoundPassage, definition: Definition): boolean =>
    holds(passage.terms, spelled(definition));

  const passagesOf = perId(index.definitions.length, (definition: Definition) => {
    const passages = search.passagesIn(spanOfDefinition(definition));
    const isContainer = definition.fact.kind === 'class' || definition.fact.kind === 'module';
    const own = passages.filter((passage) => namedOwnerOrModule(passage.definition) === definition);
    return isContainer && own.length > 0 ? own : passages;
  });

  const passagesNaming = memoized((definition: Definition) => {
    const users = index.usedBy(definition);
    if (users.length > MOST_USERS) return [];
    return unique(users.flatMap(passagesOf)).filter((passage) => names(passage, definition));
  });

  return {
    passagesOf,
    passagesServing: memoized(({ spans: [declaration], handlers }) =>
      unique([
        ...(declaration ? search.passagesIn({ ...declaration, to: declaration.from }) : []),
        ...handlers.flatMap(passagesOf),
      ]),
    ),
    passagesHolding: (definition, phrase) =>
      passagesOf(definition).filter(({ passage }) => holds(passage.terms, phrase)),
    passagesUsing: (user, used) =>
      index.uses(user).includes(used) ? passagesOf(user).filter((passage) => names(passage, used)) : [],
    usedIn: (passage) =>
      unique(definitionsIn(passage).flatMap((user) => index.uses(user).filter((used) => names(passage, used)))),
    usersOf(passage) {
      const defined = unique(definitionsIn(passage).map(namedOwnerOrModule));
      return unique(defined.flatMap(passagesNaming)).filter((user) => user !== passage);
    },
  };
}
