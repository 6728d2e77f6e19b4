/** What `jest --json` and Vitest's `json` reporter write. */
import { SpecproofError } from '../../../base/errors.ts';
import type { TestResult } from '../../test-run.ts';
import { type Fields, fieldsOf, jsonStart, listOf, readJson, textOf } from '../input/json.ts';
import { budget } from '../input/source.ts';
import { firstLine, lineFrom, plainName } from '../input/values.ts';
import type { ResultReader } from '../reader.ts';
import { readCoverageMap } from './istanbul.ts';
import type { OutsideFailure } from './outside-failure.ts';

function toResult(test: Fields, file: string): TestResult {
  const outcome = test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped';
  const errors = listOf(test.failureMessages);
  const titles = [...listOf(test.ancestorTitles), test.title].map(textOf).filter(Boolean);
  // Jest counts the attempts. Vitest keeps the errors of those that failed.
  const isFlaky = outcome === 'passed' && (Number(test.invocations) > 1 || errors.length > 0);
  return {
    name: plainName(titles.join(' > ')),
    group: file,
    file,
    line: lineFrom(fieldsOf(test.location).line),
    outcome,
    ...(isFlaky && { isFlaky }),
    error: outcome === 'failed' || isFlaky ? firstLine(textOf(errors[0])) : undefined,
  };
}

export const jestJson: ResultReader = {
  id: 'jest-json',
  title: 'Jest or Vitest JSON',
  gives: 'tests',
  blindSpot: 'an unhandled error between tests or a missed coverage threshold',
  recognises: (head) =>
    /^\{\s*"(?:num(?:Total|Failed|Passed)Test(?:Suite)?s|success|testResults)"/.test(jsonStart(head)) &&
    /"(?:numTotalTests|assertionResults)"/.test(head),
  async read(source) {
    const report = await readJson(source);
    if (!Array.isArray(report.testResults)) throw new SpecproofError('has no list of testResults');
    if (report.wasInterrupted === true) throw new SpecproofError('comes from a run that was interrupted');
    const spend = budget(source.limits.tests, 'tests');
    const failures: OutsideFailure[] = [];
    const tests = report.testResults.map(fieldsOf).flatMap((suite) => {
      const file = textOf(suite.name);
      const results = listOf(suite.assertionResults).map((test) => toResult(fieldsOf(test), file));
      spend(results.length);
      if (suite.status === 'failed' && !results.some((test) => test.outcome === 'failed')) {
        const message = firstLine(textOf(suite.message).replace(/^.*Test suite failed to run.*$/m, ''));
        failures.push({ subject: file, error: message });
      }
      return results;
    });
    const isExplained = failures.length > 0 || tests.some((test) => test.outcome === 'failed');
    if (report.success === false && tests.length > 0 && !isExplained) {
      failures.push({ subject: '', error: 'the runner reports a failure, although no test failed.' });
    }
    const coverage = report.coverageMap ? readCoverageMap(fieldsOf(report.coverageMap), source) : undefined;
    return { tests, failures, coverage };
  },
};
