/** Why a criterion is undetermined. Some reasons point at a probable bug, and those are read first. */

import type { Check } from '../judge/judgement.ts';
import { isUnsureOfThePlace } from '../judge/unsure.ts';
import { startOfStep } from '../spec/wording/steps.ts';
import type { AuditedCriterion } from '../workflows/audit/result.ts';

type Checked = Pick<AuditedCriterion, 'checks' | 'text' | 'verdict'>;

export const RANKS = { aboutTheCode: 0, aboutThePlace: 1, withoutEvidence: 2, onlyLogic: 3 } as const;

function rankOfCheck({ outcome, kind, clause, note, evidence }: Check, text: string): number {
  if (outcome !== 'open' || kind === 'logic' || !note) return RANKS.onlyLogic;
  if (evidence.length === 0) return RANKS.withoutEvidence;
  // A value before a scenario's outcome is mostly sample data, which nothing need enforce.
  const isSample = text.slice(0, startOfStep(text, 'then') ?? 0).includes(clause);
  return isSample || isUnsureOfThePlace(note) ? RANKS.aboutThePlace : RANKS.aboutTheCode;
}

export function rankOf({ checks, text }: Checked): number {
  return Math.min(RANKS.onlyLogic, ...checks.map((check) => rankOfCheck(check, text)));
}

/** It is undetermined, and something casts doubt on its code. */
export function isInDoubt(criterion: Checked): boolean {
  return criterion.verdict === 'undetermined' && rankOf(criterion) === RANKS.aboutTheCode;
}

/** The open check that says most, if any says more than that the logic must be read. */
export function doubtOf(criterion: Checked): Check | undefined {
  const rank = rankOf(criterion);
  return rank === RANKS.onlyLogic
    ? undefined
    : criterion.checks.find((check) => rankOfCheck(check, criterion.text) === rank);
}

export function mostDoubtfulFirst(criteria: readonly AuditedCriterion[]): AuditedCriterion[] {
  return criteria
    .map((criterion) => ({ criterion, rank: rankOf(criterion) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ criterion }) => criterion);
}
