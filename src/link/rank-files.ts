import { addTo, lazy, memoized } from '../base/collections.ts';
import type { CodeIndex, Definition, IndexedFile } from '../code/code-index.ts';
import { Scores } from '../code/search/scores.ts';
import type { Search } from '../code/search/search.ts';
import type { Criterion } from '../spec/criterion.ts';
import type { Query } from './query.ts';
import { createWordScorer } from './word-scores.ts';

/** Scores by position in `index.files`, best first. */
export type FileRanking = ReadonlyMap<number, number>;

const RANKED_FILES = 60;
/** A criterion's scores are scaled so that this many of its best files average the middle score. */
const FILES_AVERAGED = 20;
const MIDDLE_SCORE = 0.5;
const MOST_CONFIDENCE = 2;
/** How many of the best files pass a share of their score to the files that they use, and that use them. */
const FILES_FOLLOWED = 5;
const USED_SHARE = 0.25;
const USER_SHARE = 0.15;
/** Against 1 for the criterion's own words: the files of its whole document, and of the criteria beside it. */
const DOCUMENT_WEIGHT = 1;
const NEIGHBOUR_WEIGHT = 2;
const NEIGHBOURS_EACH_SIDE = 3;

/** Empties `scores`. With a `top`, the ranking is scaled so that its best file has that. */
function rankingOf(scores: Scores, top?: number): FileRanking {
  const best = scores.best(RANKED_FILES);
  const scale = top === undefined ? 1 : top / scores.of(best[0] ?? 0);
  const ranking = new Map(best.map((id) => [id, scale * scores.of(id)]));
  scores.clear();
  return ranking;
}

function linkFiles(index: CodeIndex, linksOf: (from: Definition) => readonly Definition[]): (id: number) => number[] {
  const ids = new Map(index.files.map((file, id) => [file, id]));
  return memoized((id) => {
    const file = index.files[id] as IndexedFile;
    const linked = new Set<IndexedFile>();
    for (const position of file.outline.definitions.keys()) {
      for (const other of linksOf(index.definitionAt(file, position))) linked.add(other.file);
    }
    linked.delete(file);
    return [...linked].map((other) => ids.get(other) ?? id);
  });
}

export interface FileRanker {
  /** By its own words, the best file of a typical criterion scores about 1. */
  forCriterion(criterion: Criterion): FileRanking;
  /** The files that stand out for several criteria of a document. */
  forDocument(file: string): FileRanking;
}

export function createFileRanker(
  index: CodeIndex,
  search: Search,
  criteria: readonly Criterion[],
  queryOf: (criterion: Criterion) => Query,
): FileRanker {
  const scoreFiles = createWordScorer(search, ['files', 'paths'], index.files.length);
  const [usedBy, usersOf] = [linkFiles(index, index.certainUses), linkFiles(index, index.usedBy)];
  const total = new Scores(index.files.length);
  const documents = new Map<string, Criterion[]>();
  for (const criterion of criteria) addTo(documents, criterion.source.file, criterion);

  /** `fit` is how much of the criterion its best file accounts for. */
  const byWords = memoized((criterion: Criterion) => {
    const query = queryOf(criterion);
    const { scores, best } = scoreFiles(query);
    const followed = best(FILES_FOLLOWED).map((id) => [id, scores[id] as number] as const);
    const top = followed[0]?.[1] ?? 0;
    for (const [id, score] of followed) {
      const passed = score ** 2 / top;
      for (const used of usedBy(id)) (scores[used] as number) += (USED_SHARE * passed) / usersOf(used).length ** 0.25;
      for (const user of usersOf(id)) (scores[user] as number) += (USER_SHARE * passed) / Math.sqrt(usersOf(id).length);
    }
    for (const id of best(RANKED_FILES)) total.add(id, scores[id] as number);
    const size = Math.hypot(...[...query.values()].map(({ weight }) => weight));
    return { ranking: rankingOf(total, 1), fit: top && top / size };
  });
  const meanFit = lazy(() => criteria.reduce((sum, one) => sum + byWords(one).fit, 0) / criteria.length);

  /** The files that stand out for several criteria. A spec is about one feature, so they are likelier for the rest. */
  function agreedBy(group: readonly Criterion[], weight: number): FileRanking {
    const rankings = group.map((criterion) => byWords(criterion).ranking);
    for (const ranking of rankings) for (const [id, score] of ranking) total.add(id, score ** 3);
    return rankingOf(total, weight);
  }
  const byDocument = memoized((group: readonly Criterion[]) => agreedBy(group, DOCUMENT_WEIGHT));

  function contextOf(criterion: Criterion): FileRanking[] {
    const group = documents.get(criterion.source.file) ?? [];
    const at = group.indexOf(criterion);
    if (at < 0 || group.length < 2) return [];
    const around = group.slice(Math.max(0, at - NEIGHBOURS_EACH_SIDE), at + NEIGHBOURS_EACH_SIDE + 1);
    const neighbours = around.filter((other) => other !== criterion);
    return [byDocument(group), agreedBy(neighbours, NEIGHBOUR_WEIGHT)];
  }

  function forCriterion(criterion: Criterion): FileRanking {
    const { ranking, fit } = byWords(criterion);
    const context = contextOf(criterion);
    // A ranking says less when many files match about as well, or when even the best matches poorly.
    const mean = [...ranking.values()].slice(0, FILES_AVERAGED).reduce((sum, score) => sum + score, 0) / FILES_AVERAGED;
    const confidence = Math.min(MOST_CONFIDENCE, MIDDLE_SCORE / mean) * Math.sqrt(fit / (meanFit() || fit));
    for (const [id, score] of ranking) total.add(id, confidence * score);
    for (const other of context) for (const [id, score] of other) total.add(id, score);
    return rankingOf(total);
  }
  return { forCriterion, forDocument: (file) => byDocument(documents.get(file) ?? []) };
}
