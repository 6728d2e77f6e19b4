import { describe, expect, it } from 'vitest';
import { filesAt, outcomes, reportOf } from './support.ts';

const suite = (name, cases, attributes = '') => `<testsuite name="${name}" ${attributes}>${cases}</testsuite>`;
const test = (className, name, inside = '') => `<testcase classname="${className}" name="${name}">${inside}</testcase>`;
const COLD = '<failure message="cold"/>';

describe('names and files', () => {
  it.each([
    ['Surefire', 'org.pot.KilnTest', 'org.pot.KilnTest$Hot', 'fires(int)[1]', 'KilnTest > Hot > fires(int)[1]', 0],
    ['Gradle', 'org.pot.KilnTest', 'org.pot.KilnTest', 'fires()', 'KilnTest > fires', 0],
    ['a display name', 'org.pot.KilnTest', 'A hot kiln', 'fires', 'KilnTest > fires', 0],
    ['a JVM test named like a Go test', 'org.pot.KilnTest', 'org.pot.KilnTest', 'TestA/b', 'KilnTest > TestA/b', 0],
    ['pytest', 'pytest', 'tests.test_kiln.TestHot', 'test_fires[a.b]', 'TestHot > test_fires[a.b]', 1],
    ['Vitest', 'e2e/kiln.spec.ts', 'e2e/kiln.spec.ts', 'kiln &gt; fires', 'kiln > fires', 2],
    ['Playwright', 'kiln.spec.ts', 'kiln.spec.ts', 'kiln › fires', 'kiln > fires', 2],
    ['jest-junit', 'kiln', 'kiln fires up', 'kiln fires up', 'kiln > fires up', undefined],
    ['jest-junit with paths', 'e2e/kiln.spec.ts', 'kiln fires', 'kiln fires', 'kiln fires', 2],
    ['node:test', 'kiln', 'test', 'says &amp;quot;hot&amp;quot;', 'kiln > says "hot"', undefined],
    ['go-junit-report', 'example.org/pot/kiln', 'kiln', 'TestFires/hot', 'TestFires > hot', 3],
  ])('%s', async (_, suiteName, className, written, name, file) => {
    const paths = [
      'api/src/test/java/org/pot/KilnTest.java',
      'ml/tests/test_kiln.py',
      'e2e/kiln.spec.ts',
      'kiln/a_test.go',
    ];
    const files = { ...filesAt(...paths), 'go.mod': 'module example.org/pot', [paths[3]]: 'func TestFires(t *T) {}' };
    const { tests } = await reportOf(suite(suiteName, test(className, written)), files);
    expect(tests).toMatchObject([{ name, file: paths[file], outcome: 'passed' }]);
  });

  it("counts pytest's lines from 1", async () => {
    const xml = suite('unit', '<testcase classname="test_a" name="test_x" file="test_a.py" line="0"/>');
    expect((await reportOf(xml, filesAt('test_a.py'))).tests).toMatchObject([{ file: 'test_a.py', line: 1 }]);
  });
});

describe('what failed outside any test is no test', () => {
  it.each([
    [
      'pytest',
      '',
      'tests.test_a',
      '<error message="collection failure">x\nE   ImportError: clay</error>',
      'tests.test_a: ImportError: clay',
    ],
    ['a.test.ts', 'a.test.ts', 'a.test.ts', COLD, 'a.test.ts: cold'],
    ['a.KilnTest', 'a.KilnTest', '', '<error message="no database"/>', 'a.KilnTest: no database'],
    ['a.KilnTest', 'a.KilnTest', 'initializationError', COLD, 'a.KilnTest: cold'],
    ['', 'test', '/ci/a.test.js', COLD, '/ci/a.test.js: cold'],
    [
      'm/a',
      'm/a',
      '[build failed]',
      '<error message="Build error">a.go:3:1: undefined: x</error>',
      'm/a: a.go:3:1: undefined: x',
    ],
    ['m/a', '', 'TestMain', '<failure message="Failed">PASS\nleak\nFAIL m/a</failure>', 'm/a: leak'],
  ])('in %j, %j, %j', async (suiteName, className, name, fault, cause) => {
    const report = await reportOf(suite(suiteName, test(className, name, fault)));
    expect(report).toMatchObject({ tests: [], failure: { cause } });
  });

  it("finds the failed hook of Vitest's suite", async () => {
    const cases = test('a.test.ts', 'kiln &gt; fires', '<skipped/>') + test('a.test.ts', 'kiln', COLD);
    const report = await reportOf(suite('a.test.ts', cases));
    expect(outcomes(report)).toEqual(['skipped: kiln > fires']);
    expect(report.failure.cause).toBe('a.test.ts > kiln: cold');
  });

  it("finds a failed hook in jest-junit's report", async () => {
    const name = ' Test execution failure: could be caused by test hooks.';
    const fault = `<failure>${JSON.stringify({ message: '', stack: 'Error: cold\n at x' })}</failure>`;
    expect((await reportOf(suite('kiln', test(name, name, fault)))).failure.cause).toBe('kiln: Error: cold');
  });

  it.each([
    suite('a', `${test('a', 'b')}<error message="crashed"/>`),
    suite('a', test('a', 'b'), 'errors="1"'),
    `<testsuites>${test('test', 'b')}<!-- fail 1 --></testsuites>`,
  ])('finds a failure that no test shows in %s', async (xml) => {
    expect(await reportOf(xml)).toMatchObject({
      tests: [{ outcome: 'passed' }],
      failure: { cause: expect.any(String) },
    });
  });
});

describe('outcomes', () => {
  it("counts pytest's reruns and teardown errors with their test", async () => {
    const cases = [test('t', 'a', COLD), test('t', 'a', '<error message="teardown"/>'), test('t', 'b'), test('t', 'b')];
    const report = await reportOf(suite('pytest', cases.join('')));
    expect(outcomes(report)).toEqual(['failed: a', 'passed: b']);
    expect(report.tests[0].error).toBe('cold');
  });

  it('keeps rows that share a title apart', async () => {
    const report = await reportOf(suite('a.test.ts', test('a.test.ts', 'row', COLD) + test('a.test.ts', 'row')));
    expect(outcomes(report)).toEqual(['failed: row', 'passed: row']);
  });

  it('lets a test that is still to do fail', async () => {
    const report = await reportOf(suite('a', test('test', 'b', `<skipped type="todo"/>${COLD}`), 'failures="1"'));
    expect([outcomes(report), report.failure]).toEqual([['skipped: a > b'], undefined]);
  });

  it('takes a status for a skip', async () => {
    expect(outcomes(await reportOf(suite('', '<testcase name="b" status="notrun"/>')))).toEqual(['skipped: b']);
  });

  it('does not read elements in output or comments', async () => {
    const inside = `<system-out><![CDATA[${COLD}<testcase/>]]></system-out><!-- ${COLD} -->`;
    expect(outcomes(await reportOf(suite('A', test('A', 'b', inside))))).toEqual(['passed: A > b']);
  });
});

describe('errors', () => {
  it.each([
    ['<failure message="&#27;[31mcold&#27;[39m&#10;more"/>', 'cold'],
    ['<failure message="#x1B[1mcold#x1B[0m"/>', 'cold'],
    ['<failure>\n\n  \u0007\u001b[2mcold\u001b[22m\r\n at x</failure>', 'cold'],
    ['<error type="java.io.IOException"/>', 'java.io.IOException'],
    ['<failure message="a.spec.ts:2:5 fires">  a.spec.ts:2:5 › fires\n  Error: cold</failure>', 'Error: cold'],
    [`<failure message="${'x'.repeat(9000)}"/>`, `${'x'.repeat(499)}…`],
  ])('gives one plain line (%#)', async (fault, error) => {
    expect((await reportOf(suite('A', test('A', 'b', fault)))).tests).toMatchObject([{ error }]);
  });
});
