/** Faults that other readers of these formats have had. */
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readResults } from '../../../src/run/results/read-results.ts';
import { folderOf } from '../../code/tree/project.ts';
import { lcovOf, outcomes, reportOf, totals } from './support.ts';

async function suitesOf(xml) {
  const root = folderOf({ 'junit.xml': xml });
  return (await readResults(root, [join(root, 'junit.xml')])).suites;
}

// https://github.com/bazelbuild/bazel/issues/25118
it.each(['FN:3,9,glaze', 'FN:3,glaze'])('reads %s as the function that FNDA names', async (declaration) => {
  const { coverage } = await reportOf(lcovOf('a.c', declaration, 'FNDA:2,glaze', 'DA:3,2'));
  expect(coverage.function).toEqual({ covered: 1, total: 1 });
});

// https://github.com/eriwen/lcov-to-cobertura-xml/pull/37
it('keeps a name with a comma whole', async () => {
  const entries = ['FN:1,map<A, B>', 'FN:4,6,map<A, C>', 'FNDA:1,map<A, B>', 'FNDA:0,map<A, C>', 'DA:1,1'];
  expect((await reportOf(lcovOf('a.cc', ...entries))).coverage.function).toEqual({ covered: 1, total: 2 });
});

// https://github.com/fgrosse/go-coverage-report/issues/61
it.each([
  [0, 1],
  [1, 0],
])('counts a Go block that is listed with %i and %i as one that is covered', async (first, second) => {
  const { coverage } = await reportOf(`mode: set\nm/a.go:3.9,5.2 2 ${first}\nm/a.go:3.9,5.2 2 ${second}\n`);
  expect(totals(coverage)).toEqual(['2/2', null, null]);
});

// https://github.com/apache/maven-surefire/issues/2138
it('counts a test that failed six times as one', async () => {
  const reruns = '<rerunFailure message="again"><stackTrace>x</stackTrace></rerunFailure>'.repeat(5);
  const report = await reportOf(`<testsuite name="a.KilnTest" tests="6" failures="6">
    <testcase classname="a.KilnTest" name="fires"><failure message="cold"/>${reruns}</testcase></testsuite>`);
  expect(report.tests).toMatchObject([{ name: 'KilnTest > fires', outcome: 'failed', error: 'cold' }]);
  expect(report.failure).toBeUndefined();
});

// https://github.com/mikepenz/action-junit-report/issues/1394
it('takes a test with only a flakyFailure as passed and flaky', async () => {
  const [suite] = await suitesOf(`<testsuite name="a.KilnTest" tests="2" failures="1">
    <testcase classname="a.KilnTest" name="fires"><flakyFailure message="cold"/></testcase></testsuite>`);
  expect(outcomes(suite)).toEqual(['flaky: KilnTest > fires']);
  expect(suite.status).toBe('passed');
});

// https://github.com/vitest-dev/vitest/issues/10242
it('says that XML without a failure does not prove that the run passed', async () => {
  const [suite] = await suitesOf('<testsuite name="a.test.ts"><testcase classname="a.test.ts" name="x"/></testsuite>');
  expect(suite.exitCode).toBeNull();
  expect(suite.notes).toEqual([expect.stringMatching(/^JUnit XML does not show .*an unhandled error.*exit code/)]);
});

// https://github.com/vitest-dev/vitest/issues/7076
it.each([
  ['', 'junit.xml is empty.'],
  ['<testsuites name="vitest tests" tests="0"/>', 'no report lists a test.'],
])('takes %j as unknown', async (xml, cause) => {
  expect(await suitesOf(xml)).toMatchObject([{ status: 'unknown', tests: [], problem: { cause } }]);
});
