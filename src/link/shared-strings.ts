import { addTo, memoized, unique } from '../base/collections.ts';
import { termsOf } from '../base/words.ts';
import type { Definition } from '../code/code-index.ts';
import type { FoundPassage } from '../code/search/search.ts';
import { definitionsIn } from './passage-graph.ts';
import type { Codebase } from './strategies/strategy.ts';

/** A path, or a name of several words. One plain word is the same in two files by chance too often. */
const COINED = /^\/[A-Za-z]|[a-z][A-Z]|[A-Za-z][_.:][A-Za-z]/;
const MOST_SHARERS = 8;

/**
 * Returns a function that gives, for each string in a passage, the passages of other files that spell it too. So a form
 * meets the configuration that handles its address, a route its policy, and an event its listener.
 */
export function linkSharedStrings({ index, graph }: Codebase): (passage: FoundPassage) => FoundPassage[][] {
  const holders = new Map<string, Definition[]>();
  for (const definition of index.definitions) {
    for (const text of definition.fact.mentions ?? []) if (COINED.test(text)) addTo(holders, text, definition);
  }

  const passagesSpelling = memoized((text: string) => {
    const definitions = holders.get(text) ?? [];
    if (definitions.length < 2 || definitions.length > MOST_SHARERS) return [];
    const phrase = termsOf(text).join(' ');
    return unique(definitions.flatMap((holder) => graph.passagesHolding(holder, phrase)));
  });

  return (passage) =>
    unique(definitionsIn(passage).flatMap(({ fact }) => fact.mentions ?? []))
      .map((text) => (holders.has(text) ? passagesSpelling(text) : []))
      .filter((passages) => passages.includes(passage))
      .map((passages) => passages.filter(({ fileId }) => fileId !== passage.fileId));
}
