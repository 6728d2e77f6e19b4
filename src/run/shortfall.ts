import { lineMatching } from './diagnose.ts';
import type { Execution, Outcome } from './suite.ts';

/** As Jest, Vitest, nyc, c8, node:test, pytest-cov, coverage.py and JaCoCo word it. */
const MISSED_THRESHOLD =
  /^Jest: .*(threshold|Uncovered count).*(not met|exceeds|does not meet)|^Jest: Coverage for|^ERROR: (Coverage for|Uncovered) .*threshold|coverage does not meet threshold|^FAIL Required test coverage|Coverage failure: total|Rule violated for/;
/** What else makes Jest or Vitest exit with an error while no test fails. */
const OTHER_FAILURE =
  /^(Test Suites:|Test Files) +\d+ failed|^Errors +\d+ errors?|Unhandled (Errors?|Rejection)|^Failed Suites/;

/**
 * A run that exits with an error only for its coverage has not failed. Jest's results call it no success all the same,
 * as they do a run with an unused snapshot, which exits with 0.
 */
export function shortfallIn({ exitCode, output }: Execution): Pick<Outcome, 'shortfall' | 'problem'> {
  if (lineMatching(output, OTHER_FAILURE)) return {};
  if (exitCode === 0) return lineMatching(output, /^Snapshots: .*obsolete/) ? { problem: undefined } : {};
  const shortfall = lineMatching(output, MISSED_THRESHOLD);
  return shortfall ? { shortfall, problem: undefined } : {};
}
