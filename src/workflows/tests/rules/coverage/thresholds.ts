import type { Issue } from '../../issue.ts';
import type { CoverageSummary } from '../../result.ts';
import type { Examination } from '../../rule.ts';

/** A runner also holds to thresholds that no total shows, such as those for some paths. Its word counts for those. */
export function thresholdIssues({ thresholds }: CoverageSummary, run: Examination['run']): Issue[] {
  const missed = thresholds.filter(({ isMet }) => isMet === false);
  const ofTotals = missed.map(({ metric, percent, isExclusive, actual, file, line }) => ({
    file,
    line,
    description: `The ${metric} coverage is ${actual}%, and ${isExclusive ? 'more than' : 'at least'} ${percent}% is required.`,
  }));
  const ofRunners = (run?.suites ?? [])
    .filter(
      (suite) =>
        suite.coverageShortfall && !suite.thresholds.some((own) => missed.some(({ file }) => file === own.file)),
    )
    .flatMap(({ name, declaredIn, coverageShortfall = '', shortfallAt, thresholds: [declared] }) => {
      const { file, line } = shortfallAt ?? declared ?? { file: declaredIn, line: 1 };
      return coverageShortfall.split('\n').map((words) => ({
        file,
        line,
        description: `${name}: ${words.replace(/^(Jest:|ERROR:|FAIL|\[\w+\]) /, '')}`,
      }));
    });
  return [...ofTotals, ...ofRunners].map((finding) => ({
    rule: 'coverage-under-threshold',
    severity: 'high',
    category: 'coverage',
    ...finding,
    fix: 'Add tests for the uncovered lines, or lower the threshold where it is declared.',
  }));
}
