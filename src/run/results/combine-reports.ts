import type { Coverage, Problem, TestResult } from '../test-run.ts';
import { mergeCoverage } from './merge-coverage.ts';
import { mergeTests } from './merge-tests.ts';
import type { Report } from './read-report.ts';
import { READERS } from './readers/index.ts';

export interface Combined {
  tests: TestResult[];
  failure: Problem | undefined;
  coverage: Coverage | null;
}

/** What several reports say together, with no test or file counted twice. */
export function combineReports(reports: readonly Report[]): Combined {
  const rank = ({ reader }: Report): number => (reader ? READERS.indexOf(reader) : 0);
  const ordered = reports.toSorted((a, b) => rank(a) - rank(b));
  return {
    tests: mergeTests(ordered.map(({ reader, tests }) => ({ format: reader?.id, tests }))),
    failure: ordered.find((report) => report.failure)?.failure,
    coverage: mergeCoverage(ordered.map((report) => report.coverage)),
  };
}
