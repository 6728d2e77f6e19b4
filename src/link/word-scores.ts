import { memoized } from '../base/collections.ts';
import type { Matches } from '../code/search/relevance.ts';
import { highest, Scores } from '../code/search/scores.ts';
import type { Search } from '../code/search/search.ts';
import { type Query, SYNONYM_WEIGHT, type Wording } from './query.ts';

/** Bits that say how a passage or file matched. A synonym counts only where the word itself is absent or weaker. */
export const BY_WORD = 1;
export const BY_SYNONYM = 2;

/** By the id of a passage or file. */
export interface WordScores {
  scores: Float32Array;
  ways: Uint8Array;
  /** The ids with the highest scores, best first. */
  best(count: number): number[];
}

/** What one word and its synonyms give to each passage or file that holds any of them. */
interface Credits {
  ids: Int32Array;
  amounts: Float32Array;
  ways: Uint8Array;
}

function addCredits({ scores, ways }: WordScores, credits: Credits, weight: number): void {
  const { ids, amounts, ways: added } = credits;
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] as number;
    (scores[id] as number) += weight * (amounts[at] as number);
    (ways[id] as number) |= added[at] as number;
  }
}

/**
 * Returns a function that scores every passage, or every file, for a query. The scores of `levels` are summed.
 * Each call overwrites the last one's.
 */
export function createWordScorer(
  search: Search,
  levels: (keyof Matches)[],
  size: number,
): (query: Query) => WordScores {
  const scores = new Float32Array(size);
  const result = { scores, ways: new Uint8Array(size), best: (count: number) => highest(scores, count) };
  const [amounts, ways] = [new Scores(size), new Uint8Array(size)];

  function creditsAt(level: keyof Matches, { phrase, alternatives }: Wording): Credits[] {
    const { rarity } = search.match(phrase)[level];
    for (const member of [phrase, ...alternatives]) {
      const { ids, strengths, rarity: ownRarity } = search.match(member)[level];
      // A rare synonym of a common word says no more than that word does. In a whole file, a rare word says less.
      const worth = Math.min(rarity, ownRarity) ** (level === 'passages' ? 1 : 0.5);
      const [weight, way] = member === phrase ? [worth, BY_WORD] : [SYNONYM_WEIGHT * worth, BY_SYNONYM];
      for (let at = 0; at < ids.length; at++) {
        const id = ids[at] as number;
        if (amounts.raiseTo(id, weight * (strengths[at] as number))) (ways[id] as number) |= way;
      }
    }
    if (amounts.size === 0) return [];
    const ids = amounts.ids.slice();
    const credits = { ids, amounts: new Float32Array(ids.length), ways: new Uint8Array(ids.length) };
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] as number;
      credits.amounts[at] = amounts.of(id);
      credits.ways[at] = ways[id] as number;
      ways[id] = 0;
    }
    amounts.clear();
    return [credits];
  }
  const creditsOf = memoized((wording: Wording) => levels.flatMap((level) => creditsAt(level, wording)));

  return (query) => {
    result.scores.fill(0);
    result.ways.fill(0);
    for (const { wording, weight } of query.values()) {
      for (const credits of creditsOf(wording)) addCredits(result, credits, weight);
    }
    return result;
  };
}
