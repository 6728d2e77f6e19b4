import { spanOf } from '../base/span.ts';
import type { CodeIndex } from '../code/code-index.ts';
import type { Search } from '../code/search/search.ts';
import type { Criterion } from '../spec/criterion.ts';
import { type Location, STRATEGIES } from './location.ts';
import { createQueries } from './query.ts';
import { createFileRanker } from './rank-files.ts';
import type { Synonyms } from './synonyms.ts';
import { W } from './w.ts';
import { createWordScorer } from './word-scores.ts';

export interface Locator {
  locate(criterion: Criterion): Location;
}

export interface LocatorOptions {
  synonyms: Synonyms;
  /** Every criterion of the audit: they are each other's context. */
  criteria: readonly Criterion[];
}

export function createLocator(index: CodeIndex, search: Search, { synonyms, criteria }: LocatorOptions): Locator {
  const queryOf = createQueries(criteria, synonyms);
  const rankFiles = createFileRanker(index, search, criteria, queryOf);
  const scorePassages = createWordScorer(search, 'passages', search.passageCount);
  return {
    locate(criterion) {
      const files = rankFiles(criterion);
      const { exact, synonyms } = scorePassages(queryOf(criterion));
      for (const id of synonyms.ids) exact.add(id, synonyms.of(id));
      const best = exact.best(200);
      const top = exact.of(best[0] ?? 0);
      const leads = best.map((id) => {
        const passage = search.passage(id);
        const score = exact.of(id) / top + W.file * (files.get(passage.fileId) ?? 0);
        return { ...spanOf(passage), definition: passage.definition, score, strategies: ['names' as const] };
      });
      return {
        leads: leads.sort((a, b) => b.score - a.score).slice(0, 70),
        searches: STRATEGIES.map((strategy) => ({ strategy, lookedFor: [], hits: 0, nearest: [] })),
      };
    },
  };
}
