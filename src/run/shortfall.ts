import { unique } from '../base/collections.ts';
import { lineMatching, linesMatching } from './diagnose.ts';
import type { Execution, Outcome } from './suite.ts';

/** As Jest, Vitest, nyc, c8, node:test, pytest-cov, coverage.py and JaCoCo word it. */
const MISSED_THRESHOLD =
  /^Jest: .*(threshold|Uncovered count).*(not met|exceeds|does not meet)|^Jest: Coverage for|^ERROR: (Coverage for|Uncovered) .*threshold|coverage does not meet threshold|^FAIL Required test coverage|Coverage failure: total|Rule violated for/;
/** What else makes Jest or Vitest exit with an error while no test fails. */
const OTHER_FAILURE =
  /^(Test Suites:|Test Files) +\d+ failed|^Errors +\d+ errors?|Unhandled (Errors?|Rejection)|^Failed Suites/;

export const UNUSED_SNAPSHOTS = "Some snapshots are no longer used. The runner's -u removes them.";

/** pytest-cov and Maven tell of one miss twice, under different headings. */
function missedIn(output: string): string | undefined {
  const lines = unique(linesMatching(output, MISSED_THRESHOLD));
  const heading = lines[0]?.split(' ')[0];
  return heading && lines.filter((line) => line.startsWith(heading)).join('\n');
}

/**
 * A run that exits with an error only for its coverage, or for a snapshot that Jest no longer uses, has not failed its
 * tests, although Jest's results call it no success.
 */
export function shortfallIn({ exitCode, output }: Execution): Pick<Outcome, 'shortfall' | 'excuse' | 'problem'> {
  if (lineMatching(output, OTHER_FAILURE)) return {};
  const shortfall = exitCode === 0 ? undefined : missedIn(output);
  const excuse = lineMatching(output, /^Snapshots: .*obsolete/) && UNUSED_SNAPSHOTS;
  const isOfJavaScript = lineMatching(output, /^(Test Suites:|Test Files) /) !== undefined;
  return shortfall || excuse ? { shortfall, excuse, ...(isOfJavaScript && { problem: undefined }) } : {};
}
