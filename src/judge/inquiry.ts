import { lazy, memoized, unique } from '../base/collections.ts';
import type { Span } from '../base/span.ts';
import type { CodeIndex, Definition, Endpoint, IndexedFile } from '../code/code-index.ts';
import { namedOwner } from '../code/resolve/definitions.ts';
import type { Search } from '../code/search/search.ts';
import type { Applications, Elsewhere } from '../link/applications.ts';
import type { Location } from '../link/location.ts';
import type { Synonyms } from '../link/synonyms.ts';
import type { Clause } from '../spec/claims/claim.ts';
import { clausesOf } from '../spec/claims/index.ts';
import type { Criterion } from '../spec/criterion.ts';
import { findRequest, type Request } from './request.ts';
import { createVocabulary, type Vocabulary } from './vocabulary.ts';

export interface Codebase extends Pick<Applications, 'applicationOf'> {
  index: CodeIndex;
  search: Search;
  synonyms: Synonyms;
  /** The user's own groups, which are also among `synonyms`. */
  extraSynonyms: string[][];
  /** No source that people wrote was skipped, so something can be called absent. */
  isFullyRead: boolean;
  /** The specs and the code are in one human language, so a word that is not found is really not there. */
  sharesLanguage: boolean;
  elsewhere: Elsewhere;
  /** Without those of other applications. */
  ownEndpoints: readonly Endpoint[];
}

/** One criterion, and the part of the code in which its claims are checked. */
export interface Inquiry extends Codebase {
  criterion: Criterion;
  clauses: Clause[];
  location: Location;
  vocabulary: Vocabulary;
  request(): Request | undefined;
  /** The files of the best leads and of the request, best first. */
  files(): IndexedFile[];
  /** From 1, for the best lead or the code of a route that the criterion names, down to 0. */
  closenessOf(owner: Definition): number;
  /** The files whose code holds these words in a row, nearest the leads first. */
  filesWith(terms: readonly string[]): IndexedFile[];
}

const LEADS_SEARCHED = 20;
const MOST_FILES_BY_WORD = 40;
/** The rank at which a lead counts half as much as the best. */
const HALVING_RANK = 6;

export function openInquiry(criterion: Criterion, location: Location, codebase: Codebase): Inquiry {
  const { search, synonyms, elsewhere } = codebase;
  const clauses = clausesOf(criterion);
  const vocabulary = createVocabulary(criterion, synonyms);
  const leads = location.leads.slice(0, LEADS_SEARCHED);
  const request = lazy(() => findRequest(clauses, vocabulary, codebase));
  const files = lazy(() =>
    unique([...leads.map(({ definition }) => definition), ...(request()?.reach ?? [])].map(({ file }) => file)),
  );
  const byRank = (rank: number): number => (rank < 0 ? 0 : HALVING_RANK / (HALVING_RANK + rank));

  const closenessOf = memoized((definition: Definition): number => {
    const { file, fact } = namedOwner(definition);
    const isInside = ({ file: path, from, to }: Span): boolean =>
      path === file.path && from <= fact.to && fact.from <= to;
    const reached = request()?.reach.has(definition) ? (request()?.isNamed ? 1 : 0.7) : 0;
    return Math.max(
      reached,
      byRank(leads.findIndex(isInside)),
      byRank(leads.findIndex((lead) => lead.file === file.path)) / 2,
    );
  });

  function filesWith(terms: readonly string[]): IndexedFile[] {
    const holding = new Set(search.passagesWith(terms).map(({ definition }) => definition.file));
    const own = [...holding].filter(({ path }) => !elsewhere(path));
    return unique([...files().filter((file) => holding.has(file)), ...own, ...holding]).slice(0, MOST_FILES_BY_WORD);
  }

  return { ...codebase, criterion, clauses, location, vocabulary, request, files, closenessOf, filesWith };
}
