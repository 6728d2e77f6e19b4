/** Coverage against the thresholds that are declared. None is assumed. */
import { percent } from '../../base/percent.ts';
import type { Threshold } from '../../base/threshold.ts';
import { mergeCoverage } from '../../run/results/merge-coverage.ts';
import type { Coverage, Tally, TestRun } from '../../run/test-run.ts';
import type { CheckStatus, CoverageSummary, JudgedThreshold, Percentages } from './result.ts';

const NOT_MEASURED: Percentages = { line: null, branch: null, function: null };

function shareOf(tally: Tally | null): number | null {
  return tally?.total ? percent(tally.covered, tally.total) : null;
}

export function percentagesOf(coverage: Coverage | null): Percentages {
  if (!coverage) return NOT_MEASURED;
  return { line: shareOf(coverage.line), branch: shareOf(coverage.branch), function: shareOf(coverage.function) };
}

function judged(threshold: Threshold, exact: number | null, actual: number | null): JudgedThreshold {
  const isMet = exact === null ? null : threshold.isExclusive ? exact > threshold.percent : exact >= threshold.percent;
  return { ...threshold, actual, isMet };
}

/** Code with no branch at all has missed none. */
function judgedBy(coverage: Coverage | null, threshold: Threshold): JudgedThreshold {
  const tally = coverage?.[threshold.metric] ?? null;
  return judged(threshold, tally && (tally.total === 0 ? 100 : (100 * tally.covered) / tally.total), shareOf(tally));
}

function statusOf(thresholds: JudgedThreshold[], isWhole: boolean): CheckStatus {
  if (thresholds.some(({ isMet }) => isMet === false)) return 'FAIL';
  return isWhole && thresholds.every(({ isMet }) => isMet) ? 'PASS' : 'UNKNOWN';
}

/** For figures that an earlier run recorded. */
export function summaryOfFigures(figures: Percentages, declared: readonly Threshold[]): CoverageSummary {
  const thresholds = declared.map((one) => judged(one, figures[one.metric], figures[one.metric]));
  const { line, branch, function: ofFunctions } = figures;
  return {
    status: statusOf(thresholds, line !== null),
    line,
    branch,
    function: ofFunctions,
    uncovered_count: null,
    thresholds,
  };
}

/** A suite's own thresholds are held against its own figures, and `declared` against those of all suites together. */
export function summaryOfRun(run: TestRun | null, declared: readonly Threshold[], uncovered: number): CoverageSummary {
  if (run?.scope !== 'full') return summaryOfFigures(NOT_MEASURED, declared);
  const measured = run.suites.flatMap(({ coverage }) => coverage ?? []);
  const merged = measured.length > 0 ? mergeCoverage(measured) : null;
  const isWhole =
    merged !== null && run.suites.every(({ status, coverageProblem }) => status !== 'unknown' && !coverageProblem);
  const thresholds = [
    ...run.suites.flatMap(({ coverage, thresholds: own }) => own.map((one) => judgedBy(coverage, one))),
    ...declared.map((one) => judgedBy(isWhole ? merged : null, one)),
  ];
  return {
    status: run.suites.some(({ coverageShortfall }) => coverageShortfall) ? 'FAIL' : statusOf(thresholds, isWhole),
    ...percentagesOf(merged),
    uncovered_count: merged ? uncovered : null,
    thresholds,
  };
}
