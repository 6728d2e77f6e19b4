import { lazy, memoized } from '../base/collections.ts';
import { spanOf } from '../base/span.ts';
import type { CodeIndex } from '../code/code-index.ts';
import type { FoundPassage, Search } from '../code/search/search.ts';
import type { Criterion } from '../spec/criterion.ts';
import { type Applications, createApplications, type Elsewhere } from './applications.ts';
import { leadsOf } from './leads.ts';
import { type Location, type SearchAttempt, STRATEGIES, type Strategy } from './location.ts';
import { createPassageGraph } from './passage-graph.ts';
import { createQueries } from './query.ts';
import { createFileRanker, type FileRanking } from './rank-files.ts';
import { byScore, type Candidate, createRankings, type Ranking } from './ranking.ts';
import { SEARCH_STRATEGIES } from './strategies/index.ts';
import type { Finding } from './strategies/strategy.ts';
import type { Synonyms } from './synonyms.ts';
import { createWordScorer } from './word-scores.ts';

const BEST_BY_WORDS = 100;
/** The passages of the likeliest files are in the running even where they share no word with the criterion. */
const FILES_ENTERED = 3;
const PASSAGES_ENTERED = 40;
const CANDIDATES_KEPT = 150;
const NEAREST_HITS = 3;

export interface Locator extends Pick<Applications, 'applicationOf'> {
  locate(criterion: Criterion): Location;
  elsewhereFor(document: string): Elsewhere;
}

export interface LocatorOptions {
  synonyms: Synonyms;
  /** Every criterion of the audit: they are each other's context. */
  criteria: readonly Criterion[];
  /** The paths of the files that make a folder a package. */
  manifests?: readonly string[];
}

function credit(strategy: Strategy, { lookedFor, hits, count = 0 }: Finding, ranking: Ranking): SearchAttempt {
  const found: Candidate[] = [];
  for (const { passage, bonus } of hits) {
    const candidate = ranking.candidate(passage);
    candidate.score += bonus;
    if (candidate.strategies.includes(strategy)) continue;
    candidate.strategies.push(strategy);
    found.push(candidate);
  }
  const nearest = found
    .sort(byScore)
    .slice(0, NEAREST_HITS)
    .map(({ passage }) => spanOf(passage));
  return { strategy, lookedFor, hits: Math.max(count, found.length), nearest };
}

export function createLocator(index: CodeIndex, search: Search, options: LocatorOptions): Locator {
  const { synonyms, criteria, manifests = [] } = options;
  const queryOf = createQueries(criteria, synonyms);
  const fileRanker = createFileRanker(index, search, criteria, queryOf);
  const scorePassages = createWordScorer(search, ['passages'], search.passageCount);
  const startRanking = createRankings(index, search.passageCount);
  const graph = createPassageGraph(index, search);
  const strategies = SEARCH_STRATEGIES.map(({ name, prepare }) => ({
    name,
    find: prepare({ index, search, graph, synonyms }),
  }));

  const applications = createApplications(manifests, index.files);
  const elsewhereFor = memoized((file: string) =>
    applications.elsewhereFor({
      file,
      criteria: criteria.filter(({ source }) => source.file === file).length,
      scores: () =>
        new Map([...fileRanker.forDocument(file)].map(([id, score]) => [index.files[id]?.path ?? '', score])),
    }),
  );

  function passagesOfBest(files: FileRanking): FoundPassage[] {
    return [...files.keys()].slice(0, FILES_ENTERED).flatMap((id) => {
      const span = { file: index.files[id]?.path ?? '', from: 1, to: Number.POSITIVE_INFINITY };
      return search.passagesIn(span).slice(0, PASSAGES_ENTERED);
    });
  }

  /** Where to start reading when nothing points anywhere. */
  const entryPassages = lazy(() =>
    index.definitions
      .filter((one) => one.file.outline.kind === 'code' && index.chainTo(one).length === 1)
      .slice(0, PASSAGES_ENTERED)
      .flatMap((entry) => graph.passagesOf(entry).slice(0, 1)),
  );

  function locate(criterion: Criterion): Location {
    const [query, files] = [queryOf(criterion), fileRanker.forCriterion(criterion)];
    const elsewhere = elsewhereFor(criterion.source.file);
    const words = scorePassages(query);
    const matches = words.best(BEST_BY_WORDS).map(search.passage);
    const top = words.scores[matches[0]?.id ?? 0] || 1;
    const ranking = startRanking({ query, files, elsewhere, wordsOf: ({ id }) => (words.scores[id] ?? 0) / top });

    const inquiry = { criterion, query, words, matches, ranking };
    const attempts = strategies.map(({ name, find }) => credit(name, find(inquiry), ranking));
    for (const passage of files.size > 0 ? passagesOfBest(files) : entryPassages()) ranking.candidate(passage);

    return {
      leads: leadsOf(ranking.best(CANDIDATES_KEPT)),
      searches: STRATEGIES.flatMap((name) => attempts.filter(({ strategy }) => strategy === name)),
    };
  }
  return { locate, elsewhereFor, applicationOf: applications.applicationOf };
}
