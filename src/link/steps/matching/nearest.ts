/** The definition that an undefined step was most likely meant for. */
import { addTo, memoized, perObject } from '../../../base/collections.ts';
import type { Definition } from '../frameworks/framework.ts';
import { writtenText } from './compiled.ts';

/** The share of their words that a step and a pattern must have in common. */
const LEAST_LIKENESS = 0.5;

/** The first letters stand for a word, so that plurals, tenses and late typing errors still agree. */
function wordsOf(text: string): string[] {
  return [
    ...new Set(
      text
        .toLowerCase()
        .match(/\p{L}+/gu)
        ?.map((word) => word.replace(/(?<=...)s$/, '').slice(0, 5)),
    ),
  ];
}

export function patternWords({ pattern }: Definition): string[] {
  const parameters = pattern.syntax === 'regex' ? /\\.|\[(?:\\.|[^\]\\])*\]|\(\?P?<\w+>/g : /\{[^}]*\}|(?<!\w):\w+/g;
  return wordsOf(writtenText(pattern).replace(parameters, ' '));
}

export function stepWords(text: string): string[] {
  return wordsOf(text.replace(/"[^"]*"/g, ' '));
}

const indexOf = perObject((definitions: ReadonlySet<Definition>) => {
  const byWord = new Map<string, { definition: Definition; size: number }[]>();
  for (const definition of definitions) {
    const words = patternWords(definition);
    const entry = { definition, size: words.length };
    for (const word of words) addTo(byWord, word, entry);
  }
  return byWord;
});

function findNearest(text: string, definitions: ReadonlySet<Definition>): Definition | undefined {
  const words = stepWords(text);
  const shared = new Map<{ definition: Definition; size: number }, number>();
  for (const word of words)
    for (const entry of indexOf(definitions).get(word) ?? []) shared.set(entry, (shared.get(entry) ?? 0) + 1);
  let best: { definition?: Definition; likeness: number } = { likeness: LEAST_LIKENESS };
  for (const [{ definition, size }, count] of shared) {
    const likeness = (2 * count) / (size + words.length);
    if (likeness > best.likeness) best = { definition, likeness };
  }
  return best.definition;
}

const finderOf = perObject((definitions: ReadonlySet<Definition>) =>
  memoized((text: string) => findNearest(text, definitions)),
);

export function nearestDefinition(text: string, definitions: ReadonlySet<Definition>): Definition | undefined {
  return finderOf(definitions)(text);
}
