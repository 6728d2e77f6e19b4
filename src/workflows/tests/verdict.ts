/** From issues to the seven checks and the status. */
import { compareTexts } from '../../base/text.ts';
import { CATEGORIES, type Category, type Issue, SEVERITIES } from './issue.ts';
import type { CheckStatus, TestsResult } from './result.ts';

export function worstFirst(a: Issue, b: Issue): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    compareTexts(a.file, b.file) ||
    a.line - b.line ||
    compareTexts(a.rule, b.rule)
  );
}

export function countIssues(issues: readonly Issue[]): TestsResult['issues_summary'] {
  const counts = { critical: 0, high: 0, medium: 0, low: 0, total: issues.length };
  for (const { severity } of issues) counts[severity]++;
  return counts;
}

/** `lacking` are the checks that were not given their input. Even a low finding fails Hygiene. */
export function checksOf(
  issues: readonly Issue[],
  coverage: CheckStatus,
  lacking: readonly Category[],
): TestsResult['checks'] {
  const statusOf = (category: Category): CheckStatus => {
    if (category === 'coverage' && coverage !== 'PASS') return coverage;
    const fails = issues.some((one) => one.category === category && (one.severity !== 'low' || category === 'hygiene'));
    return fails ? 'FAIL' : lacking.includes(category) ? 'UNKNOWN' : 'PASS';
  };
  return Object.fromEntries(CATEGORIES.map((category) => [category, statusOf(category)])) as TestsResult['checks'];
}

type Grounds = Pick<TestsResult, 'issues_summary' | 'mapping' | 'execution' | 'coverage_summary'>;

/** What stands in the way of READY or STATIC_OK, in a few words each. */
export function blockersOf({
  issues_summary: counts,
  mapping,
  execution,
  coverage_summary: coverage,
}: Grounds): string[] {
  const gaps = mapping.filter(({ state }) => state === 'gap').length;
  // A narrow run says nothing of coverage, so with no earlier figures to go by it is judged without.
  const needsCoverage = execution !== null && (execution.scope === 'full' || coverage.carriedFrom !== undefined);
  return [
    counts.critical > 0 && `${counts.critical} critical`,
    counts.high > 0 && `${counts.high} high`,
    gaps > 0 && `${gaps} ${gaps === 1 ? 'criterion' : 'criteria'} with no linked test`,
    needsCoverage && coverage.status !== 'PASS' && `coverage ${coverage.status}`,
  ].filter((blocker) => blocker !== false);
}

export function statusOf(grounds: Grounds): TestsResult['status'] {
  if (blockersOf(grounds).length > 0) return 'NEEDS_FIXES';
  return grounds.execution ? 'READY' : 'STATIC_OK';
}
