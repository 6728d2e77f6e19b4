import fc from 'fast-check';
import { expect, it } from 'vitest';
import { entriesIn } from '../../src/run/runners/javascript/object-literals.ts';
import { detect, type Files } from './fixture.ts';

const js = (test: string, files: Files = {}, fields = {}) => ({
  'package.json': { scripts: { test }, ...fields },
  'a.test.js': '',
  ...files,
});
const python = (files: Files) => ({ 'test_a.py': 'def test_a(): assert 1', ...files });
const maven = (rules: string) => ({
  'src/test/java/ATest.java': '',
  'pom.xml': `<project><properties>\n<least>0.57</least></properties><build><plugins><plugin>
    <artifactId>jacoco-maven-plugin</artifactId><configuration><rules>${rules}</rules></configuration></plugin></plugins></build></project>`,
});
const limit = (counter: string, minimum: string) =>
  `\n<limit><counter>${counter}</counter><minimum>${minimum}</minimum></limit>`;

it.each<[string, Files, string[]]>([
  [
    "Jest's configuration",
    js('jest', {
      'jest.config.js': `const LEAST = 75;
        module.exports = { testMatch: ['**/*.js'], coverageThreshold: { global: {
          lines: 80.5, // branches: 99,
          'functions': LEAST, branches: -10, statements: 70 } } };`,
    }),
    ['line 80.5 jest.config.js:3', 'function 75 jest.config.js:4'],
  ],
  [
    'a manifest',
    js('jest', {}, { jest: { coverageThreshold: { global: { branches: 60 } } } }),
    ['branch 60 package.json:8'],
  ],
  [
    'the configuration that the script names',
    js('jest -c ci.json', {
      'ci.json': '{ "coverageThreshold": { "global": { "lines": 50 } } }',
      'jest.config.js': 'x = { coverageThreshold: { global: { lines: 90 } } }',
    }),
    ['line 50 ci.json:1'],
  ],
  [
    'nothing where Jest sets some paths apart',
    js('jest', { 'jest.config.js': "x = { coverageThreshold: { global: { lines: 90 }, './old/': { lines: 5 } } }" }),
    [],
  ],
  [
    "Vite's configuration, without globs or sums",
    js('vitest', {
      'vite.config.ts':
        "f({ test: { coverage: { thresholds: { lines: 85, branches: 40 * 2, 'a/**': { lines: 99 } } } } })",
    }),
    ['line 85 vite.config.ts:1'],
  ],
  [
    'the shorthand for all',
    js('vitest', { 'vitest.config.ts': 'f({ test: { coverage: { thresholds: { 100: true } } } })' }),
    ['line', 'branch', 'function'].map((metric) => `${metric} 100 vitest.config.ts:1`),
  ],
  ["Vitest's flags", js('vitest --coverage.thresholds.lines=65'), ['line 65 package.json:3']],
  ["c8's flags", js('c8 --check-coverage --branches 70 node --test'), ['branch 70 package.json:3']],
  [
    "nyc's YAML",
    js('nyc node --test', { '.nycrc.yml': 'check-coverage: true\nlines: 72\n' }),
    ['line 72 .nycrc.yml:2'],
  ],
  [
    'nothing where c8 does not check',
    js('c8 node --test', { '.c8rc.json': { 'check-coverage': false, lines: 72 } }),
    [],
  ],
  [
    '.coveragerc',
    python({ '.coveragerc': '\uFEFF[report]\r\n# fail_under = 10\r\nfail_under: 88\r\n' }),
    ['line 88 .coveragerc:3'],
  ],
  [
    'pyproject.toml',
    python({ 'pyproject.toml': '[tool.coverage]\nreport.fail_under = 91.5' }),
    ['line 91.5 pyproject.toml:2'],
  ],
  [
    "pytest's flag before coverage.py's setting",
    python({
      'setup.cfg': '[coverage:report]\nfail_under = 50\n[tool:pytest]\naddopts =\n  --cov\n  --cov-fail-under 77',
    }),
    ['line 77 setup.cfg:6'],
  ],
  [
    "JaCoCo's rules for the whole",
    maven(`<rule><limits>${limit('LINE', '${least}')}${limit('BRANCH', '60%')}${limit('INSTRUCTION', '0.9')}</limits></rule>
      <rule><element>CLASS</element><limits>${limit('METHOD', '0.9')}</limits></rule>`),
    ['line 57 pom.xml:2', 'branch 60 pom.xml:5'],
  ],
])('reads %s', async (_, files, wanted) => {
  const [{ thresholds }] = await detect(files);
  expect(thresholds.map(({ metric, percent, file, line }) => `${metric} ${percent} ${file}:${line}`)).toEqual(wanted);
});

it("gives a configured suite its folder's thresholds if it measures coverage", async () => {
  const files = { '.nycrc': { checkCoverage: true, functions: 66 } };
  const suites = await detect(files, [
    { name: 'measured', command: 'nyc mocha', coverage: 'lcov.info' },
    { name: 'plain', command: 'mocha' },
  ]);
  expect(suites.map(({ thresholds }) => thresholds.map(({ percent }) => percent))).toEqual([[66], []]);
});

it('finds a number among any other settings', () => {
  const property = fc.property(fc.jsonValue(), fc.nat(100), fc.jsonValue(), (before, lines, after) => {
    const entries = entriesIn(JSON.stringify({ before, wanted: { lines }, after }, undefined, 1));
    expect(entries.find(({ keys }) => keys.join() === 'wanted,lines')?.value).toBe(String(lines));
  });
  fc.assert(property, { seed: 13 });
});
