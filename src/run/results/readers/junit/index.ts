import type { TestResult } from '../../../test-run.ts';
import { xmlStart } from '../../input/xml.ts';
import type { ResultReader } from '../../reader.ts';
import { goTests } from '../go-tests.ts';
import { outsideFailure, withDetail } from '../outside-failure.ts';
import { readCases } from './cases.ts';
import { dialectOf } from './dialects.ts';

export const junit: ResultReader = {
  id: 'junit',
  title: 'JUnit XML',
  gives: 'tests',
  blindSpot: 'a crash or an unhandled error between tests, or a test file that never ran',
  recognises: (head) => /^<testsuites?[\s/>]/.test(xmlStart(head)),
  async read(source, project) {
    const document = await readCases(source);
    const failures = document.failures;
    const tests: TestResult[] = [];
    const ofGo: TestResult[] = [];
    for (const test of document.cases) {
      const dialect = dialectOf(test, document);
      const { outcome, isFlaky, error } = test;
      const suite = outcome === 'failed' ? dialect.standsFor?.(test) : undefined;
      if (suite !== undefined) failures.push({ suite, error });
      else {
        const result = { ...dialect.identify(test, project), outcome, error };
        (dialect.id === 'go' ? ofGo : tests).push(isFlaky && outcome === 'passed' ? { ...result, isFlaky } : result);
      }
    }
    const causes = failures.map(({ suite, error }) =>
      withDetail(`${suite || 'The run'} failed outside its tests`, error),
    );
    return { tests: [...tests, ...goTests(ofGo, project)], failure: outsideFailure(causes) };
  },
};
