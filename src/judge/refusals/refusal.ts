import type { Span } from '../../base/span.ts';
import type { GuardFact } from '../../code/facts.ts';
import type { ConditionType } from '../../spec/claims/claim.ts';
import type { Move } from '../moves.ts';
import type { Placed } from '../places.ts';

/** A case that a refusal is for. */
export interface Case {
  type: ConditionType;
  /** The words that say what it is a case of, such as the field. */
  terms: string[];
  /** For a `state`, its words; for a `role`, the roles that are let through. */
  names: string[];
  /** Every state but the named one is refused. */
  isNegated?: boolean;
  /** The code tests for it. Otherwise only a message or an error's name speaks of it. */
  isTested: boolean;
}

/** A place that turns a request down: a check that throws or answers with an error, or a constraint. */
export interface Refusal extends Placed {
  guard?: GuardFact;
  cases: Case[];
  statuses: { status: number; spans: Span[] }[];
  messages: { text: string; span: Span }[];
  exceptions: string[];
  /** Error codes in capitals, such as `EMAIL_TAKEN`. */
  codes: string[];
  /** Where it sends the user instead. */
  moves: Move[];
  /** Its words and those of its place. */
  terms: string[];
  evidence: Span[];
  /** The code that follows it does not run. */
  isExit: boolean;
  /** Why it may not take effect. */
  doubt?: string;
  /** A library words the error, so there is one although the code holds none. */
  hasOwnMessage?: boolean;
}
