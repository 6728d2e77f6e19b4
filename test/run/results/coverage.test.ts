import { describe, expect, it } from 'vitest';
import { mergeCoverage } from '../../../src/run/results/merge-coverage.ts';
import { PROJECT, SAMPLES } from './samples.ts';
import { filesAt, lcovOf, reportOf, totals } from './support.ts';

async function merged(texts, files = filesAt('a.js', 'b.js')) {
  const reports = await Promise.all(texts.map((text) => reportOf(text, files)));
  return mergeCoverage(reports.map(({ coverage }) => coverage));
}

describe('reading', () => {
  it.each([
    ['two functions of one name', ['FN:1,run', 'FN:5,run', 'FNDA:0,run', 'FNDA:1,run'], ['1/1', null, '1/2']],
    ['hits before their function', ['FNDA:1,run', 'FN:1,run'], ['1/1', null, '1/1']],
    ['functions by index', ['FNL:0,1,3', 'FNA:0,0,a', 'FNA:0,2,b', 'FNL:1,5', 'FNA:1,0,c'], ['1/1', null, '1/2']],
    ['a branch named by its expression', ['BRDA:1,0,f(a, b),1', 'BRDA:1,0,f(a, c),0'], ['1/1', '1/2', null]],
    ['a line listed twice', ['DA:1,0', 'DA:2,1e+21'], ['2/2', null, null]],
  ])('LCOV with %s', async (_, entries, expected) => {
    expect(totals((await reportOf(lcovOf('a.js', 'DA:1,1', ...entries))).coverage)).toEqual(expected);
  });

  it("takes Cobertura's own total of branches, since some are on no listed line", async () => {
    const xml = SAMPLES.cobertura.replace('<coverage ', '<coverage branches-valid="3" branches-covered="1" ');
    expect((await reportOf(xml)).coverage.branch).toEqual({ covered: 1, total: 3 });
  });

  it("gives coverage.py's own count, and no branches unless it measured them", async () => {
    const file = { executed_lines: [1, 2], missing_lines: [3], summary: { covered_lines: 1, num_statements: 2 } };
    const { coverage } = await reportOf(JSON.stringify({ meta: { branch_coverage: false }, files: { 'a.py': file } }));
    expect(totals(coverage)).toEqual(['1/2', null, null]);
  });

  it('reads Go profiles that were joined end to end', async () => {
    expect(totals((await reportOf(SAMPLES['go-profile'].repeat(2))).coverage)).toEqual(['2/3', null, null]);
  });

  it.each(['mode: set\n', lcovOf('a.js', 'LF:0')])('has no figure for %j, which measures nothing', async (text) => {
    expect(await reportOf(text)).toSatisfy(({ coverage, unreadable }) => coverage === null && !unreadable);
  });
});

describe('merging', () => {
  it('adds counts, not percentages', async () => {
    const coverage = await merged([lcovOf('a.js', 'DA:1,1'), lcovOf('b.js', 'DA:1,0', 'DA:2,0', 'DA:3,0')]);
    expect(totals(coverage)).toEqual(['1/4', null, null]);
  });

  it('counts a file once, with what either suite covers', async () => {
    const run = (a, b) =>
      lcovOf('a.js', `DA:1,${a}`, `DA:2,${b}`, 'DA:3,0', `BRDA:1,0,0,${a}`, `BRDA:1,0,1,${b}`, 'FN:1,f', `FNDA:${a},f`);
    const coverage = await merged([run(1, 0), run(0, 1)]);
    expect(totals(coverage)).toEqual(['2/3', '2/2', '1/1']);
    expect(coverage.files).toMatchObject([{ file: 'a.js', covered: [1, 2], uncovered: [3] }]);
  });

  it("keeps Go's count of statements", async () => {
    const run = (a, b) => `mode: set\nm/a.go:1.1,9.1 3 ${a}\nm/a.go:10.1,10.9 1 ${b}\nm/a.go:11.1,11.9 1 0\n`;
    expect(totals(await merged([run(1, 0), run(0, 1)]))).toEqual(['4/5', null, null]);
  });

  it.each([
    ['under the root', PROJECT],
    ['that is missing', {}],
  ])('counts one run over a file %s once, in any formats', async (_, files) => {
    const formats = ['istanbul', 'lcov', 'istanbul-summary', 'cobertura'].map((id) => SAMPLES[id]);
    expect(totals(await merged(formats, files))).toEqual(['2/3', '1/2', '1/2']);
  });

  it('counts a metric only where it is measured', async () => {
    expect(totals(await merged([SAMPLES.lcov, SAMPLES['go-profile']], PROJECT))).toEqual(['4/6', '1/2', '1/2']);
  });

  it('gives null for nothing', () => {
    expect([mergeCoverage([]), mergeCoverage([null])]).toEqual([null, null]);
  });
});
