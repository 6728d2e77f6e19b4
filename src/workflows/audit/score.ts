import { percent } from '../../base/percent.ts';
import type { Verdict } from '../../judge/judgement.ts';
import type { ScoreRange } from './result.ts';

export function countVerdicts(judged: readonly { verdict: Verdict }[]): Record<Verdict, number> {
  const counts = { met: 0, partial: 0, missing: 0, incorrect: 0, undetermined: 0, conflicted: 0, 'scoped-out': 0 };
  for (const { verdict } of judged) counts[verdict]++;
  return counts;
}

export function countInScope(counts: Record<Verdict, number>): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0) - counts['scoped-out'];
}

/** The score's low end, not truncated. One division, so that it equals a limit that is written as the same number. */
export function exactLow(counts: Record<Verdict, number>): number {
  return (100 * counts.met) / (countInScope(counts) || 1);
}

export function scoreOf(counts: Record<Verdict, number>): ScoreRange {
  const inScope = countInScope(counts);
  return { low: percent(counts.met, inScope), high: percent(counts.met + counts.undetermined, inScope) };
}
