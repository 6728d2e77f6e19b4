import { memoized } from '../base/collections.ts';
import { termsOf } from '../base/words.ts';
import type { Criterion } from '../spec/criterion.ts';
import type { Synonyms } from './synonyms.ts';
import { W } from './w.ts';

/** A stem, or stems in a row with spaces between, and how much it says about the criterion. */
export interface QueryTerm {
  phrase: string;
  weight: number;
  alternatives: string[];
  /** False for a word that only the criterion's story or heading holds. */
  isOwn: boolean;
}

const MOST_TERMS = 200;

function ownPhrasesOf({ parts, text }: Criterion): Map<string, number> {
  const counts = new Map<string, number>();
  for (const part of parts.length > 0 ? parts : [{ role: 'statement', text }]) {
    const share = part.role === 'given' ? W.given : 1;
    const stems = termsOf(part.text);
    const pairs = stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`);
    const numbers = part.text.match(/(?<![\w-])[1-9]\d{1,8}(?!\d)/g) ?? [];
    for (const phrase of [...stems, ...numbers, ...pairs]) counts.set(phrase, (counts.get(phrase) ?? 0) + share);
  }
  return counts;
}

/** Returns a function that gives a criterion's weighted terms. What most of `criteria` say counts for little. */
export function createQueries(
  criteria: readonly Criterion[],
  synonyms: Synonyms,
): (criterion: Criterion) => QueryTerm[] {
  const phrasesOf = memoized(ownPhrasesOf);
  const holders = new Map<string, number>();
  for (const criterion of criteria) {
    for (const phrase of phrasesOf(criterion).keys()) holders.set(phrase, (holders.get(phrase) ?? 0) + 1);
  }
  const alternativesOf = memoized((phrase: string) =>
    synonyms.alternativesOf(phrase.split(' ')).map((run) => run.join(' ')),
  );

  function termOf(phrase: string, emphasis: number, isOwn: boolean): QueryTerm {
    const total = criteria.length + 4;
    const rarity = Math.log(total / (holders.get(phrase) ?? 1)) / Math.log(total);
    const weight = emphasis * rarity ** W.specIdf * (phrase.includes(' ') ? W.pair : 1);
    return { phrase, weight, alternatives: alternativesOf(phrase), isOwn };
  }

  return memoized((criterion) => {
    const own = phrasesOf(criterion);
    const context = new Set(termsOf(`${criterion.parent?.title ?? ''} ${criterion.headings.at(-1) ?? ''}`));
    return [
      ...[...own].map(([phrase, count]) => termOf(phrase, count ** W.rep, true)),
      ...[...context].filter((stem) => !own.has(stem)).map((stem) => termOf(stem, W.context, false)),
    ]
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_TERMS);
  });
}
