import { describe, expect, it } from 'vitest';
import { flagsKnownTo } from '../../../src/run/runners/javascript/vitest.ts';
import { type Files, nodeProject, outcomesOf, project, runOnly, runUntouched, setEnv } from '../fixture.ts';

const FARE = 'export function fare(age) {\n  if (age < 5) {\n    return 0;\n  }\n  return 3;\n}\n';

const STYLES = {
  jest: {
    script: 'NODE_OPTIONS=--experimental-vm-modules jest',
    header: '',
    config: (thresholds: object): Files => ({
      'jest.config.json': { coverageThreshold: { global: thresholds }, reporters: ['summary'] },
    }),
    projects: { 'jest.config.json': { projects: ['<rootDir>/packages/listed'] } },
  },
  vitest: {
    script: 'vitest',
    header: "import { describe, expect, it } from 'vitest';",
    config: (thresholds: object): Files => ({
      'vitest.config.js': `export default ${JSON.stringify({ test: { coverage: { reporter: ['html'], thresholds: { ...thresholds, autoUpdate: true } } } })}`,
    }),
    projects: { 'vitest.config.js': "export default { test: { projects: ['packages/listed'] } }" },
  },
};

describe.each(Object.entries(STYLES))('%s', (name, { script, header, config, projects }) => {
  const manifest = (test = script) => ({ type: 'module', scripts: { test } });
  const testOf = (body: string) => `${header} import { fare } from './fare.js';\n${body}`;
  const GREEN = testOf("it('charges adults', () => { expect(fare(30)).toBe(3); });");
  const files = (more: Files): Files => ({
    'package.json': manifest(),
    'fare.js': FARE,
    'fare.test.js': GREEN,
    ...more,
  });

  // TST-15, TST-20
  it("counts tests and measures coverage, with the script's variables and without its watching and writing", async () => {
    setEnv('CI', undefined);
    const root = nodeProject(
      files({
        'package.json': manifest(`ZONE="far north" ${script} --watch --coverage -u`),
        'fare.test.js': testOf(`describe('fares', () => {
          it.each([30, 60])('charges at %i', (age) => { expect(fare(age)).toBe(3); });
          it('spares seniors', () => { if (fare(70) > 0) throw new Error('charged\\nin full'); });
          it.skip('rounds', () => {});
          it('has its environment', () => { expect([process.env.ZONE, process.env.CI]).toEqual(['far north', undefined]); });
          it('has no snapshot yet', () => { expect(fare(30)).toMatchSnapshot(); });
        });`),
      }),
    );
    const suite = await runOnly(root);
    expect(outcomesOf(suite)).toEqual([
      'failed: fares > has no snapshot yet',
      'failed: fares > spares seniors',
      'passed: fares > charges at 30',
      'passed: fares > charges at 60',
      'passed: fares > has its environment',
      'skipped: fares > rounds',
    ]);
    expect(suite).toMatchObject({
      framework: name,
      status: 'failed',
      exitCode: 1,
      command: expect.stringContaining('{out}/'),
    });
    expect(suite.tests[2]).toMatchObject({ file: 'fare.test.js', line: 4, error: 'Error: charged' });
    expect(suite.coverage).toMatchObject({
      files: [{ file: 'fare.js', uncovered: [3] }],
      line: { covered: 2, total: 3 },
      branch: { covered: 1, total: 2 },
      function: { covered: 1, total: 1 },
    });
  });

  it('has not failed its tests for a missed threshold', async () => {
    const suite = await runOnly(nodeProject(files(config({ lines: 90, functions: 10 }))));
    expect(suite).toMatchObject({ status: 'passed', exitCode: 1, coverageShortfall: expect.stringContaining('90%') });
    expect(suite.thresholds).toMatchObject([{ metric: 'line', percent: 90 }, { metric: 'function' }]);
  });

  it('fails for a file that does not load, also beside a missed threshold', async () => {
    const suite = await runOnly(nodeProject(files({ ...config({ lines: 90 }), 'more.test.js': "import 'left-out';" })));
    expect(suite).toMatchObject({ status: 'failed', tests: [{ outcome: 'passed' }] });
    expect(suite.problem).toEqual({
      cause: expect.stringMatching(/^more\.test\.js: .*left-out/),
      fix: "Install the project's dependencies, then run again.",
    });
  });

  it('passes with a snapshot that is no longer used', async () => {
    const banner =
      name === 'jest'
        ? '// Jest Snapshot v1, https://jestjs.io/docs/snapshot-testing'
        : '// Vitest Snapshot v1, https://vitest.dev/guide/snapshot.html';
    const root = nodeProject(
      files({ '__snapshots__/fare.test.js.snap': `${banner}\n\nexports[\`gone 1\`] = \`3\`;\n` }),
    );
    expect(await runOnly(root, { coverage: false })).toMatchObject({ status: 'passed', coverage: null });
  });

  it('keeps its own flags from a test that reads the arguments', async () => {
    const test = testOf("it('parses', () => { expect(process.argv.join()).not.toContain('outputFile'); });");
    expect(await runOnly(nodeProject(files({ 'fare.test.js': test })), { coverage: false })).toMatchObject({
      status: 'passed',
    });
  });

  it('is unknown where it finds no tests', async () => {
    const suite = await runOnly(nodeProject(files({ 'package.json': manifest(`${script} nowhere`) })));
    expect(suite).toMatchObject({ status: 'unknown', tests: [], coverage: null });
    expect(suite.problem?.cause).toMatch(/No test(s| files) found/);
  });

  it('gives the cause of a broken configuration, and the steps that were not run', async () => {
    const root = nodeProject(
      files({
        'package.json': manifest(`make types && ${script} --config odd.cjs`),
        'odd.cjs': "throw new Error('no such preset');",
      }),
    );
    expect(await runOnly(root)).toMatchObject({
      status: 'unknown',
      problem: { cause: expect.stringContaining('no such preset'), fix: expect.stringContaining('"make types"') },
    });
  });

  it("runs a package once where the root's projects take it in, and by itself where they do not", async () => {
    const inner = (folder: string) =>
      Object.entries(files(config({}))).map(([path, text]) => [`packages/${folder}/${path}`, text]);
    const root = nodeProject({
      'package.json': manifest(),
      ...projects,
      ...Object.fromEntries([...inner('listed'), ...inner('apart')]),
    });
    const { suites } = await runUntouched(root, { coverage: false });
    expect(suites.map((suite) => [suite.name, ...suite.tests.map(({ file }) => file)])).toEqual([
      [name, 'packages/listed/fare.test.js'],
      [`packages/apart (${name})`, 'packages/apart/fare.test.js'],
    ]);
  });

  it('runs the tests that a change reaches, and names the files that none does', async () => {
    const root = nodeProject(
      files({
        'fare.js': "export { fare } from './[zone] rules.js';",
        '[zone] rules.js': FARE,
        'lonely.js': FARE,
        'other.test.js': `${header} it('is apart', () => { expect(1).toBe(2); });`,
      }),
    );
    const run = await runUntouched(root, { changed: ['[zone] rules.js', 'lonely.js', 'README.md'] });
    expect(run).toMatchObject({
      scope: 'related',
      unreached: ['lonely.js'],
      suites: [{ status: 'passed', coverage: null }],
    });
    expect(outcomesOf(run.suites[0])).toEqual(['passed: charges adults']);
    expect(await runUntouched(root, { changed: ['lonely.js'] })).toMatchObject({
      suites: [],
      unreached: ['lonely.js'],
    });
  });

  if (name !== 'vitest') return;

  it('fails for an unhandled rejection, which its results do not show, also beside a missed threshold', async () => {
    const late = `${GREEN} it('lets go', async () => { Promise.reject(new Error('too late')); await new Promise(setImmediate); });`;
    const suite = await runOnly(nodeProject(files({ ...config({ lines: 90 }), 'fare.test.js': late })));
    expect(suite.tests.map(({ outcome }) => outcome)).toEqual(['passed', 'passed']);
    expect(suite).toMatchObject({ status: 'failed', problem: { cause: expect.stringContaining('too late') } });
  });

  it('runs the tests without its coverage provider, and says what to install', async () => {
    const settings = "export default { test: { coverage: { enabled: true, provider: 'istanbul' } } }";
    expect(await runOnly(nodeProject(files({ 'vitest.config.js': settings })))).toMatchObject({
      status: 'passed',
      coverage: null,
      coverageProblem: { fix: expect.stringContaining('npm install -D @vitest/coverage-istanbul@4.') },
    });
  });
});

describe('node:test', () => {
  const testOf = (body: string) =>
    `import { before, describe, it } from 'node:test'; import { fare } from '../fare.js';\n${body}`;
  const files = (test: string, more: Files): Files => ({
    'package.json': { type: 'module', scripts: { test } },
    'fare.js': FARE,
    ...more,
  });

  it('counts tests, not suites or files, and measures only the source', async () => {
    const root = nodeProject(
      files('node --test --watch --test-reporter tap test/*.js', {
        'test/fare.js': testOf(`describe('fares', () => {
          it('charges adults', () => { fare(30); });
          it('spares seniors', () => { throw new RangeError('charged'); });
          it.skip('rounds'); it.todo('waits', () => { throw new Error('not yet'); });
        });`),
        'test/helpers.js': '',
      }),
    );
    const suite = await runOnly(root);
    expect(outcomesOf(suite)).toEqual([
      'failed: fares > spares seniors',
      'passed: fares > charges adults',
      'skipped: fares > rounds',
      'skipped: fares > waits',
    ]);
    expect(suite.problem).toBeUndefined();
    expect(suite.tests[1]).toMatchObject({ file: 'test/fare.js', line: 4, error: 'RangeError: charged' });
    expect(suite.coverage?.files).toMatchObject([{ file: 'fare.js', uncovered: [3, 4] }]);
  });

  it('names a file that does not load', async () => {
    const suite = await runOnly(nodeProject(files('node --test', { 'test/a.test.js': "import 'left-out';" })));
    expect(suite).toMatchObject({
      status: 'unknown',
      problem: { cause: expect.stringMatching(/^test\/a\.test\.js: .*left-out/) },
    });
  });

  it('runs TypeScript through tsx, and only the related tests that the script names', async () => {
    const root = nodeProject(
      files('tsx --test test/*.test.ts', {
        'test/fare.test.ts': testOf("it('charges', (): void => { fare(30); });"),
        'test/other.test.ts': "throw new Error('apart');",
        'slow/fare.test.ts': testOf("throw new Error('left out');"),
      }),
    );
    expect(outcomesOf(await runOnly(root, { changed: ['fare.js'] }))).toEqual(['passed: charges']);
  });
});

it.each([
  ['1.6.1', []],
  ['2.1.8', ['--no-cache']],
  ['3.0.0', ['--no-cache', '--includeTaskLocation']],
  ['10.0.0', ['--no-cache', '--includeTaskLocation']],
])('gives Vitest %s only the options that it knows', (version, flags) => {
  expect(flagsKnownTo(version)).toEqual(flags);
});

it("runs Vitest without a coverage provider that is another version's", async () => {
  const { coverageProblem } = await runOnly(
    project({
      'package.json': { scripts: { test: 'vitest' } },
      'a.test.js': '',
      'node_modules/vitest/package.json': { version: '2.1.8' },
      'node_modules/@vitest/coverage-v8/package.json': { version: '4.0.0' },
      'node_modules/.bin/vitest': `#!/bin/sh\nfor word; do case $word in --outputFile.json=*) cp results.json "\${word#*=}";; esac; done\n`,
      'results.json': {
        numTotalTests: 1,
        testResults: [{ name: 'a.test.js', assertionResults: [{ title: 'adds', status: 'passed' }] }],
      },
    }),
  );
  expect(coverageProblem?.cause).toBe('@vitest/coverage-v8 4.0.0 does not fit Vitest 2.1.8.');
});

describe('a Jest package with projects', () => {
  const coverageThreshold = { './fare.js': { lines: 90, branches: 90 } };
  const files = (more: Files): Files => ({
    'package.json': {
      scripts: { test: 'jest', 'test:integration': 'jest --selectProjects all', 'test:e2e': 'jest -c e2e.json' },
    },
    'jest.config.cjs': `module.exports = {\n  projects: [{ displayName: 'all' }],\n  coverageThreshold: ${JSON.stringify(coverageThreshold)},\n};`,
    'fare.js': `${FARE.replace('export ', '')}module.exports = fare;`,
    'fare.test.js': "it('charges', () => { expect(require('./fare.js')(30)).toBe(3); });",
    ...more,
  });

  it('gives every missed threshold with its place, and notes only the script that did not run', async () => {
    const suite = await runOnly(nodeProject(files({})));
    expect(suite.coverageShortfall?.split('\n')).toEqual([
      expect.stringContaining('branches'),
      expect.stringContaining('lines'),
    ]);
    expect(suite.shortfallAt).toEqual({ file: 'jest.config.cjs', line: 3 });
    expect(suite.notes).toEqual([expect.stringContaining('"test:e2e" is not part of it')]);
  });

  it('says what the application printed before it exited, and how to run it', async () => {
    const exits =
      'process.stderr.write(`ts-jest[config] (WARN) old\\n[config] invalid:\\n{\\n  "URL": "Required"\\n}\\n`);\nprocess.exit(1);';
    expect((await runOnly(nodeProject(files({ 'fare.js': exits })))).problem).toEqual({
      cause: 'it exited with code 1: [config] invalid: { "URL": "Required" }',
      fix: 'Run "npm run test" to see the whole error.',
    });
  });
});
