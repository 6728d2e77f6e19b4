import type { Definition } from '../code/code-index.ts';
import type { Claim, Clause } from '../spec/claims/claim.ts';
import type { Inquiry } from './inquiry.ts';
import type { Check } from './judgement.ts';
import type { Case, Refusal } from './refusals/refusal.ts';

/** What the code holds for one claim. */
export interface Finding extends Omit<Check, 'kind' | 'clause'> {
  /** The words of the facts. A clause is settled only if these account for all that its claims leave over. */
  terms?: readonly string[];
  owner?: Definition;
  /** Where the code turns down the case that the claim describes. */
  refusals?: Refusal[];
  /** The cases in which the fact takes effect. */
  cases?: Case[];
}

export interface Checking extends Inquiry {
  clause: Clause;
  /** What the criterion's conditions and limits led to. An outcome such as a status is checked there. */
  refusals: Refusal[];
}

export type Checker<Kind extends Claim['kind']> = (
  claim: Extract<Claim, { kind: Kind }>,
  checking: Checking,
) => Finding;

export function leftOpen(expected: string, note: string): Finding {
  return { outcome: 'open', expected, note, evidence: [] };
}

/** Agreement counts only if nothing is in doubt. */
export function agreed(finding: Omit<Finding, 'outcome'>, doubt: string | undefined): Finding {
  return doubt ? { ...finding, outcome: 'open', note: doubt } : { ...finding, outcome: 'confirmed' };
}
