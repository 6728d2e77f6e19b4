import { readdirSync, statSync } from 'node:fs';
import { attempt } from '../../base/errors.ts';
import { join } from '../../base/paths.ts';
import { wordAt } from './frontmatter.ts';
import { coverageIn, type RecordedCoverage, ranFullSuite } from './implementation.ts';
import { type Page, readPage } from './page.ts';

export const REPORT_NAME = '05-test-verification';
/** The `execution.scope` of a report for which nothing was run. */
export const NOT_RUN = 'none';

export interface CoverageOnRecord {
  coverage: RecordedCoverage;
  file: string;
}

export function modifiedAt(root: string, file: string): number {
  return attempt(() => statSync(join(root, file)).mtimeMs) ?? 0;
}

/** Newest first. An archived copy is made after the report that it copies, but is never more recent. */
export function earlierReportsIn(root: string, folder: string): string[] {
  const isArchived = (file: string): number => Number(/-iter\d+\.md$/.test(file));
  return (attempt(() => readdirSync(join(root, folder))) ?? [])
    .filter((name) => name.startsWith(REPORT_NAME) && name.endsWith('.md'))
    .map((name) => `${folder}/${name}`)
    .sort(
      (a, b) =>
        isArchived(a) - isArchived(b) ||
        modifiedAt(root, b) - modifiedAt(root, a) ||
        b.localeCompare(a, 'en', { numeric: true }),
    );
}

function lastRunIn(root: string, reports: readonly string[]): Page | undefined {
  return reports
    .map((file) => attempt(() => readPage(root, file)))
    .find((page) => page && wordAt(page.front, 'execution', 'scope') !== NOT_RUN);
}

export function lastRunFailed(root: string, reports: readonly string[]): boolean {
  const { front } = lastRunIn(root, reports) ?? {};
  return (
    front !== undefined && ['tests_failed', 'exit_code'].some((key) => Number(wordAt(front, 'execution', key)) > 0)
  );
}

/** If the last run measured nothing, older figures do not stand in for it. */
export function coverageOnRecord(
  root: string,
  reports: readonly string[],
  implementation: Page | undefined,
): CoverageOnRecord | undefined {
  const page = lastRunIn(root, reports) ?? (ranFullSuite(implementation) ? implementation : undefined);
  const coverage = page && coverageIn(page);
  return coverage && { coverage, file: page.file };
}
