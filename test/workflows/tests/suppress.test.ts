import { expect, it } from 'vitest';
import { suppress } from '../../../src/workflows/tests/suppress.ts';
import { examinationOf } from '../../support/tests.ts';

/** Raises a `fixed-sleep` on every line that says `wait`, and gives what is left and what was suppressed. */
async function outcomeOf(file, ...lines) {
  const found = lines.flatMap((text, at) => (text.includes('wait') ? { rule: 'fixed-sleep', file, line: at + 1 } : []));
  const { issues, suppressed } = suppress(found, await examinationOf({ [file]: lines.join('\n') }));
  return [
    ...issues.map(({ rule, line }) => `${rule} ${line}`),
    ...suppressed.map(({ line, reason }) => `${line}: ${reason}`),
  ];
}

const IGNORE = 'specproof-ignore fixed-sleep: the till is slow';

it.each([
  [
    'the next line',
    ['a.ts', `// ${IGNORE}`, '// A remark.', 'wait();', 'wait();'],
    ['fixed-sleep 4', '3: the till is slow'],
  ],
  ['its own line', ['a.py', `wait()  # ${IGNORE}`, 'wait()'], ['fixed-sleep 2', '1: the till is slow']],
  [
    'the function below it',
    ['a.go', 'package a', `/* ${IGNORE} */`, 'func A() {', 'wait()', '}'],
    ['4: the till is slow'],
  ],
  [
    'the test around it',
    ['a.test.ts', "it('a', () => {", 'wait();', `// ${IGNORE}`, '});', "it('b', wait);"],
    ['fixed-sleep 5', '2: the till is slow'],
  ],
  [
    'the suite below it',
    ['a.test.ts', `// ${IGNORE}`, "describe('a', () => {", "it('b', wait);", '});'],
    ['3: the till is slow'],
  ],
  [
    'an annotated test',
    ['ATest.java', 'class ATest {', `// ${IGNORE}`, '@Test', 'void a() { wait(); }', '}'],
    ['4: the till is slow'],
  ],
  [
    'the file',
    ['a.ts', 'wait();', '// specproof-ignore-file real-clock, fixed-sleep: see: the manual'],
    ['1: see: the manual'],
  ],
  ['no other rule', ['a.ts', '// specproof-ignore real-clock: fixed', 'wait();'], ['fixed-sleep 2']],
  ['nothing from a string', ['a.ts', `const text = '// ${IGNORE}';`, 'wait();'], ['fixed-sleep 2']],
])('suppresses %s', async (_, [file, ...lines], expected) => {
  expect(await outcomeOf(file, ...lines)).toEqual(expected);
});

it.each([
  'specproof-ignore fixed-sleep',
  'specproof-ignore fixed-sleep: --',
  'specproof-ignore: too slow',
  'specproof-ignore-file fixed-sleep:',
])('reports "%s", which suppresses nothing', async (comment) => {
  for (const file of ['a.ts', 'a.test.ts'])
    expect(await outcomeOf(file, `/* ${comment} */`, 'wait();')).toEqual([
      'fixed-sleep 2',
      'unexplained-suppression 1',
    ]);
});

it.each([
  ['failing-test', 'failing-test', 'A failure cannot be suppressed.'],
  ['no-assertion', 'no-asertion', 'The suppression on line 1 names no rule; this one is no-assertion.'],
])('keeps %s under a suppression of %s, and says why', async (rule, named, why) => {
  const examination = await examinationOf({ 'a.test.ts': `// specproof-ignore ${named}: known\nit('a', run);` });
  const { issues } = suppress([{ rule, file: 'a.test.ts', line: 2, fix: 'Mend it.' }], examination);
  expect(issues).toMatchObject([{ rule, fix: `Mend it. ${why}` }]);
});
