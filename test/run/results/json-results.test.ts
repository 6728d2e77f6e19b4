import { describe, expect, it } from 'vitest';
import { SAMPLES } from './samples.ts';
import { goEvents, jestJson, outcomes, reportOf, totals } from './support.ts';

describe('Jest and Vitest', () => {
  it('tells skipped and flaky tests from those that passed', async () => {
    const tests = [
      ...['pending', 'todo', 'skipped'].map((status) => ({ title: status, status })),
      { title: 'jest', status: 'passed', invocations: 2 },
      { title: 'vitest', status: 'passed', failureMessages: ['cold'] },
      { title: 'once', status: 'passed', invocations: 1, failureMessages: [] },
    ];
    expect(outcomes(await reportOf(jestJson({ 'a.test.js': tests })))).toEqual([
      ...['skipped: pending', 'skipped: todo', 'skipped: skipped'],
      ...['flaky: jest', 'flaky: vitest', 'passed: once'],
    ]);
  });

  it('reports a file that does not load', async () => {
    const message = '  \u001b[1m● \u001b[22mTest suite failed to run\n\n    Cannot find module';
    const testResults = ['a.test.js', 'b.test.js'].map((name) => ({ name, status: 'failed', message }));
    const { tests, failure } = await reportOf(jestJson({}, { testResults }));
    expect([tests, failure.cause]).toEqual([[], 'a.test.js: Cannot find module (and 1 more)']);
  });

  it('believes a runner that says it failed', async () => {
    const { failure } = await reportOf(jestJson({ a: [{ title: 'a', status: 'passed' }] }, { success: false }));
    expect(failure.cause).toMatch(/although no test failed/);
  });

  it('takes no count from an interrupted run', async () => {
    const { unreadable } = await reportOf(jestJson({}, { wasInterrupted: true }));
    expect(unreadable.cause).toBe('report comes from a run that was interrupted.');
  });

  it("reads the coverage inside it, and past npm's banner", async () => {
    const json = jestJson({}, { coverageMap: JSON.parse(SAMPLES.istanbul) });
    expect(totals((await reportOf(`\n> kiln@1.0.0 test\n\n${json}\nDone.\n`)).coverage)).toEqual(['2/3', '1/2', '1/2']);
  });
});

describe('go test -json', () => {
  const ran = (...ends) => goEvents([...ends.map(([, test]) => ['run', test]), ...ends, ['fail']]);

  it('counts subtests, and not their parent or their package', async () => {
    const report = await reportOf(
      ran(['pass', 'TestA/x'], ['fail', 'TestA/y/z'], ['fail', 'TestA/y'], ['fail', 'TestA']),
    );
    expect([outcomes(report), report.failure]).toEqual([['passed: TestA > x', 'failed: TestA > y > z'], undefined]);
  });

  it('counts a parent that failed by itself', async () => {
    const report = await reportOf(ran(['pass', 'TestA/x'], ['fail', 'TestA'], ['skip', 'TestAB']));
    expect(outcomes(report)).toEqual(['passed: TestA > x', 'failed: TestA', 'skipped: TestAB']);
  });

  it('reports a package that failed with no test', async () => {
    const events = goEvents([['pass', 'TestA'], ['output', '', 'PASS\n'], ['output', '', 'a leak\n'], ['fail']], 'm');
    expect(await reportOf(events)).toMatchObject({ tests: [{ outcome: 'passed' }], failure: { cause: 'm: a leak' } });
  });

  it('gives the error of a build once', async () => {
    const events = [
      { ImportPath: 'm [m.test]', Action: 'build-output', Output: '# m [m.test]\n' },
      { ImportPath: 'm [m.test]', Action: 'build-output', Output: 'a.go:3:1: undefined: x\n' },
      { ImportPath: 'm [m.test]', Action: 'build-fail' },
      { Action: 'fail', Package: 'm', FailedBuild: 'm [m.test]' },
    ];
    const { tests, failure } = await reportOf(events.map((event) => JSON.stringify(event)).join('\n'));
    expect([tests, failure.cause]).toEqual([[], 'm does not build: a.go:3:1: undefined: x']);
  });

  it('finds a failed build that an older Go prints as text', async () => {
    const { failure } = await reportOf(`FAIL\tm/b [build failed]\n${goEvents([['pass', 'TestA'], ['pass']])}`);
    expect(failure.cause).toBe('m/b: it does not build.');
  });

  it('fails the test that was running at a time-out', async () => {
    const events = goEvents([['run', 'TestA'], ['output', 'TestA', 'panic: test timed out after 1s\n'], ['fail']]);
    expect((await reportOf(events)).tests).toMatchObject([
      { outcome: 'failed', error: 'panic: test timed out after 1s' },
    ]);
  });

  it('knows a stream that stops between two lines', async () => {
    const { unreadable } = await reportOf(goEvents([['start'], ['pass', 'TestA']], 'm'));
    expect(unreadable.cause).toBe('report is cut short: m has no result.');
  });

  it('tells a rerun from -count', async () => {
    const [failed, passed] = [
      ['fail', 'TestA'],
      ['pass', 'TestA'],
    ];
    expect(outcomes(await reportOf(goEvents([failed, ['fail'], passed, ['pass']])))).toEqual(['flaky: TestA']);
    expect(outcomes(await reportOf(goEvents([failed, passed, ['fail']])))).toEqual(['failed: TestA']);
  });

  it.each([
    [['    a_test.go:2: firing\n', '    a_test.go:3: cold\n', '    a_test.go:4: wet\n'], 'a_test.go:3: cold'],
    [
      ['    a_test.go:3: \n', '        \tError Trace:\ta_test.go:3\n', '        \tError:      \tNot equal: \n'],
      'Not equal:',
    ],
  ])('finds the error among the logs (%#)', async (lines, error) => {
    const files = { 'go.mod': 'module m', 'a_test.go': 'func TestA(t *testing.T) {\nt.Log("firing")\nt.Error("cold")' };
    const events = [['run', 'TestA'], ...lines.map((line) => ['output', 'TestA', line]), ['fail', 'TestA'], ['fail']];
    expect((await reportOf(goEvents(events, 'm'), files)).tests).toMatchObject([{ file: 'a_test.go', line: 1, error }]);
  });
});
