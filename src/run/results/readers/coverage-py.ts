import { countCoverage, type FileCounts } from '../file-counts.ts';
import { type Fields, fieldsOf, jsonStart, listOf, readJson } from '../input/json.ts';
import { numberFrom } from '../input/values.ts';
import type { ResultReader } from '../reader.ts';

function countFile(counts: FileCounts, file: Fields, hasBranches: boolean): void {
  const summary = fieldsOf(file.summary);
  const excluded = new Set(listOf(file.excluded_lines));
  for (const line of listOf(file.missing_lines)) counts.line(numberFrom(line, 'a missing line'), false);
  const executed = listOf(file.executed_lines).filter((line) => !excluded.has(line));
  for (const line of executed) counts.line(numberFrom(line, 'an executed line'), true);
  // Some releases list a module's docstring as executed, although it is no statement.
  if (typeof summary.covered_lines === 'number' && summary.covered_lines !== executed.length) {
    counts.totals.lines = { covered: summary.covered_lines, total: numberFrom(summary.num_statements, 'statements') };
  }
  if (hasBranches) {
    const [taken, missing] = [listOf(file.executed_branches), listOf(file.missing_branches)];
    const total = numberFrom(summary.num_branches, 'branches');
    counts.totals.branches = { covered: numberFrom(summary.covered_branches, 'covered branches'), total };
    if (taken.length + missing.length === total) {
      for (const arc of missing) counts.part('branches', String(arc), 0);
      for (const arc of taken) counts.part('branches', String(arc), 1);
    }
  }
  // Since 7.6. The region with no name is the code outside functions. These are the rules of its own LCOV report.
  for (const [name, region] of Object.entries(fieldsOf(file.functions))) {
    const { num_statements: statements, covered_lines: covered } = fieldsOf(fieldsOf(region).summary);
    if (name && Number(statements) > 0) counts.part('functions', name, Number(covered) > 0 ? 1 : 0);
  }
}

export const coveragePy: ResultReader = {
  id: 'coverage-py',
  title: 'coverage.py JSON',
  gives: 'coverage',
  recognises: (head) => /^\{\s*"meta"\s*:\s*\{[^{}]*"branch_coverage"/.test(jsonStart(head)),
  async read(source) {
    const report = await readJson(source);
    const coverage = countCoverage(source);
    const hasBranches = fieldsOf(report.meta).branch_coverage === true;
    for (const [path, file] of Object.entries(fieldsOf(report.files))) {
      countFile(coverage.of(path), fieldsOf(file), hasBranches);
    }
    return { coverage: coverage.finish() };
  },
};
