import { join } from 'node:path';
import { projectFiles } from '../../../src/run/results/paths/project-files.ts';
import { readReport } from '../../../src/run/results/read-report.ts';
import { folderOf } from '../../code/tree/project.ts';

/** Empty files, for where only their paths matter. */
export function filesAt(...paths) {
  return Object.fromEntries(paths.map((path) => [path, '']));
}

/** Reads a report whose name says nothing about its format. */
export function reportOf(content, files = {}, options = {}) {
  const root = folderOf({ ...files, report: content });
  return readReport(join(root, 'report'), projectFiles(root), options);
}

export function outcomes({ tests }) {
  return tests.map(({ name, outcome, isFlaky }) => `${isFlaky ? 'flaky' : outcome}: ${name}`);
}

/** Lines, branches and functions. */
export function totals(coverage) {
  return [coverage.line, coverage.branch, coverage.function].map((tally) => tally && `${tally.covered}/${tally.total}`);
}

export function jestJson(files, fields = {}) {
  const testResults = Object.entries(files).map(([name, assertionResults]) => ({ name, assertionResults }));
  return JSON.stringify({ numTotalTestSuites: 1, numTotalTests: 1, success: true, testResults, ...fields });
}

/** Each event is `[action, test, output]`. */
export function goEvents(events, Package = 'example.org/kiln/heat') {
  return events.map(([Action, Test, Output]) => `${JSON.stringify({ Action, Package, Test, Output })}\n`).join('');
}

export function lcovOf(path, ...entries) {
  return `TN:\nSF:${path}\n${entries.join('\n')}\nend_of_record\n`;
}
