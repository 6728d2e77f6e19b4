import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/base/limits.ts';
import { parseFeature } from '../../../src/spec/gherkin/parse-feature.ts';
import { checkFeatures } from '../../../src/workflows/features/check.ts';
import { folderOf, writeFiles } from '../../code/tree/project.ts';
import { CUCUMBER, checked, placesOf, ruled, stepsFile } from '../../support/features.ts';

const PAYING = 'Feature: Paying\nScenario: By card\nGiven a cart\nWhen I pay\nThen I owe 0\n';
const STEPS = stepsFile('a cart', 'I pay', 'I owe {int}');
const COVERAGE = /-(scenario|step|definition)$/;

const project = (feature, more = {}) => ({
  'package.json': CUCUMBER,
  'features/paying.feature': feature,
  'features/steps/paying.js': STEPS,
  ...more,
});

describe('coverage', () => {
  // FEA-23, FEA-27
  it('passes a clean feature whose steps are all defined', async () => {
    expect(await checked(project(PAYING))).toMatchObject({
      status: 'pass',
      issues: [],
      coverage: {
        total_scenarios: 1,
        covered: 1,
        files: [{ file: 'features/paying.feature', frameworks: ['cucumber-js'] }],
      },
      steps: { defined: 3 },
      summary: '1 feature file: 1 of 1 scenario covered; no issues.',
    });
  });

  // FEA-25, FEA-27
  it('warns of a partial scenario, and fails an uncovered one', async () => {
    const partial = `${PAYING}Scenario: Short\nGiven a cart\nWhen I pay\nThen I owe plenty\n`;
    expect((await checked(project(partial))).status).toBe('warn');
    const { status, issues, coverage } = await checked(project(`${partial}Scenario: Other\nGiven x\n`));
    expect(status).toBe('fail');
    expect(placesOf(issues, COVERAGE)).toEqual([
      'uncovered-scenario:10',
      'partial-scenario:6',
      'undefined-step:9',
      'undefined-step:11',
    ]);
    expect(issues.find(({ line }) => line === 9)).toMatchObject({
      definitions: [{ pattern: 'I owe {int}' }],
      snippet: expect.stringContaining('I owe plenty'),
    });
    expect(coverage).toMatchObject({ total_scenarios: 3, covered: 1, partial: 1, uncovered: 1 });
  });

  it("reports a Background's step and an outline's rows once", async () => {
    const outline = 'Scenario Outline: Sums\nThen I owe <sum>\nExamples:\n| sum |\n| 1 |\n| few |\n| many |\n';
    const { issues, steps } = await checked(
      project(PAYING.replace('Scenario', 'Background:\nGiven a till\nScenario') + outline),
    );
    expect(issues.filter(({ rule }) => rule === 'undefined-step').map(({ message }) => message)).toEqual([
      'No definition matches "a till".',
      'No definition matches "I owe few" (Examples lines 13, 14).',
    ]);
    expect(steps).toMatchObject({ defined: 4, undefined: 6 });
  });

  it('reports ambiguous steps and unused definitions', async () => {
    const { issues } = await checked(project(PAYING, { 'features/steps/more.js': stepsFile('I {word}', 'a refund') }));
    expect(placesOf(issues)).toEqual(['ambiguous-step:4', 'unused-definition:3']);
  });

  it('calls no definition unused while a feature file is unread', async () => {
    const more = { 'features/steps/more.js': stepsFile('a refund') };
    const broken = await checked(project(PAYING, { ...more, 'features/b.feature': 'Fonctionnalité: F' }));
    expect(placesOf(broken.issues)).toEqual(['unparsable-file:1']);
    expect(broken).toMatchObject({ status: 'fail', coverage: { covered: 1 } });
    const root = folderOf(
      project(PAYING, { ...more, 'features/b.feature': 'Feature: Refunds\nScenario: A\n* a refund' }),
    );
    const paths = [join(root, 'features/paying.feature')];
    expect((await checkFeatures(root, { features: { paths }, cacheDir: folderOf() })).issues).toEqual([]);
  });

  it('counts unknown and excluded scenarios beside the total', async () => {
    const feature = `${PAYING}Scenario: Vague\n* something else\n@wip\nScenario: Later\n* not yet\n`;
    const { coverage, issues, unchecked } = await checked(
      project(feature, {
        'cucumber.json': '{"default": {"tags": "not @wip"}}',
        'features/steps/more.js': `${stepsFile()}\nGiven(\`something \${process.argv[2]}\`, () => {});`,
      }),
    );
    expect(coverage).toMatchObject({
      total_scenarios: 1,
      covered: 1,
      uncovered: 0,
      partial: 0,
      unknown: 1,
      excluded: 1,
    });
    expect(placesOf(issues, COVERAGE)).toEqual([]);
    expect(unchecked).toMatchObject([
      { status: 'unknown', line: 7 },
      { status: 'excluded', line: 10 },
    ]);
  });

  it('does not call an outline covered whose rows pass the limit', async () => {
    const rows = '| 1 |\n'.repeat(LIMITS.exampleRows + 1);
    const { coverage, notes } = await checked(
      project(`Feature: Sums\nScenario Outline: A\n* I owe <n>\nExamples:\n| n |\n${rows}`),
    );
    expect(coverage).toMatchObject({ covered: 0, unknown: 1 });
    expect(notes).toEqual([
      expect.stringMatching(/not reported as unused/),
      expect.stringMatching(/1 run past the limits/),
    ]);
  });

  it('takes Karate for its own automation, and its steps for code', async () => {
    const feature = `Feature: Cats\nScenario: List\n* url baseUrl\nGiven path '/api/cats'\nWhen method get\nThen status 200\n* sleep(100)\n`;
    const pom =
      '<project><dependency><groupId>com.intuit.karate</groupId><artifactId>karate-junit5</artifactId></dependency></project>';
    const { issues, coverage } = await checked({
      'pom.xml': pom,
      'src/test/java/karate-config.js': '',
      'src/test/java/cats.feature': feature,
    });
    expect(placesOf(issues)).toEqual(['fixed-sleep:7']);
    expect(coverage.covered).toBe(1);
  });
});

// FEA-26
it('counts the scenarios of each file, and of all', async () => {
  const refunds = 'Feature: Refunds\nScenario: Half\nGiven a cart\nWhen I return it\nScenario: None\nGiven a receipt\n';
  const { coverage } = await checked(project(PAYING, { 'features/refunds.feature': refunds }));
  const counts = ({ total_scenarios, covered, partial, uncovered }) => [total_scenarios, covered, partial, uncovered];
  expect([coverage, ...coverage.files].map(counts)).toEqual([
    [3, 1, 1, 1],
    [1, 1, 0, 0],
    [2, 0, 1, 1],
  ]);
});

// FEA-28, FEA-29
it('gives each kind of fault its severity, category and confidence, with a place and a fix', async () => {
  const steps =
    'Given a Redis cache\nWhen I wait 5 seconds\nThen it works\nScenario: In cash\nGiven a cart\nWhen I pay';
  const { issues } = await checked(project(`Feature: Paying\nScenario: By card\n${steps}\n`));
  const written = issues.filter(({ category }) => category !== 'coverage');
  expect(
    written.map((one) => `${one.rule}:${one.line} ${one.severity} ${one.category} ${one.confidence}`).sort(),
  ).toEqual([
    'fixed-sleep:4 error determinism medium',
    'missing-then:6 warning structure high',
    'only-happy-paths:1 suggestion structure none',
    'technology-name:3 warning implementation-coupling medium',
    'vague-outcome:5 warning structure medium',
  ]);
  const prose = expect.stringMatching(/\w+ \w+/);
  for (const issue of written)
    expect(issue).toMatchObject({ file: 'features/paying.feature', message: prose, suggestedFix: prose });
});

describe('settings and suppression', () => {
  const SLEEPY =
    'Feature: Paying\nScenario: A\n* I wait 1 second\n* I wait 2 seconds\nScenario: B\n* I wait 1 second\n';
  const rules = { 'uncovered-scenario': 'off', 'undefined-step': 'off', 'only-happy-paths': 'off' };
  const found = (text, more = {}) => checked({ 'a.feature': text }, { features: { rules: { ...rules, ...more } } });

  it('makes one finding of a step that repeats, at the severity that the user sets', async () => {
    const { status, issues } = await found(SLEEPY, { 'fixed-sleep': 'suggestion' });
    expect(status).toBe('warn');
    expect(issues.map(({ line, severity, repeats }) => [line, severity, repeats])).toEqual([
      [3, 'suggestion', [{ file: 'a.feature', line: 6 }]],
      [4, 'suggestion', undefined],
    ]);
  });

  it('makes one finding of many steps that name one thing', async () => {
    const steps = ['add', 'drop', 'list', 'pay', 'clear'].map((method) => `* CartService.${method} is called\n`);
    const { issues } = await found(`Feature: Paying\nScenario: A\n${steps.join('')}`);
    expect(issues.map(({ line, repeats }) => [line, repeats.length])).toEqual([[3, 4]]);
  });

  it.each([
    ['above a scenario', 'Scenario: A', '# specproof-ignore fixed-sleep: no signal\n@tag\n', ['fixed-sleep:8']],
    ['inside a scenario', '* I wait 2', '# specproof-ignore code-detail, fixed-sleep: no signal\n', ['fixed-sleep:7']],
    ['above the feature', 'Feature', '# specproof-ignore fixed-sleep: no signal\n', []],
    ['anywhere, for the file', 'Scenario: B', '# specproof-ignore-file fixed-sleep: no signal\n', []],
  ])('suppresses %s', async (_, before, comment, left) => {
    const { issues, suppressed } = await found(SLEEPY.replace(before, comment + before));
    expect(placesOf(issues)).toEqual(left);
    expect(suppressed.map(({ reason }) => reason)).toEqual(Array(3 - left.length).fill('no signal'));
  });

  it.each([
    ['# specproof-ignore fixed-sleep\n* I wait 1 second', /gives no reason/],
    ['# specproof-ignore: because\n* I wait 1 second', /names no rule/],
    ['# specproof-ignore fixed-slep: because\n* I wait 1 second', /no known rule/],
    ['* I wait 1 second # specproof-ignore fixed-sleep: because', /part of the step/],
  ])('takes %j for no suppression', async (lines, message) => {
    const { issues } = await found(`Feature: Paying\nScenario: A\n${lines}\n`);
    expect(issues).toMatchObject([
      { rule: 'fixed-sleep' },
      { rule: 'unexplained-suppression', message: expect.stringMatching(message) },
    ]);
  });

  it('reads a comment in Markdown and above a definition, but none in a doc string', async () => {
    const { issues, suppressed } = await checked(
      project(`${PAYING}* I wait 1 second\n"""\n# specproof-ignore-file fixed-sleep: quoted\n"""\n`, {
        'features/b.feature.md':
          '# Feature: Waiting\n<!-- specproof-ignore-file fixed-sleep: slow till -->\n## Scenario: A\n* When I wait 2 seconds\n',
        'features/steps/more.js': `${stepsFile()}\n// specproof-ignore unused-definition: for debugging\nGiven('I stop', () => {});`,
      }),
    );
    expect(placesOf(issues, /sleep|unused|suppression/)).toEqual(['fixed-sleep:6']);
    expect(suppressed.map(({ reason }) => reason)).toEqual(['slow till', 'for debugging']);
  });
});

describe('since a ref', () => {
  async function checkedAfter(changes) {
    const root = folderOf({
      ...Object.fromEntries(Object.entries(project(PAYING)).map(([file, text]) => [`shop/${file}`, text])),
      'heat/steps/heat.py': 'from behave import step\n@step("it is cold")\ndef cold(context): pass\n',
      'heat/heating.feature': 'Feature: Heating\nScenario: A cold room\n* it is cold\n',
    });
    const settings = ['user.name=Tester', 'user.email=tester@example.com', 'commit.gpgsign=false'].flatMap((one) => [
      '-c',
      one,
    ]);
    for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Start']])
      execFileSync('git', [...settings, ...args], { cwd: root, stdio: 'ignore' });
    for (const [file, text] of Object.entries(changes))
      if (text === null) rmSync(join(root, file));
      else writeFiles(root, { [file]: text });
    const { status, coverage } = await checkFeatures(root, { since: 'HEAD', cacheDir: folderOf() });
    return status === 'skip' ? status : coverage.files.map(({ file }) => file);
  }

  // FEA-2
  it.each([
    [{ 'README.md': 'Hello' }, 'skip'],
    [{ 'shop/app.js': 'export const app = 1;' }, 'skip'],
    [{ 'shop/features/steps/paying.js': null }, ['shop/features/paying.feature']],
    [{ 'shop/features/steps/paying.js': '' }, ['shop/features/paying.feature']],
    [{ 'heat/steps/heat.py': 'pass' }, expect.arrayContaining(['heat/heating.feature'])],
    [{ 'new.feature': PAYING }, ['new.feature']],
    [{ 'shop/features/steps/paying.js': stepsFile('a cart') }, ['shop/features/paying.feature']],
    [{ 'heat/test_heating.py': 'def test_a_cold_room():\n  assert heats()' }, ['heat/heating.feature']],
    [{ 'specproof.yaml': 'version: 1' }, ['heat/heating.feature', 'shop/features/paying.feature']],
  ])('after %j checks %j', async (changes, expected) => expect(await checkedAfter(changes)).toEqual(expected));
});

it('places every finding on a line of the file, whatever it holds', () => {
  const piece = fc.constantFrom(
    ...`I wait 5 seconds " ' \` < > <a> #a .b [ ] ( ) \\ / : $ GET SELECT FROM Aa`.split(' '),
    ' ',
    '\u001b',
  );
  const words = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));
  const lead = fc.constantFrom(
    'Given ',
    'Then ',
    'given ',
    'Scenario Outline: ',
    'Examples:\n| a |\n| ',
    '# specproof-ignore ',
    '',
  );
  const text = fc
    .array(fc.tuple(lead, words), { maxLength: 6 })
    .map((lines) => `Feature: F\nScenario: S\n${lines.map((one) => one.join('')).join(' |\n')}`);
  const placed = fc.property(text, (source) => {
    fc.pre(!parseFeature('a.feature', source).cause);
    for (const { line } of ruled({ 'a.feature': source }).findings) expect(source.split('\n')[line - 1]).toBeDefined();
  });
  fc.assert(placed, { seed: 4, numRuns: 500 });
});
