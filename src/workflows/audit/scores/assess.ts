import type { Preset } from '../../../base/config/presets.ts';
import type { Verdict } from '../../../judge/judgement.ts';
import { itemsOf } from '../items/items.ts';
import type { Assessment, AuditResult } from '../result.ts';
import { dimensionFigures, sideFigures } from './figures.ts';
import { overallOf, weigh } from './overall.ts';

function countVerdicts(judged: readonly { verdict: Verdict }[]): Record<Verdict, number> {
  const counts = { met: 0, partial: 0, missing: 0, incorrect: 0, undetermined: 0, conflicted: 0, 'scoped-out': 0 };
  for (const { verdict } of judged) counts[verdict]++;
  return counts;
}

export function countInScope(counts: Record<Verdict, number>): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0) - counts['scoped-out'];
}

/** Every figure of an audit. It reads no code, so it can be repeated after a verdict or a test's result changes. */
export function assess(
  { criteria, conflicts, traces }: Pick<AuditResult, 'criteria' | 'conflicts' | 'traces'>,
  preset: Preset,
): Assessment {
  const items = itemsOf(criteria, traces);
  const dimensions = weigh(dimensionFigures(criteria, items), preset);
  return {
    counts: countVerdicts(criteria),
    items,
    preset,
    dimensions,
    figures: sideFigures(criteria, items),
    score: overallOf(dimensions, conflicts.length > 0),
  };
}
