import { execFileSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SpecproofError, verifyTests } from '../../src/index.ts';
import { folderOf } from '../code/tree/project.ts';
import { inProcess } from './support/specproof.ts';

const testFile = (module, title, body) =>
  `import assert from 'node:assert/strict';\nimport { test } from 'node:test';\nimport { ${module} } from '../src/${module}.js';\n\ntest('${title}', () => {\n  ${body}\n});\n`;

const FILES = {
  'package.json': '{"type": "module", "scripts": {"test": "node --test"}}',
  'docs/requirements.md': '# Requirements\n\n- TR-1: A fare is two coins a zone.\n- TR-2: A pass costs ten fares.\n',
  'src/fare.js': 'export const fare = (zones) => zones * 2;\n',
  'src/pass.js': 'export const pass = (price) => price * 10;\n',
  'test/fare.test.js': testFile('fare', 'TR-1: doubles the zones', 'assert.equal(fare(2), 4);'),
  'test/pass.test.js': testFile('pass', 'TR-2: prices a pass', 'assert.equal(pass(2), 20);'),
};
const EMPTY_PASS = { 'test/pass.test.js': testFile('pass', 'TR-2: prices a pass', 'pass(2);') };
const JUNIT =
  '<testsuite><testcase file="test/fare.test.js" name="TR-1: doubles the zones"/>' +
  '<testcase file="test/pass.test.js" name="TR-2: prices a pass"><failure message="21 is not 20"/></testcase></testsuite>';

async function jsonOf(command, root, ...flags) {
  const { status, stdout } = await inProcess([command, root, '--json', ...flags]);
  return { exit: status, ...JSON.parse(stdout) };
}

describe('tests', () => {
  // TST-81
  it('runs the suite, maps the criteria and says READY', async () => {
    expect(await jsonOf('tests', folderOf(FILES))).toMatchObject({
      exit: 0,
      status: 'READY',
      execution: { tests_passed: 2, tests_failed: 0 },
      mapping: [{ state: 'covered', tests: [{ outcome: 'passed' }] }, { state: 'covered' }],
    });
  });

  it('shows a finding with its code and its fix, and the criterion that it leaves uncovered', async () => {
    const { status, stdout } = await inProcess(['tests', folderOf({ ...FILES, ...EMPTY_PASS }), '--static']);
    expect(status).toBe(1);
    expect(stdout).toMatch(/test\/pass\.test\.js:5\n +> 5 \| test\('TR-2: prices a pass'/);
    expect(stdout).toMatch(/gap +TR-2 /);
    expect(stdout).toMatch(/status +NEEDS_FIXES: 1 critical, 1 criterion with no linked test/);
  });

  // TST-19
  it('reads the results of another run, and runs nothing', async () => {
    const root = folderOf({ ...FILES, 'package.json': '{"scripts": {"test": "exit 7"}}', 'junit.xml': JUNIT });
    const { execution, issues } = await jsonOf('tests', root, '--results', join(root, 'junit.xml'));
    expect(execution).toMatchObject({ command: null, tests_passed: 1, tests_failed: 1 });
    expect(issues[0]).toMatchObject({ rule: 'failing-test', file: 'test/pass.test.js', line: 5 });
  });

  it('with --since, reports only on what the change touches', async () => {
    const root = folderOf({ ...FILES, ...EMPTY_PASS });
    const git = (...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], { cwd: root });
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'Start');
    appendFileSync(join(root, 'src/fare.js'), '\n');
    expect(await jsonOf('tests', root, '--static', '--since', 'HEAD')).toMatchObject({
      status: 'STATIC_OK',
      inventory: { tests: 1 },
      mapping: [{ id: 'TR-1' }],
    });
    appendFileSync(join(root, 'src/pass.js'), '\n');
    expect(await jsonOf('tests', root, '--static', '--since', 'HEAD')).toMatchObject({ status: 'NEEDS_FIXES' });
  });

  it.each([
    [[], { 'src/fare.js': FILES['src/fare.js'] }, /Found no test files/],
    [['--static', '--results', 'a.xml'], FILES, /cannot be used with/],
    [['--timeout', '0'], FILES, /seconds above 0/],
    [['--browser', 'file:///etc'], FILES, /http/],
    [['--static', '--since', 'HEAD'], FILES, /git/],
  ])('refuses %j', async (flags, files, message) => {
    expect(await inProcess(['tests', folderOf(files), ...flags])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });

  it('is a function too', async () => {
    const root = folderOf(FILES);
    const { exit, ...printed } = await jsonOf('tests', root, '--static');
    expect(await verifyTests(root, { static: true })).toEqual(printed);
    await expect(verifyTests(root, { run: true })).rejects.toBeInstanceOf(SpecproofError);
  });
});

describe("audit's proof", () => {
  const proofsOf = async (...args) => (await jsonOf('audit', ...args)).criteria.map(({ proof }) => proof);

  it('needs a linked test that asserts something', async () => {
    expect(await proofsOf(folderOf({ ...FILES, ...EMPTY_PASS }))).toEqual(['tested', 'untested']);
  });

  it('takes outcomes from results, which it does not remember', async () => {
    const root = folderOf(FILES);
    const results = join(folderOf({ 'junit.xml': JUNIT }), 'junit.xml');
    expect(await proofsOf(root)).toEqual(['tested', 'tested']);
    expect(await proofsOf(root, '--results', results)).toEqual(['tested', 'failing']);
    expect(await proofsOf(root)).toEqual(['tested', 'tested']);
  });

  it('takes outcomes from a run', async () => {
    const root = folderOf({ ...FILES, 'src/pass.js': 'export const pass = (price) => price * 11;\n' });
    const { stdout } = await inProcess(['audit', root, '--run']);
    expect(stdout).toMatch(/With a failing test \(1\)\n +TR-2 +test\/pass\.test\.js:5/);
  });

  it('is unknown where the tests are in a language whose tests are not read', async () => {
    const files = { 'lib/fare.ex': 'def fare(zones), do: zones * 2\n', 'test/fare_test.exs': 'test "fare" do end\n' };
    expect(await proofsOf(folderOf({ 'docs/requirements.md': FILES['docs/requirements.md'], ...files }))).toEqual([
      'unknown',
      'unknown',
    ]);
  });
});
