/** Finds the definitions that match each distinct text, whatever their scope. */
import { addTo } from '../../../base/collections.ts';
import { LIMITS } from '../../../base/limits.ts';
import type { Definition } from '../frameworks/framework.ts';
import { type Compiled, compileDefinition } from './compiled.ts';
import { finishesWithin } from './deadline.ts';
import { padded, requiredWords } from './literals.ts';

/** With a `doubt`, the definition may match. */
export interface Hit {
  definition: Definition;
  doubt?: string;
}

interface Text {
  text: string;
  padded: string;
}

const TOO_SLOW = 'its regex backtracks too long to be tried';
/** After this many, each further regex gets a tenth of the time. */
const PATIENCE = 4;

function indexByWord(texts: readonly Text[]): Map<string, Text[]> {
  const byWord = new Map<string, Text[]>();
  for (const text of texts) for (const word of new Set(text.padded.split(' '))) addTo(byWord, word, text);
  return byWord;
}

/** The texts with the pattern's rarest word that also hold all its literal parts. */
function candidatesOf({ literals }: Compiled, all: readonly Text[], byWord: Map<string, Text[]>): string[] {
  const fewest = requiredWords(literals)
    .map((word) => byWord.get(word) ?? [])
    .reduce((best, texts) => (texts.length < best.length ? texts : best), all);
  const longestFirst = literals.toSorted((a, b) => b.length - a.length);
  return fewest.filter((one) => longestFirst.every((literal) => one.padded.includes(literal))).map(({ text }) => text);
}

/** The candidates that each regex takes, or undefined for a regex that used up a whole deadline by itself. */
function tryAll(trials: readonly (Compiled & { candidates: string[] })[]): (string[] | undefined)[] {
  const results: (string[] | undefined)[] = [];
  let slow = 0;
  while (results.length < trials.length) {
    const first = results.length;
    const cpu = process.cpuUsage();
    const deadline = LIMITS.stepRegexMilliseconds / (slow < PATIENCE ? 1 : 10);
    finishesWithin(deadline, () => {
      for (const { regexFor, candidates } of trials.slice(first))
        results.push(candidates.filter((text) => text.search(regexFor(text)) >= 0));
    });
    // On a busy machine the time may pass with little of it spent here.
    if (results.length > first || process.cpuUsage(cpu).user / 1000 < deadline / 10) continue;
    results.push(undefined);
    slow++;
  }
  return results;
}

/** Each text's hits come in the order of the definitions. */
export function matchTexts(definitions: readonly Definition[], texts: Iterable<string>): Map<string, Hit[]> {
  const all = [...new Set(texts)].map((text) => ({ text, padded: padded(text) }));
  const byWord = indexByWord(all);
  const trials = (all.length > 0 ? definitions : [])
    .filter(({ fault }) => !fault)
    .map(compileDefinition)
    .map((compiled) => ({ ...compiled, candidates: candidatesOf(compiled, all, byWord) }));
  const results = tryAll(trials);
  const hits = new Map<string, Hit[]>();
  trials.forEach(({ definition, doubt, candidates }, at) => {
    const hit = { definition, doubt: results[at] ? doubt : TOO_SLOW };
    for (const text of results[at] ?? candidates) addTo(hits, text, hit);
  });
  return hits;
}
