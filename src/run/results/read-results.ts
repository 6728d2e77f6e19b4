import { unique } from '../../base/collections.ts';
import { SpecproofError } from '../../base/errors.ts';
import { posix } from '../../base/paths.ts';
import type { Coverage, Problem, SuiteRun, TestRun } from '../test-run.ts';
import { type Combined, combineReports } from './combine-reports.ts';
import { findReports } from './find-reports.ts';
import { ownThresholds, type SuiteSearch } from './own-thresholds.ts';
import { projectFiles } from './paths/project-files.ts';
import { type Report, readReport } from './read-report.ts';

/** An empty file has only its name to say what it was meant to be. */
const COVERAGE_NAME = /cov|cobertura|jacoco|\.(?:out|info)$/i;
const RESULTS_NAME = /(?:junit|test|result|report).*\.(?:xml|json|jsonl|ndjson)$/i;

function gives({ reader, file }: Report): 'tests' | 'coverage' | undefined {
  const name = posix.basename(file);
  return reader?.gives ?? (COVERAGE_NAME.test(name) ? 'coverage' : RESULTS_NAME.test(name) ? 'tests' : undefined);
}

async function readAll(root: string, paths: readonly string[]): Promise<Report[]> {
  const project = projectFiles(root);
  const reports = new Map<string, Report>();
  for (const path of paths) {
    let hasReport = false;
    for (const { location, isNamed } of await findReports(path)) {
      const report = reports.get(location) ?? (await readReport(location, project));
      const { unreadable } = report;
      if (unreadable?.kind === 'foreign' && isNamed) throw new SpecproofError(`${unreadable.cause} ${unreadable.fix}`);
      if (unreadable?.kind === 'foreign' || !(isNamed || gives(report))) continue;
      reports.set(location, report);
      hasReport = true;
    }
    if (!hasReport) throw new SpecproofError(`${path} holds no test results or coverage. Name what the run wrote.`);
  }
  return [...reports.values()];
}

/** A total is given only if every report can be read and is about this project. */
function judgeCoverage(
  reports: readonly Report[],
  coverage: Coverage | null,
): Pick<SuiteRun, 'coverage' | 'coverageProblem'> {
  const without = (cause: string, fix: string) => ({ coverage: null, coverageProblem: { cause, fix } });
  const unreadable = reports.find((report) => report.unreadable && gives(report) === 'coverage')?.unreadable;
  if (unreadable) return without(unreadable.cause, unreadable.fix);
  const stray = reports.find((report) => report.coverage?.files.length === 0);
  if (stray) {
    const cause = `no path in ${stray.file}, such as ${stray.coverage?.unplaced?.[0]?.file}, is one file under the root.`;
    return without(cause, "Name this project's report. If several packages have such a file, put it in its package.");
  }
  if (coverage) return { coverage };
  return without(
    'no report measures a line.',
    'Run the tests with coverage, and add that report with another --results.',
  );
}

function judgeTests({ tests, failure }: Combined, reports: readonly Report[]): Pick<SuiteRun, 'status' | 'problem'> {
  const unknown = (cause: string, fix: string) => ({ status: 'unknown' as const, problem: { cause, fix } });
  if (failure) return { status: 'failed', problem: failure };
  if (tests.some(({ outcome }) => outcome === 'failed')) return { status: 'failed' };
  if (tests.some(({ outcome }) => outcome === 'passed')) return { status: 'passed' };
  if (tests.length > 0) return unknown('every test was skipped.', 'Give the results of a run in which they ran.');
  if (reports.some((report) => gives(report) === 'tests'))
    return unknown('no report lists a test.', 'Check that the run found its tests.');
  // A suite with no result shows only this problem, and not that of its coverage.
  const damage = reports.find(({ unreadable }) => unreadable)?.unreadable;
  const addResults = 'Add test results, such as JUnit XML, with another --results.';
  return damage
    ? unknown(damage.cause, `${damage.fix} ${addResults}`)
    : unknown('coverage does not show whether tests passed.', addResults);
}

function notesOn(reports: readonly Report[], { status, coverage }: Pick<SuiteRun, 'status' | 'coverage'>): string[] {
  const readers = status === 'passed' ? unique(reports.map(({ reader }) => reader)) : [];
  const notes = readers.flatMap((reader) =>
    reader?.blindSpot ? `${reader.title} does not show ${reader.blindSpot}. Check the run's exit code too.` : [],
  );
  const [first, ...others] = coverage?.unplaced ?? [];
  if (!first) return notes;
  const files = others.length > 0 ? `${first.file} and ${others.length} more, which are` : `${first.file}, which is`;
  return [...notes, `The coverage totals include ${files} not found under the root.`];
}

function suiteFor(name: string, declaredIn: string): Omit<SuiteRun, 'status'> {
  return {
    name,
    framework: 'results',
    declaredIn,
    command: null,
    exitCode: null,
    tests: [],
    coverage: null,
    thresholds: [],
  };
}

function unreadableSuite(file: string, { cause, fix }: Problem): SuiteRun {
  return { ...suiteFor(posix.basename(file), file), status: 'unknown', problem: { cause, fix } };
}

/**
 * Reads what another run left. `paths` are files, folders or patterns, absolute or from the current folder. All that
 * can be read makes one suite, and each file of test results that cannot makes an `unknown` one.
 */
export async function readResults(root: string, paths: readonly string[], search: SuiteSearch = {}): Promise<TestRun> {
  const reports = await readAll(root, paths);
  const suites = reports.flatMap((report) =>
    report.unreadable && gives(report) !== 'coverage' ? unreadableSuite(report.file, report.unreadable) : [],
  );
  const rest = reports.filter((report) => !report.unreadable || gives(report) === 'coverage');
  const withTests = rest.find((report) => gives(report) === 'tests');
  const combined = combineReports(rest);
  const main = rest.find(({ failure }) => failure && failure === combined.failure) ?? withTests ?? rest[0];
  if (main) {
    const judged = { ...judgeTests(combined, rest), ...judgeCoverage(rest, combined.coverage) };
    const own = await ownThresholds(root, search);
    const notes = [...notesOn(rest, judged), ...(judged.coverage ? own.notes : [])];
    const suite = {
      ...suiteFor('results', main.file),
      tests: combined.tests,
      ...judged,
      thresholds: own.thresholds,
      notes,
    };
    // Where the only test results are unreadable, the coverage joins them, so that one fault is not reported twice.
    const [unreadable] = withTests ? [] : suites;
    if (unreadable) unreadable.coverage = suite.coverage;
    else suites.unshift(suite);
  }
  return { scope: 'full', scopeReason: 'the results of an earlier run were read', suites, unreached: [] };
}
