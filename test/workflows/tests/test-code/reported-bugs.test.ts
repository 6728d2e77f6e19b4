/** Inputs on which linters of tests have been reported to go wrong. */
import { expect, it } from 'vitest';
import { ASSERTION_RULES } from '../../../../src/workflows/tests/rules/assertions/index.ts';
import { DETERMINISM_RULES } from '../../../../src/workflows/tests/rules/determinism/index.ts';
import { HYGIENE_RULES } from '../../../../src/workflows/tests/rules/hygiene/index.ts';
import { MOCKING_RULES } from '../../../../src/workflows/tests/rules/mocking/index.ts';
import { examinationOf } from '../../../support/tests.ts';

const RULES = [...ASSERTION_RULES, ...DETERMINISM_RULES, ...HYGIENE_RULES, ...MOCKING_RULES];
const CHECK = '() => { expect(fee(1)).toBe(2); }';

it.each([
  [
    'an assertion in a local function',
    "function same(sum) { expect(sum).toBe(2); }\nit('adds', () => { same(fee(1)); });",
    1,
    [],
  ],
  ["testdouble's verify", "it('adds', () => { fee(1); td.verify(send(2)); });", 1, []],
  [
    'an assertion that is awaited later',
    "it('adds', async () => {\nconst done = expect(sum).resolves.toBe(2);\nfee(1);\nawait done;\n});",
    1,
    [],
  ],
  ['a focus after a modifier', `it.concurrent\n.only('adds', ${CHECK});`, 1, ['focused-test 2']],
  [
    'assertions in both arms',
    "it('adds', () => { if (isNew) { expect(fee(1)).toBe(2); } else { expect(fee(1)).toBe(3); } });",
    1,
    [],
  ],
  [
    'an assertion in Promise.all',
    "it('adds', async () => {\nawait Promise.all([\nexpect(fee(1)).resolves.toBe(2),\n]);\n});",
    1,
    [],
  ],
  ['a factory of tests', 'const check = test.extend({ sum: 1 });', 0, []],
  [
    'a skip on such a factory',
    `const check = test.extend({ sum: 1 });\ncheck.skip('adds', ${CHECK});`,
    1,
    ['unexplained-skip 2'],
  ],
  ['one title for two tables', `it.each([1])('%s', ${CHECK});\nit.each([2])('%s', ${CHECK});`, 2, []],
  ['equal titles in backticks', `it(\`adds\`, ${CHECK});\nit(\`adds\`, ${CHECK});`, 2, ['duplicate-name 2']],
  ["the user's own fit", "function fit(name, draw) { draw(); }\nfit('frame', () => {});", 0, []],
])('reads %s', async (_, text, tests, expected) => {
  const examination = await examinationOf({ 'fee.test.ts': text });
  expect(examination.tests).toHaveLength(tests);
  expect(RULES.flatMap(({ id, find }) => find(examination).map(({ line }) => `${id} ${line}`))).toEqual(expected);
});
