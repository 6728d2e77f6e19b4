import { describe, expect, it } from 'vitest';
import { readTestTree } from '../../../src/code/testing/read-test-tree.ts';
import { NO_EXPECTATIONS } from '../../../src/spec/kairos/expectations.ts';
import { examine } from '../../../src/workflows/tests/examine.ts';
import { folderOf } from '../../code/tree/project.ts';
import { criteriaOf, listing } from '../../link/tests/support.ts';

const SOURCES = {
  'src/fare.js': 'export const fare = (zones) => zones * 2;\n',
  'test/fare.test.js': [
    "import { expect, it } from 'vitest';",
    "import { fare } from '../src/fare.js';",
    "it('doubles the zones', () => {",
    '  expect(fare(2)).toBe(4);',
    '});',
  ].join('\n'),
};

const passing = { name: 'doubles the zones', file: 'test/fare.test.js', outcome: 'passed' };
const problem = { cause: 'no runner is installed.', fix: 'Install it.' };

function coverageOf(covered, total, file = 'src/fare.js') {
  const lines = Array.from({ length: total }, (_, at) => at + 1);
  const files = [
    { file, covered: lines.slice(0, covered), uncovered: lines.slice(covered), branches: null, functions: null },
  ];
  return { files, line: { covered, total }, branch: null, function: null };
}

function suite(changes = {}) {
  const run = { name: 'unit', framework: 'vitest', declaredIn: 'package.json', command: 'vitest run', exitCode: 0 };
  return { ...run, status: 'passed', tests: [passing], coverage: coverageOf(1, 1), thresholds: [], ...changes };
}

const threshold = (percent, changes) => ({
  metric: 'line',
  percent,
  isExclusive: false,
  file: 'package.json',
  line: 4,
  ...changes,
});

async function resultOf(suites, overrides = {}, scope = 'full') {
  const tree = await readTestTree(folderOf(SOURCES), { cacheDir: folderOf() });
  const run = suites && { scope, scopeReason: 'asked for', suites, unreached: [] };
  return examine({ tree, criteria: [], run, touched: undefined }, overrides);
}

const blocking = ({ issues }) => issues.filter(({ severity }) => severity !== 'low').map(({ rule }) => rule);

describe('the status', () => {
  // TST-47, TST-81
  it('is READY for a green run with coverage and no threshold', async () => {
    const result = await resultOf([suite()]);
    expect(result).toMatchObject({ status: 'READY', coverage_summary: { status: 'PASS', line: 100, branch: null } });
    expect(result.checks).toMatchObject({ coverage: 'PASS', hygiene: 'PASS', tdd_reality: 'UNKNOWN' });
  });

  it('is at best STATIC_OK when nothing was run', async () => {
    expect(await resultOf(null)).toMatchObject({
      status: 'STATIC_OK',
      execution: null,
      checks: { coverage: 'UNKNOWN' },
    });
  });

  // TST-83
  it('needs fixes for a failing test, which is placed on its line', async () => {
    const tests = [{ ...passing, outcome: 'failed', error: 'expected 5 to be 4' }];
    const { status, issues } = await resultOf([suite({ status: 'failed', exitCode: 1, tests })]);
    expect(status).toBe('NEEDS_FIXES');
    expect(issues[0]).toMatchObject({ rule: 'failing-test', severity: 'critical', file: 'test/fare.test.js', line: 3 });
    expect(issues[0].description).toContain('expected 5 to be 4');
  });

  it('needs fixes for a run that failed with no failing test', async () => {
    expect(blocking(await resultOf([suite({ status: 'failed', exitCode: 1, problem })]))).toEqual(['failing-suite']);
  });

  // TST-24
  it('gives no number for a run that could not happen', async () => {
    const result = await resultOf([suite({ status: 'unknown', exitCode: null, problem, tests: [], coverage: null })]);
    expect(result).toMatchObject({
      status: 'NEEDS_FIXES',
      execution: { tests_passed: null, tests_failed: null, exit_code: null },
      coverage_summary: { status: 'UNKNOWN', line: null, uncovered_count: null },
      checks: { coverage: 'UNKNOWN' },
    });
    expect(result.issues[0]).toMatchObject({ rule: 'suite-not-run', severity: 'critical', fix: 'Install it.' });
  });

  // TST-82
  it('needs fixes when the tests pass and coverage is unknown', async () => {
    const result = await resultOf([suite({ coverage: null, coverageProblem: problem })]);
    expect(result).toMatchObject({
      status: 'NEEDS_FIXES',
      execution: { tests_passed: 1 },
      checks: { coverage: 'UNKNOWN' },
    });
    expect(blocking(result)).toEqual(['coverage-not-measured']);
  });

  it('reports a test that passed only on a rerun, without failing for it', async () => {
    const result = await resultOf([suite({ tests: [{ ...passing, isFlaky: true }] })]);
    expect(result).toMatchObject({ status: 'READY', checks: { determinism: 'FAIL' } });
  });
});

describe('a finding in the tests', () => {
  async function resultWith(more, criteria = []) {
    const sources = { ...SOURCES, 'test/fare.test.js': `${SOURCES['test/fare.test.js']}\n${more}\n` };
    const tree = await readTestTree(folderOf(sources), { cacheDir: folderOf() });
    const run = { scope: 'full', scopeReason: 'asked for', suites: [suite()], unreached: [] };
    return examine({ tree, criteria, run, touched: undefined }, {});
  }

  // TST-82
  it.each([
    ['critical', "it.only('is free at home', () => { expect(fare(0)).toBe(0); });", 'NEEDS_FIXES'],
    ['high', "it('is dear far away', () => { fare(9); });", 'NEEDS_FIXES'],
    ['medium', "it.skip('is dear far away', () => { expect(fare(9)).toBe(18); });", 'READY'],
  ])('that is %s, as in %s, gives %s', async (severity, more, status) => {
    expect(await resultWith(more)).toMatchObject({ status, issues: [{ severity }] });
  });

  // TST-82
  it('is not needed for NEEDS_FIXES, where a criterion has no test', async () => {
    const criteria = criteriaOf(listing('AC-1 — A ferry sounds its horn.'));
    expect(await resultWith('', criteria)).toMatchObject({
      status: 'NEEDS_FIXES',
      issues_summary: { critical: 0, high: 0 },
    });
  });

  // TST-70
  it('fails hygiene although it is low', async () => {
    const result = await resultWith("it('is free at home', () => { console.log(1); expect(fare(0)).toBe(0); });");
    expect(result).toMatchObject({ issues: [{ severity: 'low' }], checks: { hygiene: 'FAIL' } });
  });
});

describe('coverage', () => {
  // TST-47
  it.each([
    ['reached exactly', threshold(75), 'PASS'],
    ['missed', threshold(75.01), 'FAIL'],
    ['reached but not passed', threshold(75, { isExclusive: true }), 'FAIL'],
    ['of a metric that is not measured', threshold(10, { metric: 'branch' }), 'UNKNOWN'],
  ])('with a threshold %s', async (_, declared, status) => {
    const result = await resultOf([suite({ coverage: coverageOf(3, 4), thresholds: [declared] })]);
    expect(result.coverage_summary.status).toBe(status);
    expect(blocking(result)).toEqual(status === 'FAIL' ? ['coverage-under-threshold'] : []);
  });

  it.each([[[]], [[threshold(90)]]])(
    'fails once for a threshold that the runner says is missed',
    async (thresholds) => {
      const missed = suite({ coverage: coverageOf(3, 4), thresholds, coverageShortfall: 'src/ is under 90%' });
      const result = await resultOf([missed]);
      expect(result.coverage_summary.status).toBe('FAIL');
      expect(blocking(result)).toEqual(['coverage-under-threshold']);
    },
  );

  it('gives each threshold that the runner names, where it is declared', async () => {
    const shortfallAt = { file: 'jest.config.cjs', line: 7 };
    const { issues } = await resultOf([
      suite({ coverageShortfall: 'Jest: a.js is under\nJest: b.js is under', shortfallAt }),
    ]);
    expect(issues.filter(({ rule }) => rule === 'coverage-under-threshold')).toMatchObject([
      { ...shortfallAt, description: 'unit: a.js is under' },
      { ...shortfallAt, description: 'unit: b.js is under' },
    ]);
  });

  it('is compared before it is cut to one decimal', async () => {
    const result = await resultOf([suite({ coverage: coverageOf(2, 3), thresholds: [threshold(66.65)] })]);
    expect(result.coverage_summary).toMatchObject({ status: 'PASS', line: 66.6 });
  });

  it("sums the suites, and holds a suite's own threshold against its own figure", async () => {
    const other = suite({ name: 'api', exitCode: 3, coverage: coverageOf(0, 3, 'api/app.js') });
    const { execution, coverage_summary } = await resultOf([suite({ thresholds: [threshold(100)] }), other]);
    expect(execution).toMatchObject({ tests_passed: 2, exit_code: 3 });
    expect(coverage_summary).toMatchObject({ status: 'PASS', line: 25 });
  });

  it('is not judged from a narrow run', async () => {
    const result = await resultOf([suite({ coverage: coverageOf(0, 4), thresholds: [threshold(90)] })], {}, 'related');
    expect(result).toMatchObject({
      status: 'READY',
      execution: { scope: 'targeted' },
      coverage_summary: { line: null },
    });
  });

  it('is carried over to a narrow run from the last full one', async () => {
    const carried = { coverage: { line: 70, branch: null, function: null }, from: 'earlier.md' };
    const expectations = { ...NO_EXPECTATIONS, thresholds: [threshold(80)] };
    const result = await resultOf([suite({ coverage: null })], { carried, expectations }, 'related');
    expect(result).toMatchObject({
      status: 'NEEDS_FIXES',
      coverage_summary: { status: 'FAIL', carriedFrom: 'earlier.md' },
    });
  });
});
