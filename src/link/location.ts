import type { Span } from '../base/span.ts';
import type { Definition } from '../code/code-index.ts';

export const STRATEGIES = ['names', 'endpoint', 'screen', 'text', 'references', 'synonyms'] as const;
export type Strategy = (typeof STRATEGIES)[number];

export interface Lead extends Span {
  definition: Definition;
  score: number;
  strategies: Strategy[];
}

/** What one strategy tried for a criterion. */
export interface SearchAttempt {
  strategy: Strategy;
  /** Empty when the criterion gives this strategy nothing to look for. */
  lookedFor: string[];
  hits: number;
  /** The best of the hits. */
  nearest: Span[];
}

export interface Location {
  /** Where to read, best first. They do not overlap. */
  leads: Lead[];
  /** One attempt for each strategy, in order. */
  searches: SearchAttempt[];
}
