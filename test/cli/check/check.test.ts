import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check } from '../../../src/index.ts';
import { folderOf, writeFiles } from '../../code/tree/project.ts';
import { MET, OPEN, SERVER, shop, specOf, WRONG } from '../support/shop.ts';
import { inProcess, specproof } from '../support/specproof.ts';
import { checked, PIN, testFile } from './support.ts';

const BASELINE = '.specproof/baseline.json';
const ACCEPTS = "assert.equal(checkPin('123456'), '123456');";
const FEATURE =
  'Feature: Baskets\n  Scenario: Pay\n    Given a basket\n    When I wait 5 seconds\n    Then it is paid\n';

describe('what applies', () => {
  it('is the default command, and says what is wrong, unproved and open, and what to run next', async () => {
    const { status, stdout } = await specproof(shop([MET, WRONG, OPEN]), []);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^Wrong \(1\)\n {2}incorrect {2}FR-2 {2}server.js:6.*Unproved.*FR-1, FR-3.*Needs review.*FR-3.*tests +none found.*failed: 1 error.*explain FR-2/s,
    );
  });

  it('gives what audit, tests and features give alone, and so does the library', async () => {
    const root = folderOf({
      ...PIN,
      'test/pin.test.js': testFile(['runs', '']),
      'features/a.feature': FEATURE,
    });
    const alone = async (...args: string[]) => JSON.parse((await inProcess([...args, root, '--json'])).stdout);
    const { exit, stderr: _, errors, ...result } = await checked(root);
    const { gate: __, ...audit } = await alone('audit');
    expect(result).toMatchObject({ audit, tests: await alone('tests', '--static'), features: await alone('features') });
    expect([exit, errors]).toEqual([1, expect.arrayContaining(['tests/empty-test', 'features/fixed-sleep'])]);
    expect(JSON.parse(JSON.stringify(await check(root)))).toEqual(result);
    expect(await checked(root, '--skip', 'tests,features')).toMatchObject({
      exit: 0,
      skipped: [{ part: 'tests' }, { part: 'features' }],
    });
  });

  it('checks tests without a spec, and feature files without code', async () => {
    const { 'docs/requirements.md': _, ...code } = PIN;
    const ofTests = await checked(folderOf({ ...code, 'test/pin.test.js': testFile(['accepts', ACCEPTS]) }));
    expect([ofTests.exit, ofTests.skipped.map(({ part }) => part)]).toEqual([0, ['audit', 'features']]);
    expect((await checked(folderOf({ 'a.feature': FEATURE }))).errors).toContain('features/fixed-sleep');
  });

  it.each([
    [{ 'server.js': SERVER }, [], 'Found no criteria'],
    [{ 'docs/requirements.md': specOf(MET) }, [], 'Found no source code'],
    [{ 'docs/requirements.md': specOf(MET), 'a.test.js': testFile(['accepts', ACCEPTS]) }, [], 'Found no source code'],
    [PIN, ['--run'], 'Found no test'],
    [PIN, ['--skip', 'audit,tests,features'], 'leaves nothing to check'],
    [PIN, ['--skip', 'prove'], 'Give some of audit, tests, features'],
  ])('does not pass where nothing, or not what was asked for, can be checked: %#', async (files, args, message) => {
    expect(await checked(folderOf(files), ...args)).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it.each([
    [[MET, OPEN], [], []],
    [[MET, OPEN], ['--fail-on', 'undetermined'], ['audit/undetermined']],
    [[MET], ['--require-tests'], ['audit/untested']],
    [[MET, WRONG], ['--fail-under', '10'], []],
    [[MET, WRONG], ['--fail-under', '99'], ['audit/score']],
    [[MET, '- FR-9: A basket must have at least 30 items.'], [], ['audit/conflict']],
  ])('fails on what its gate forbids: %#', async (criteria, args, errors) => {
    expect(await checked(shop(criteria), ...args)).toMatchObject({ errors, exit: errors.length });
  });

  it.each([
    ['Dockerfile', 'FROM node\n', 'untested'],
    ['web/site.css', 'a { color: red }\n', 'untested'],
    ['alembic/script.py.mako', 'revision = 1\n', 'untested'],
    ['lib/fare.ex', 'def fare(zones), do: zones * 2\n', 'untested'],
    ['test/fixtures/fare.c', 'int fare;\n', 'untested'],
    ['test/fare.bats', '@test "doubles" { true; }\n', 'unknown'],
    ['test/fare_test.exs', 'assert fare(1) == 2\n', 'unknown'],
  ])('still requires a test where the project has %s and a fixture', async (file, text, proof) => {
    const root = shop([MET], { [file]: text, 'test/basket.json': '{}' });
    expect(await checked(root, '--require-tests')).toMatchObject({
      errors: ['audit/untested'],
      audit: { criteria: [{ proof }] },
    });
  });

  it('says why it cannot tell whether a criterion has a test', async () => {
    const root = shop([MET, WRONG], { 'test/fare_test.exs': 'assert fare(1) == 2\n' });
    for (const format of ['terminal', 'markdown'])
      expect((await inProcess([root, '--format', format])).stdout).toMatch(
        /Unproved \(1 unknown\)\s+1 criterion may have no test: .*test\/fare_test\.exs/s,
      );
  });

  it('neither suggests nor announces a run of tests that it has no runner for', async () => {
    const root = folderOf({
      'lib/fare.rb': 'def fare(zones)\n  zones * 2\nend\n',
      'spec/fare_spec.rb': "describe 'fare' do\n  it('doubles') { expect(fare(1)).to eq(2) }\nend\n",
    });
    const { stdout } = await inProcess([root]);
    expect(stdout).toContain('--results junit.xml');
    expect(stdout).not.toContain('--run');
    expect((await inProcess([root, '--run'])).stderr).not.toContain('Running');
    expect((await inProcess(['tests', root, '--static'])).stdout).toContain("not judged in the tests' language");
  });

  it('shows a step that a scenario takes twice once', async () => {
    const step = 'Then I should see "Fare paid"\n';
    const root = folderOf({
      'features/fare.feature': `Feature: Fare\nScenario: Twice\nGiven a ticket\nWhen I pay\n${step}When I pay again\n${step}`,
      'index.html': '<p>Fare paid</p>\n',
    });
    const { stdout } = await inProcess(['explain', 'fare/1', root, '--spec', join(root, 'features/fare.feature')]);
    expect(stdout.match(/expected +"Fare paid"/g)).toHaveLength(1);
  });

  it('says what the score is a mean of', async () => {
    expect((await inProcess([shop([MET, OPEN])])).stdout).toMatch(
      /score .*weighted mean of what is met: 1\/2\s+requirements/,
    );
  });

  it('refuses a baseline option that it does not know', async () => {
    await expect(check(shop([MET]), { baseline: 'accept' })).rejects.toThrow('must be ignore or update');
  });

  it('stays on one narrow screen with many findings, unless all are asked for', async () => {
    const ids = Array.from({ length: 40 }, (_, at) => `FR-${at + 1}`);
    const root = shop(ids.map((id, at) => `- ${id}: The API must expose \`GET /orders/kind${at}\`.`));
    const lines = (await inProcess([root], { isTTY: true, columns: 60, env: { NO_COLOR: '1' } })).stdout.split('\n');
    expect(lines.length).toBeLessThan(45);
    expect(lines.filter((line) => (line.length > 60 && !line.includes(root)) || line.includes('\u001b'))).toEqual([]);
    expect(lines).toContain('  and 35 missing (--all lists them)');
    expect((await inProcess([root, '--all'])).stdout.match(/missing {2}FR-/g)).toHaveLength(40);
  });
});

describe('running', () => {
  it('runs nothing unless asked, and the tests once for both jobs', async () => {
    const log = join(folderOf(), 'runs');
    const logs = `process.getBuiltinModule('node:fs').appendFileSync(${JSON.stringify(log)}, 'x');`;
    const root = folderOf({
      ...PIN,
      'test/pin.test.js': testFile(['AC-3 limits a PIN', `${logs} assert.equal(checkPin('1'), '2');`]),
    });
    expect([(await checked(root)).exit, existsSync(log)]).toEqual([0, false]);
    const { errors, audit } = await checked(root, '--run', '--update-baseline');
    expect([errors, audit.criteria[0].proof, readFileSync(log, 'utf8')]).toEqual([
      ['tests/failing-test'],
      'failing',
      'x',
    ]);
  });

  it.each([
    ['suite-not-run', 'command: exit 0, results: gone.xml'],
    ['failing-suite', 'command: exit 3'],
  ])('does not offer --prove after %s', async (rule, suite) => {
    const files = { ...PIN, 'test/pin.test.js': testFile(['AC-3 limits a PIN', ACCEPTS]) };
    const root = folderOf({ ...files, 'specproof.yaml': `suites:\n  - { name: unit, ${suite} }\n` });
    expect((await inProcess([root])).stdout).toContain('--prove');
    const { stdout } = await inProcess([root, '--run']);
    expect([stdout.includes(rule), stdout.includes('--prove')]).toEqual([true, false]);
  });

  it('fails with --prove on a criterion that can break unnoticed, and keeps it in the baseline without', async () => {
    const root = folderOf({ ...PIN, 'test/pin.test.js': testFile(['AC-3 limits a PIN', ACCEPTS]) });
    const { errors, findings } = await checked(root, '--prove');
    expect(errors).toEqual(['prove/weak']);
    expect(findings[0]).toMatchObject({ kind: 'unproved', criterion: { id: 'AC-3' }, at: { file: 'pin.js', from: 2 } });
    await checked(root, '--prove', '--update-baseline');
    expect((await checked(root, '--update-baseline')).baseline.fixed).toBe(0);
    expect((await checked(root, '--prove')).exit).toBe(0);
  });
});

describe('the baseline', () => {
  it('lets only new findings fail, wherever the known ones move', async () => {
    const root = shop([MET, WRONG]);
    expect(await checked(root, '--update-baseline')).toMatchObject({ exit: 0, baseline: { known: 1, fixed: 0 } });
    writeFiles(root, { 'server.js': `\n\n${SERVER}`, 'docs/requirements.md': specOf(OPEN, MET, WRONG) });
    expect((await inProcess([root])).stdout).toMatch(
      /^Unproved.*1 known finding.*passed: no new error, but 1 criterion is/s,
    );
    expect((await checked(root, '--no-baseline')).exit).toBe(1);

    writeFiles(root, { 'server.js': SERVER.replace('> 20', '> 25').replace('> 4', '> 2') });
    expect(await checked(root)).toMatchObject({ errors: ['audit/incorrect'], baseline: { known: 0, fixed: 1 } });
    await checked(root, '--update-baseline');
    expect(JSON.parse(readFileSync(join(root, BASELINE), 'utf8'))).toEqual({
      version: 1,
      findings: [{ rule: 'audit/incorrect', about: 'FR-1', fingerprint: expect.any(String) }],
    });
  });

  it('says what a heading leaves to the baseline, and does not call notes wrong', async () => {
    const root = shop([WRONG], { 'test/pin.test.js': testFile(['accepts', `console.log('here'); ${ACCEPTS}`]) });
    expect((await inProcess([root, '--update-baseline'])).stdout).toMatch(
      /^Notes \(1; 1 more finding in the baseline\)/,
    );
  });

  it('takes one more finding of the same words for a new one', async () => {
    const bare: [string, string] = ['runs', ''];
    const root = folderOf({ ...PIN, 'test/pin.test.js': testFile(bare) });
    await checked(root, '--update-baseline');
    writeFiles(root, { 'test/pin.test.js': testFile(['accepts', ACCEPTS], bare) });
    expect((await checked(root)).errors).toEqual([]);
    writeFiles(root, { 'test/pin.test.js': testFile(bare, bare) });
    expect((await checked(root)).errors).toContain('tests/empty-test');
  });

  it('opens a file of version 1, also as Windows saves it', async () => {
    const text =
      '{"version": 1,\r\n"findings": [{"rule":"audit/incorrect","about":"FR-2","fingerprint":"d696ef24198bbf94"}]}';
    const root = shop([MET, WRONG], { [BASELINE]: Buffer.from(`\ufeff${text}`, 'utf16le') });
    expect(await checked(root)).toMatchObject({ exit: 0, baseline: { known: 1 } });
  });

  it.each([
    ['<<<<<<< HEAD\n{}', 'the markers of a merge'],
    ['{"version": 2, "findings": []}', 'from a newer Specproof'],
    ['[]', 'it is no baseline'],
  ])('neither uses nor replaces %j', async (text, message) => {
    const root = shop([WRONG], { [BASELINE]: text });
    expect(await checked(root, '--update-baseline')).toMatchObject({
      exit: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readFileSync(join(root, BASELINE), 'utf8')).toBe(text);
  });
});
