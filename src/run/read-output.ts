/** Reads the files that a suite has just written. */
import { existsSync } from 'node:fs';
import { relativeTo } from '../base/paths.ts';
import { combineReports } from './results/combine-reports.ts';
import { coverageOf, mergeCoverage } from './results/merge-coverage.ts';
import { type Report, readReport } from './results/read-report.ts';
import type { CoverageReading, Request, TestReading } from './suite.ts';
import { isTestCode } from './test-names.ts';
import type { Problem } from './test-run.ts';

export const NO_COVERAGE: CoverageReading = { coverage: null };

export function lacking(coverageProblem: Problem): CoverageReading {
  return { coverage: null, coverageProblem };
}

async function readAll(locations: readonly string[], { project, folder, out }: Request): Promise<Report[]> {
  const reports: Report[] = [];
  for (const location of locations.filter((one) => existsSync(one))) {
    const report = await readReport(location, project, { folder });
    const { unreadable } = report;
    if (unreadable) unreadable.cause = unreadable.cause.replace(relativeTo(project.root, out), '{out}');
    reports.push(report);
  }
  return reports;
}

export async function readTests(locations: readonly string[], request: Request): Promise<TestReading> {
  const reports = await readAll(locations, request);
  const unreadable =
    reports.length > 0 ? reports.find((report) => report.unreadable)?.unreadable?.cause : 'it wrote no results.';
  const problem = reports.find(({ failure }) => failure)?.failure;
  return {
    tests: combineReports(reports).tests,
    ...(unreadable && { unreadable }),
    ...(problem && { problem }),
  };
}

/** Part of a suite's coverage would be a wrong figure, so one file that cannot be read leaves it with none. */
export async function readCoverage(
  locations: readonly string[],
  request: Request,
  fix: string,
): Promise<CoverageReading> {
  if (!request.wantsCoverage) return NO_COVERAGE;
  const reports = await readAll(locations, request);
  const damage = reports.find(({ unreadable }) => unreadable && unreadable.kind !== 'empty')?.unreadable;
  if (damage) return lacking({ cause: damage.cause, fix: damage.fix });
  const coverage = mergeCoverage(reports.map((report) => report.coverage));
  if (coverage) return { coverage };
  return lacking({ cause: reports.length > 0 ? 'no source file was measured.' : 'it wrote no coverage report.', fix });
}

/** For tools that measure whatever is loaded. Tests run their own lines, which would raise the figure. */
export function withoutTestCode(reading: CoverageReading): CoverageReading {
  if (!reading.coverage) return reading;
  const coverage = coverageOf(reading.coverage.files.filter(({ file }) => !isTestCode(file)));
  if (coverage.line?.covered) return { coverage };
  return lacking({ cause: 'its tests ran no source file.', fix: 'Check that they import the code from this folder.' });
}
