import { addTo } from '../../../../base/collections.ts';
import type { TestResult } from '../../../test-run.ts';
import { firstLine } from '../../input/values.ts';
import { xmlStart } from '../../input/xml.ts';
import type { ResultReader } from '../../reader.ts';
import { readCases } from './cases.ts';
import { type Dialect, dialectOf } from './dialects.ts';

export const junit: ResultReader = {
  id: 'junit',
  title: 'JUnit XML',
  gives: 'tests',
  blindSpot: 'a crash, an unhandled error between tests or a test file that never ran',
  recognises: (head) => /^<testsuites?[\s/>]/.test(xmlStart(head)),
  async read(source, project) {
    const document = await readCases(source);
    const { cases, failures, failedInSummary } = document;
    const byDialect = new Map<Dialect, TestResult[]>();
    for (const test of cases) {
      const dialect = dialectOf(test, document);
      const { outcome, error } = test;
      const subject = outcome === 'failed' ? dialect.standsFor(test) : undefined;
      if (subject !== undefined) {
        failures.push({ subject, error: error && firstLine(error) });
        continue;
      }
      const isFlaky = outcome === 'passed' && test.isFlaky;
      const fault = (outcome === 'failed' || isFlaky) && { error };
      addTo(byDialect, dialect, { ...dialect.identify(test, project), outcome, ...(isFlaky && { isFlaky }), ...fault });
    }
    // node:test writes a test that has subtests as a suite, and drops its own failure.
    if (failedInSummary > 0 && !cases.some(({ outcome }) => outcome === 'failed')) {
      failures.push({ subject: '', error: 'its summary counts a failed test that it does not list.' });
    }
    return { tests: [...byDialect].flatMap(([dialect, tests]) => dialect.fold?.(tests, project) ?? tests), failures };
  },
};
