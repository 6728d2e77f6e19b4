import { memoized } from '../base/collections.ts';
import type { Matches, Postings } from '../code/search/relevance.ts';
import { highest } from '../code/search/scores.ts';
import type { Search } from '../code/search/search.ts';
import { type Query, SYNONYM_WEIGHT, type Wording } from './query.ts';

/** Bits that say how a passage or file matched. A synonym counts only where the word itself is absent or weaker. */
export const BY_WORD = 1;
export const BY_SYNONYM = 2;

/** By the id of a passage or file. */
export interface WordScores {
  scores: Float32Array;
  ways: Uint8Array;
  /** How many match in a way. */
  countOf(way: number): number;
  /** The ids with the highest scores, best first. */
  best(count: number): number[];
}

/** What one word, or else its synonyms, give to each passage or file that holds it: its strength times `worth`. */
interface Credits extends Pick<Postings, 'ids' | 'strengths'> {
  worth: number;
  way: number;
}

function addCredits({ scores, ways }: WordScores, { ids, strengths, worth, way }: Credits, weight: number): void {
  const scale = weight * worth;
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at] as number;
    (scores[id] as number) += scale * (strengths[at] as number);
    (ways[id] as number) |= way;
  }
}

/** Reads four ways at a time: the product adds up the four bytes in the highest. */
function countWays(packed: Int32Array, way: number): number {
  const mask = way * 0x01010101;
  let sum = 0;
  for (let at = 0; at < packed.length; at++) sum += Math.imul((packed[at] as number) & mask, 0x01010101) >>> 24;
  return sum / way;
}

/** Returns a function that gives what the strongest synonym in each text adds to the word itself. */
function createSynonymMerger(size: number): (own: Credits, synonyms: Credits[]) => Credits {
  const [most, ids, gains] = [new Float32Array(size), new Int32Array(size), new Float32Array(size)];
  return (own, synonyms) => {
    let count = 0;
    for (const { ids: holders, strengths, worth } of synonyms) {
      for (let at = 0; at < holders.length; at++) {
        const id = holders[at] as number;
        if (most[id] === 0) ids[count++] = id;
        most[id] = Math.max(most[id] as number, worth * (strengths[at] as number));
      }
    }
    for (let at = 0; at < own.ids.length; at++) {
      const id = own.ids[at] as number;
      most[id] = Math.max(0, (most[id] as number) - Math.fround(own.worth * (own.strengths[at] as number)));
    }
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const id = ids[at] as number;
      gains[kept] = most[id] as number;
      if (most[id] !== 0) ids[kept++] = id;
      most[id] = 0;
    }
    return { ids: ids.slice(0, kept), strengths: gains.slice(0, kept), worth: 1, way: BY_SYNONYM };
  };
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
  const [scores, packedWays] = [new Float32Array(size), new Int32Array(Math.ceil(size / 4))];
  const result: WordScores = {
    scores,
    ways: new Uint8Array(packedWays.buffer),
    countOf: (way) => countWays(packedWays, way),
    best: (count) => highest(scores, count),
  };
  const mergeSynonyms = createSynonymMerger(size);

  function creditsAt(level: keyof Matches, { phrase, alternatives }: Wording): Credits[] {
    const { rarity } = search.match(phrase)[level];
    function creditsFor(member: string, weight: number, way: number): Credits {
      const { ids, strengths, rarity: ownRarity } = search.match(member)[level];
      // A rare synonym of a common word says no more than that word does. In a whole file, a rare word says less.
      return { ids, strengths, worth: weight * Math.min(rarity, ownRarity) ** (level === 'passages' ? 1 : 0.5), way };
    }
    const own = creditsFor(phrase, 1, BY_WORD);
    const synonyms = alternatives.map((member) => creditsFor(member, SYNONYM_WEIGHT, BY_SYNONYM));
    return (synonyms.length > 0 ? [own, mergeSynonyms(own, synonyms)] : [own]).filter(({ ids }) => ids.length > 0);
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
