import type { CodeIndex } from '../../code/code-index.ts';
import type { FoundPassage, Search } from '../../code/search/search.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { Strategy } from '../location.ts';
import type { PassageGraph } from '../passage-graph.ts';
import type { Query } from '../query.ts';
import type { Ranking } from '../ranking.ts';
import type { Synonyms } from '../synonyms.ts';
import type { WordScores } from '../word-scores.ts';

export interface Hit {
  passage: FoundPassage;
  /** What it adds to the score that the passage has by its words, of which the best is 1. */
  bonus: number;
}

export interface Finding {
  /** Empty when the criterion gives the strategy nothing to look for. */
  lookedFor: string[];
  hits: Hit[];
  /** How many passages matched, where `hits` holds only the best of them. */
  count?: number;
}

export interface Codebase {
  index: CodeIndex;
  search: Search;
  graph: PassageGraph;
  synonyms: Synonyms;
}

/** What is known of one criterion when a strategy runs. */
export interface Inquiry {
  criterion: Criterion;
  query: Query;
  words: WordScores;
  /** The passages that match the criterion's words or their synonyms best. */
  matches: FoundPassage[];
  /** What the strategies before this one found. */
  ranking: Ranking;
}

export interface SearchStrategy {
  name: Strategy;
  prepare(codebase: Codebase): (inquiry: Inquiry) => Finding;
}

export function hitsOf(passages: readonly FoundPassage[], bonus: number): Hit[] {
  return passages.map((passage) => ({ passage, bonus }));
}

/** One thing found in many places says less about each. */
export function sharedAmong(passages: readonly FoundPassage[], bonus: number): Hit[] {
  return hitsOf(passages, bonus / Math.sqrt(passages.length));
}

/** The best of the passages that match in one way, and how many do. The ranking has already counted their words. */
export function matchedBy(way: number, { words, matches }: Inquiry, search: Search): { hits: Hit[]; count: number } {
  const { scores, ways } = words;
  const count = words.countOf(way);
  const among = matches.filter(({ id }) => (ways[id] as number) & way);
  if (among.length === 0 && count > 0) {
    let best = ways.findIndex((one) => (one & way) > 0);
    for (let id = best; id < scores.length; id++) {
      if ((ways[id] as number) & way && (scores[id] as number) > (scores[best] as number)) best = id;
    }
    among.push(search.passage(best));
  }
  return { hits: hitsOf(among, 0), count };
}
