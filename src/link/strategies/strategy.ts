import type { CodeIndex } from '../../code/code-index.ts';
import type { FoundPassage, Search } from '../../code/search/search.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { QueryTerm } from '../query.ts';
import type { FileRanking } from '../rank-files.ts';
import type { WordScores } from '../word-scores.ts';

export interface Hit {
  passage: FoundPassage;
  /** The best match of the criterion's words scores about 1. */
  score: number;
}

/** `lookedFor` is empty when the criterion gives the strategy nothing to look for. */
export interface Finding {
  lookedFor: string[];
  hits: Hit[];
}

/** What is known of one criterion before the strategies run. */
export interface Inquiry {
  index: CodeIndex;
  search: Search;
  criterion: Criterion;
  query: QueryTerm[];
  words: WordScores;
  files: FileRanking;
}
