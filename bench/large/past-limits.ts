/** Input just past each stated limit, and input just within them that is as large as it can be. */
import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { docx, xlsx } from '../../test/spec/formats/support.ts';
import { CHECK, MET, NOT_MISSING, RULE, SMALL, SMS, verdicts } from './small-project.ts';
import { all, json, lines, MEGABYTE, says, stops, type Trial, times, wordFor } from './trial.ts';

/** More than Node takes as the arguments of one call. */
const MANY = 140_000;
const STEPS = "import { Given } from '@cucumber/cucumber';\n";
const [AUDIT, FEATURES, RESULTS] = ['audit --spec spec.md --json', 'features --all', 'tests --results report --all'];

const trial = (name, files, runs, prepare?): Trial => ({
  name,
  files: () => ({ ...SMALL, ...files() }),
  runs,
  prepare,
});

const hiding = (name, file, text) => trial(name, () => ({ [file]: text() }), { [AUDIT]: verdicts(MET, NOT_MISSING) });
const beside = (name, files) => trial(name, files, { 'check --json': says(/"verdict":"met"/) });
const spec = (name, file, content, expectation, prepare?) =>
  trial(name, () => ({ [file]: content() }), { [`audit --spec ${file} --json`]: expectation }, prepare);
const feature = (name, text, wanted, steps = () => "Given('a {word}', () => {});") =>
  trial(name, () => ({ 'features/a.feature': `Feature: Titles\n${text()}`, 'features/steps.js': STEPS + steps() }), {
    [FEATURES]: says(wanted),
  });
const report = (name, text, wanted, prepare?) =>
  trial(
    name,
    () => ({ report: text(), 'passed.xml': junit('<testcase name="a"/>') }),
    { [`${RESULTS} --results passed.xml`]: says(wanted) },
    prepare,
  );
const grown = (file, megabytes) => (root) => truncateSync(join(root, file), megabytes * MEGABYTE);
const outline = (rows, steps, value = wordFor) =>
  `Scenario Outline: Many\n${lines(steps, () => '  Given a <word>')}Examples:\n| word |\n${lines(rows, (at) => `| ${value(at)} |`)}`;
const junit = (cases) => `<testsuites><testsuite name="all">${cases}</testsuite></testsuites>`;
const workbook = (rows, merges = []) => xlsx({ Rules: { rows: [['ID', 'Requirement'], ...rows], merges } });
const cellIn = (column) => [`r="${column}1" t="inlineStr"`, '<is><t>a</t></is>'];

function pdfOf(pages: number): string {
  const kids = times(pages, (at) => `${at + 3} 0 R`).join(' ');
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages}/Kids[${kids}]>>`,
    ...times(pages, () => '<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]>>'),
  ];
  return `%PDF-1.4\n${lines(objects.length, (at) => `${at + 1} 0 obj ${objects[at]} endobj`)}trailer <</Root 1 0 R>>\n%%EOF`;
}

const CODE: Trial[] = [
  hiding('source file over 1 MB', 'src/sms.js', () => SMS + lines(60_000, (at) => `export const a${at} = ${at};`)),
  hiding(
    'syntax 5,000 deep',
    'src/sms.js',
    () => `${'if (a) {\n'.repeat(5000)}require('twilio')().sendSms(reminder);${'}\n'.repeat(5000)}`,
  ),
  trial('a parse of over 10 seconds', () => ({ 'src/sms.js': SMS + '/*\n'.repeat(300_000) }), {
    [AUDIT]: all(verdicts(MET, NOT_MISSING), says(/parsing took over 10 seconds/)),
  }),
  hiding('folders 70 deep', `src/${'a/'.repeat(70)}sms.js`, () => SMS),
  beside('wide code', () => ({
    'src/list.js': `export const list = [\n${'1,\n'.repeat(MANY)}];\n`,
    'src/sum.py': `total = (1\n${'+ 1\n'.repeat(MANY)})\n`,
    'src/calls.dart': `void main() {\n  switch (a) {\n    case 1: {\n${'a();\n'.repeat(MANY)}}}}\n`,
    'src/Calls.java': `class Calls { void run() {\n${'a();\n'.repeat(MANY)}} }\n`,
    'src/page.html': `<ul>\n${'<li>a\n'.repeat(MANY)}</ul>\n`,
  })),
  beside('20,000 functions in a chain', () => ({
    'src/index.js': `import { f0 } from './chain.js';\nf0();\n${CHECK}`,
    'src/chain.js': lines(20_000, (at) => `export function f${at}() { f${at + 1}(); }`),
  })),
  beside('5,000 modules in a chain', () => ({
    'src/index.js': `import { most } from './m0.js';\nconsole.log(most);\n${CHECK}`,
    ...Object.fromEntries(times(5000, (at) => [`src/m${at}.js`, `export * from './m${at + 1}.js';\n`])),
  })),
  beside('10,000 tests in a file', () => ({
    'test/many.test.js': `${SMALL['test/index.test.js']}${lines(10_000, (at) => `test('saves ${at}', () => { save('a'); });`)}`,
  })),
  beside('large and deep configuration', () => ({
    'config/deep.json': `${'{"a":\n'.repeat(9000)}1${'}'.repeat(9000)}`,
    'config/deep.yaml': `a: ${'[\n '.repeat(9000)}`,
    'config/wide.yaml': lines(50_000, (at) => `key${at}: ${at}`),
    'config/aliases.yaml': `a0: &a0 [1]\n${lines(40, (at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`)}`,
  })),
  trial('200,001 files', () => Object.fromEntries(times(200_001, (at) => [`src/d${at % 500}/f${at}.js`, ''])), {
    [AUDIT]: stops(/200,?000/),
  }),
];

const SPECS: Trial[] = [
  spec('spec over 5 MB', 'spec.md', () => RULE, stops(/5 MB/), grown('spec.md', 6)),
  spec('spec over 100,000 lines', 'spec.md', () => RULE + '\n'.repeat(100_000), stops(/100,?000 lines/)),
  spec('line over 100,000 characters', 'spec.md', () => RULE + 'a '.repeat(50_001), stops(/100,?000 characters/)),
  spec(
    'criterion over 20,000 characters',
    'spec.md',
    () => `- FR-1: It must ${'go '.repeat(7000)}`,
    stops(/20,?000 char/),
  ),
  spec(
    '99,000 criteria',
    'spec.md',
    () => lines(99_000, (at) => `- FR-${at}: It must keep ${wordFor(at)}.`),
    stops(/20,?000 crit/),
  ),
  spec(
    '20,000 criteria alike',
    'spec.md',
    () => lines(20_000, (at) => `- FR-${at + 1}: A title must be at most ${40 + at} characters.`),
    json(({ criteria }) =>
      assert.deepEqual(
        criteria.slice(1).filter(({ verdict }) => verdict === 'met'),
        [],
      ),
    ),
  ),
  spec(
    '99,000 lines of prose',
    'spec.md',
    () => `${RULE}\n${lines(99_000, (at) => `Some words on ${wordFor(at)}`)}`,
    verdicts(MET),
  ),
  spec(
    'lists 2,000 deep',
    'spec.md',
    () => `${RULE}\n## Notes\n${lines(2000, (at) => `${'  '.repeat(at)}- a`)}`,
    verdicts(MET),
  ),
  spec('document over 50 MB', 'a.docx', () => 'PK', stops(/50 MB/), grown('a.docx', 51)),
  spec('document over 64 MB unpacked', 'a.docx', () => docx(' '.repeat(65 * MEGABYTE)), stops(/64 MB/)),
  spec(
    'CSV over 100,000 rows',
    'a.csv',
    () => `ID,Requirement\n${lines(MANY, (at) => `FR-${at},It must work`)}`,
    stops(/100,?000 rows/),
  ),
  spec('CSV of 140,000 columns', 'a.csv', () => lines(3, () => 'a,'.repeat(MANY)), stops(/16384 cells/)),
  spec(
    'workbook over 100,000 rows',
    'a.xlsx',
    () => workbook(times(100_001, (at) => [`FR-${at}`, 'It must work'])),
    stops(/100,?000 rows/),
  ),
  spec(
    'workbook over 5,000,000 cells',
    'a.xlsx',
    () => workbook(times(5000, () => [cellIn('AMJ')])),
    stops(/5,?000,?000 cells/),
  ),
  spec(
    'workbook over 64 MB of text',
    'a.xlsx',
    () => workbook([['a '.repeat(5000)], ...times(7000, () => ['', 'b'])], ['A2:A7002']),
    stops(/64 MB of text/),
  ),
  spec(
    'workbook over 1,024 columns',
    'a.xlsx',
    () => workbook([['FR-1', 'A title must be at most 40 characters.', cellIn('XFD')]]),
    all(verdicts(MET), says(/past column 1,?024/)),
  ),
  spec(
    'clause over 2,000 characters',
    'spec.md',
    () => `- FR-1: A title must be at most 40 characters ${'long '.repeat(400)}in all.`,
    verdicts(/^undetermined$/),
  ),
  trial('specproof.yaml over 1 MB', () => ({ 'specproof.yaml': '#\n'.repeat(MEGABYTE) }), { check: stops(/1 MB/) }),
  spec('PDF over 1,000 pages', 'a.pdf', () => pdfOf(1001), stops(/1,?000 pages/)),
  trial(
    'baseline over 50 MB',
    () => ({ '.specproof/baseline.json': '{}' }),
    { check: stops(/50 MB/) },
    grown('.specproof/baseline.json', 51),
  ),
];

const GHERKIN: Trial[] = [
  feature('feature over 5 MB', () => `# ${'a'.repeat(1000)}\n`.repeat(5300), /5 MB/),
  feature('feature over 100,000 lines', () => '\n'.repeat(100_001), /100,?000 lines/),
  feature('feature line over 100,000 characters', () => `# ${'a'.repeat(100_000)}`, /100,?000 characters/),
  feature(
    'wording past 600 characters and 50 rows',
    () => outline(5000, 1, (at) => `${wordFor(at)} ${'very '.repeat(150)}I wait 5 seconds`),
    /^(?!.*fixed-sleep).*1 scenario/s,
    () => "Given('a {}', () => {});",
  ),
  feature(
    '99,000 steps in a scenario',
    () => `Scenario: Long\n${lines(99_000, (at) => `  Given a ${wordFor(at)}`)}`,
    /1 scenario/,
  ),
  feature(
    '30,000 undefined scenarios',
    () => lines(30_000, (at) => `Scenario: S\n  Given no ${wordFor(at)}`),
    /30,?000/,
  ),
  feature('outline of 50,000 rows', () => outline(50_000, 1), /45,?000/),
  feature('outline of 500,000 steps', () => outline(5000, 100), /3,?000/),
  feature(
    'filled-in step over 10,000 characters',
    () => outline(1, 1, () => 'a'.repeat(10_001)),
    /1 run past the limits/,
  ),
  feature(
    '50 regexes that backtrack',
    () => `Scenario: Slow\n  Given ${'a'.repeat(60)}!\n`,
    /unknown/i,
    () => lines(50, (at) => `Given(/^(a+)+(b{${at}})?$/, () => {});`),
  ),
  feature(
    'pattern of 50,000 characters',
    () => 'Scenario: Long\n  Given a title\n',
    /unknown/i,
    () => `Given('a {word}${'}'.repeat(50_000)}', () => {});`,
  ),
  trial(
    'Python regex of 6,000 characters',
    () => ({
      'features/a.feature': 'Feature: Titles\nScenario: Long\n  Given a title\n',
      'features/steps/a.py': `from behave import *\nuse_step_matcher('re')\n@given('a (\\\\w+)${'x?'.repeat(3000)}')\ndef step(context, word): pass\n`,
    }),
    { [FEATURES]: says(/1 unknown/) },
  ),
  feature(
    'step code over 1 MB',
    () => 'Scenario: Hidden\n  Given a title\n',
    /unknown/i,
    () => lines(40_000, (at) => `Given('a step ${at}', () => {});`),
  ),
];

const TEST_RESULTS: Trial[] = [
  report('results over 4 GB', () => junit(' '.repeat(MEGABYTE)), /4096 MB|4 GB/, grown('report', 4100)),
  report(
    'JSON over 200 MB',
    () => `{"numTotalTestSuites":1,"numTotalTests":1,"testResults":[${' '.repeat(MEGABYTE)}`,
    /200 MB/,
    grown('report', 201),
  ),
  report('XML tag over 64 MB', () => junit(`<testcase name="${'a'.repeat(65 * MEGABYTE)}"/>`), /64 MB/),
  trial(
    'coverage alone, with a line over 64 MB',
    () => ({ report: `SF:src/index.js\nDA:1,1\nFN:1,${'a'.repeat(65 * MEGABYTE)}` }),
    {
      [RESULTS]: says(/64 MB/),
    },
  ),
  report(
    'error of 10 MB',
    () => junit(`<testcase name="b"><failure message="${'wrong '.repeat(2_000_000)}"/></testcase>`),
    /^(?=.*wrong\s+wrong).{0,9000}$/s,
  ),
  report('XML 100,000 deep', () => junit('<testsuite>'.repeat(100_000)), /200/),
  report('1,000,001 tests', () => junit(lines(1_000_001, (at) => `<testcase name="t${at}"/>`)), /1,?000,?000/),
  report(
    '300,000 failing tests',
    () => junit(lines(300_000, (at) => `<testcase name="t${at}"><failure/></testcase>`)),
    /300,?000/,
  ),
  report(
    '10,000,001 covered lines',
    () => lines(1001, (at) => `SF:src/f${at}.js\n${lines(10_000, (line) => `DA:${line + 1},1`)}end_of_record`),
    /10,?000,?000/,
  ),
  report(
    '300,000 uncovered lines in a file',
    () => `SF:src/index.js\n${lines(300_000, (at) => `DA:${at * 2 + 1},0`)}end_of_record\n`,
    /\b0(?:\.0)?%/,
  ),
  report(
    '200,000 functions of one name',
    () =>
      `SF:src/index.js\nDA:1,1\n${lines(200_000, (at) => `FN:${at + 1},anonymous\nFNDA:${at % 2},anonymous`)}end_of_record\n`,
    /\b50(?:\.0)?%/,
  ),
  trial('20,001 result files', () => Object.fromEntries(times(20_001, (at) => [`report/${at}.xml`, junit('')])), {
    [RESULTS]: stops(/20,?000/),
  }),
];

export const PAST_LIMITS: Trial[] = [...CODE, ...SPECS, ...GHERKIN, ...TEST_RESULTS];
