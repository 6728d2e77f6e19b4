import { memoized } from '../base/collections.ts';
import type { CodeIndex } from '../code/code-index.ts';
import { Scores } from '../code/search/scores.ts';
import type { Search } from '../code/search/search.ts';
import type { Criterion } from '../spec/criterion.ts';
import type { QueryTerm } from './query.ts';
import { W } from './w.ts';
import { createWordScorer, type WordScores } from './word-scores.ts';

/** By position in `index.files`, best first. The best has 1. */
export type FileRanking = Map<number, number>;

const RANKED_FILES = 200;

function rankingOf(scores: Scores): FileRanking {
  const best = scores.best(RANKED_FILES);
  const top = scores.of(best[0] ?? 0);
  const ranking = new Map(best.map((id) => [id, scores.of(id) / top]));
  scores.clear();
  return ranking;
}

export function createFileRanker(
  index: CodeIndex,
  search: Search,
  criteria: readonly Criterion[],
  queryOf: (criterion: Criterion) => QueryTerm[],
): (criterion: Criterion) => FileRanking {
  const scoreContents = createWordScorer(search, 'files', index.files.length);
  const scorePaths = createWordScorer(search, 'paths', index.files.length);
  const total = new Scores(index.files.length);

  function add({ exact, synonyms }: WordScores, weight: number): void {
    for (const scores of [exact, synonyms]) for (const id of scores.ids) total.add(id, weight * scores.of(id));
  }

  const byWords = memoized((criterion: Criterion) => {
    add(scoreContents(queryOf(criterion)), 1);
    add(scorePaths(queryOf(criterion)), W.path);
    return rankingOf(total);
  });

  /** A spec is about one feature, so the files that its criteria agree on are likelier for each of them. */
  const byDocument = memoized((file: string) => {
    const rankings = criteria.filter(({ source }) => source.file === file).map(byWords);
    for (const ranking of rankings) for (const [id, score] of ranking) total.add(id, score ** 3);
    return rankingOf(total);
  });

  return (criterion) => {
    const [own, feature] = [byWords(criterion), byDocument(criterion.source.file)];
    for (const [id, score] of own) total.add(id, score);
    for (const [id, score] of feature) total.add(id, W.feature * score);
    return rankingOf(total);
  };
}
