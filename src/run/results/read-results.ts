import { SpecproofError } from '../../base/errors.ts';
import type { SuiteRun, TestRun } from '../test-run.ts';
import { findReports } from './find-reports.ts';
import { mergeCoverage } from './merge-coverage.ts';
import { projectFiles } from './paths/project-files.ts';
import { type Report, readReport } from './read-report.ts';

/** Reads what another run left. `paths` are files, folders or patterns, absolute or from the current folder. */
export async function readResults(root: string, paths: readonly string[]): Promise<TestRun> {
  const project = projectFiles(root);
  const reports: Report[] = [];
  for (const path of paths) {
    const before = reports.length;
    for (const { location, isNamed } of await findReports(path)) {
      const report = await readReport(location, project);
      if (isNamed || report.unreadable?.kind !== 'foreign') reports.push(report);
    }
    if (reports.length === before) throw new SpecproofError(`${path} holds no test results or coverage.`);
  }
  const tests = reports.flatMap((report) => report.tests);
  const unreadable = reports.find((report) => report.unreadable)?.unreadable;
  const failure = reports.find((report) => report.failure)?.failure;
  const hasFailed = failure || tests.some((test) => test.outcome === 'failed');
  const suite: SuiteRun = {
    name: 'results',
    framework: 'results',
    declaredIn: reports[0]?.file ?? '',
    command: null,
    exitCode: null,
    status: hasFailed ? 'failed' : unreadable ? 'unknown' : 'passed',
    problem: failure ?? unreadable,
    tests,
    coverage: mergeCoverage(reports.map((report) => report.coverage)),
    thresholds: [],
  };
  return { scope: 'full', scopeReason: 'The results of an earlier run were read.', suites: [suite], unreached: [] };
}
