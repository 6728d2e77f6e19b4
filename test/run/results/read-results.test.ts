import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { SpecproofError } from '../../../src/base/errors.ts';
import { RESULT_LIMITS } from '../../../src/run/results/limits.ts';
import { readResults } from '../../../src/run/results/read-results.ts';
import { folderOf } from '../../code/tree/project.ts';
import { PROJECT, SAMPLES } from './samples.ts';
import { filesAt, jestJson, lcovOf, outcomes, totals } from './support.ts';

async function suitesOf(files, ...paths) {
  const root = folderOf({ ...PROJECT, ...files });
  const named = (paths.length > 0 ? paths : Object.keys(files)).map((path) => join(root, path));
  return (await readResults(root, named)).suites;
}

/** A title that ends in `!` fails. */
function junit(className, titles, suite = className) {
  const cases = titles.map(
    (title) =>
      `<testcase classname="${className}" name="${title.replace('!', '')}">${title.endsWith('!') ? '<failure/>' : ''}</testcase>`,
  );
  return `<testsuite name="${suite}">${cases.join('')}</testsuite>`;
}

const jestJunit = (...titles) => `<testsuites name="jest tests">${junit('', titles, 'undefined')}</testsuites>`;
const PASSING = junit('src/heat.test.ts', ['rises']);

describe('finding reports', () => {
  const OUT = {
    'ci [1]/.unit/a.xml': PASSING,
    'ci [1]/coverage/lcov.info': SAMPLES.lcov,
    'ci [1]/pom.xml': '<project/>',
    'ci [1]/settings.json': '{}',
    'ci [1]/node_modules/x/junit.xml': SAMPLES.junit,
  };

  // TST-19
  it.each([[['ci [1]']], [['ci [1]/**/*.{xml,info}']], [['ci [1]/*', 'ci [1]/.unit/a.xml']]])(
    'by %j',
    async (paths) => {
      const [suite, ...others] = await suitesOf(OUT, ...paths);
      expect(suite).toMatchObject({ status: 'passed', framework: 'results', declaredIn: 'ci [1]/.unit/a.xml' });
      expect([outcomes(suite), totals(suite.coverage), others]).toEqual([['passed: rises'], ['2/3', '1/2', '1/2'], []]);
    },
  );

  it.each([
    ['gone.xml', /^Cannot find the results .*gone\.xml/],
    ['ci [1]/*.trx', /holds no test results or coverage/],
    ['src', /holds no test results or coverage/],
    ['ci [1]/pom.xml', /pom\.xml is in no known format.*JUnit XML/],
  ])('stops at %s', async (path, message) => {
    await expect(suitesOf(OUT, path)).rejects.toThrow(SpecproofError);
    await expect(suitesOf(OUT, path)).rejects.toThrow(message);
  });

  it('stops at one file more than it takes', async () => {
    const limits = { ...RESULT_LIMITS };
    onTestFinished(() => void Object.assign(RESULT_LIMITS, limits));
    Object.assign(RESULT_LIMITS, { files: 2 });
    const two = { 'out/a.xml': PASSING, 'out/b.xml': PASSING };
    expect(await suitesOf(two, 'out')).toMatchObject([{ status: 'passed' }]);
    await expect(suitesOf({ ...two, 'out/c.xml': PASSING }, 'out')).rejects.toThrow('holds over 2 files');
  });
});

describe('counting a test once', () => {
  it('in two formats', async () => {
    const [suite] = await suitesOf({ 'a.xml': SAMPLES.junit, 'b.json': SAMPLES['jest-json'] });
    expect(outcomes(suite)).toEqual(['passed: kiln > rises to 900 °C', 'failed: kiln > cools']);
  });

  it('where one format names no files and takes a test to do as passed', async () => {
    const tests = ['passed', 'todo'].map((status) => ({ ancestorTitles: ['kiln'], title: status, status }));
    const files = { 'a.xml': jestJunit('kiln passed', 'kiln todo'), 'b.json': jestJson({ 'src/heat.test.ts': tests }) };
    expect(outcomes((await suitesOf(files))[0])).toEqual(['passed: kiln > passed', 'skipped: kiln > todo']);
  });

  it('in the jobs of a matrix, as failed if it failed in any', async () => {
    const job = (...titles) => junit('src/heat.test.ts', titles);
    const [suite] = await suitesOf({ 'linux.xml': job('a', 'row', 'row'), 'windows.xml': job('a!', 'row', 'row') });
    expect(outcomes(suite)).toEqual(['failed: a', 'passed: row', 'passed: row']);
  });

  it('where Surefire filed its first attempt under a nested class', async () => {
    const files = { 'a.xml': junit('org.HeatTest', ['a']), 'b.xml': junit('org.HeatTest', ['a!'], 'org.HeatTest$Fan') };
    const [suite] = await suitesOf({ ...files, ...filesAt('t/org/HeatTest.java') }, '*.xml');
    expect(outcomes(suite)).toEqual(['flaky: HeatTest > a']);
  });

  it.each([
    ['in two files', junit('a.test.ts', ['x', 'y', 'z']), junit('b.test.ts', ['x', 'y', 'z']), 6],
    ['in two missing files', junit('c.test.ts', ['x', 'y', 'z']), junit('d.test.ts', ['x', 'y', 'z']), 6],
    ['of small packages', jestJunit('renders'), jestJunit('renders'), 2],
    ['among others that differ', jestJunit('x', 'y', 'z', 'a'), jestJunit('x', 'y', 'z', 'b'), 8],
  ])('but not equal titles %s', async (_, first, second, count) => {
    const [suite] = await suitesOf({ '1.xml': first, '2.xml': second, ...filesAt('a.test.ts', 'b.test.ts') }, '*.xml');
    expect(suite.tests).toHaveLength(count);
  });
});

describe('what is not known', () => {
  it('keeps a damaged shard from passing for green', async () => {
    expect(await suitesOf({ 'out/1.xml': PASSING, 'out/2.xml': PASSING.slice(0, -5) }, 'out')).toMatchObject([
      { status: 'passed' },
      { status: 'unknown', declaredIn: 'out/2.xml', problem: { cause: 'out/2.xml is cut short.' } },
    ]);
  });

  it('reports an empty file beside coverage once', async () => {
    const suites = await suitesOf({ 'out/junit.xml': '', 'out/lcov.info': SAMPLES.lcov }, 'out');
    expect(suites).toMatchObject([{ status: 'unknown', problem: { cause: 'out/junit.xml is empty.' } }]);
  });

  it.each([
    [{ 'lcov.info': SAMPLES.lcov }, /^coverage does not show whether tests passed/],
    [{ 'b.info': 'SF:b.js\nDA:1,' }, /^b\.info has no number/],
    [{ 'a.xml': '<testsuite><testcase name="a"><skipped/></testcase></testsuite>' }, /^every test was skipped/],
  ])('does not pass without a test that passed (%#)', async (files, cause) => {
    expect(await suitesOf(files)).toMatchObject([
      { status: 'unknown', problem: { cause: expect.stringMatching(cause) } },
    ]);
  });

  it.each([
    [{}, /^no report measures a line/],
    [{ 'a.info': SAMPLES.lcov, 'b.info': 'SF:b.js\nDA:1,' }, /^b\.info has no number/],
    [{ 'lcov.info': '' }, /^lcov\.info is empty/],
    [{ 'lcov.info': lcovOf('other/app.js', 'DA:1,1') }, /^no path in lcov\.info, such as other\/app\.js/],
  ])('gives no coverage, and says why (%#)', async (files, cause) => {
    expect(await suitesOf({ 'a.xml': PASSING, ...files })).toMatchObject([
      { status: 'passed', coverage: null, coverageProblem: { cause: expect.stringMatching(cause) } },
    ]);
  });

  it("keeps the tool's totals, and names a file that is not here", async () => {
    const [suite] = await suitesOf({ 'lcov.info': SAMPLES.lcov + lcovOf('gen/api.js', 'DA:1,0') });
    expect(totals(suite.coverage)[0]).toBe('2/4');
    expect(suite.notes).toEqual(['The coverage totals include gen/api.js, which is not found under the root.']);
  });
});

describe("the project's own thresholds", () => {
  const manifest = JSON.stringify({
    scripts: { test: 'jest' },
    devDependencies: { jest: '*' },
    jest: { coverageThreshold: { global: { lines: 80 } } },
  });

  async function suiteWith(files) {
    const root = folderOf({
      'package.json': manifest,
      ...filesAt('src/heat.ts', 'src/heat.test.ts'),
      ...files,
      'a.info': SAMPLES.lcov,
    });
    return (await readResults(root, [join(root, 'a.info')])).suites[0];
  }

  it('hold for the results of its one suite', async () => {
    expect((await suiteWith({})).thresholds).toMatchObject([{ metric: 'line', percent: 80, file: 'package.json' }]);
  });

  it('are not held against the sum of several', async () => {
    expect(await suiteWith(PROJECT)).toMatchObject({
      thresholds: [],
      notes: [expect.stringMatching(/are not judged/)],
    });
  });
});
