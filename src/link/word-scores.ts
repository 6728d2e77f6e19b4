import type { Matches, Postings } from '../code/search/relevance.ts';
import { Scores } from '../code/search/scores.ts';
import type { Search } from '../code/search/search.ts';
import { type Query, SYNONYM_WEIGHT } from './query.ts';

/** What a criterion's own words score, and what its synonyms add where those words are absent or weak. */
export interface WordScores {
  exact: Scores;
  synonyms: Scores;
  total: Scores;
}

/** Returns a function that scores every passage or file for a query. Each call overwrites the last one's scores. */
export function createWordScorer(search: Search, level: keyof Matches, size: number): (query: Query) => WordScores {
  const scores = { exact: new Scores(size), synonyms: new Scores(size), total: new Scores(size) };
  const ofTerm = new Scores(size);

  function credit(target: Scores, { ids, strengths }: Postings, weight: number): void {
    for (let at = 0; at < ids.length; at++) {
      const id = ids[at] ?? 0;
      target.add(id, ofTerm.raiseTo(id, weight * (strengths[at] ?? 0)));
    }
  }

  // A file holds many words by chance, so there a rare one says less.
  const worthOf = level === 'passages' ? (rarity: number) => rarity : Math.sqrt;

  return (query) => {
    for (const part of Object.values(scores)) part.clear();
    for (const { phrase, weight, alternatives } of query.values()) {
      const exact = search.match(phrase)[level];
      credit(scores.exact, exact, weight * worthOf(exact.rarity));
      for (const alternative of alternatives) {
        const other = search.match(alternative)[level];
        // A rare synonym of a common word says no more than that word does.
        credit(scores.synonyms, other, SYNONYM_WEIGHT * weight * worthOf(Math.min(exact.rarity, other.rarity)));
      }
      ofTerm.clear();
    }
    for (const part of [scores.exact, scores.synonyms]) for (const id of part.ids) scores.total.add(id, part.of(id));
    return scores;
  };
}
