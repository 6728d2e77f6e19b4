import { expect, it } from 'vitest';
import { UNSURE } from '../../src/judge/unsure.ts';
import { gistOf } from '../../src/report/gist.ts';
import { criterionOf, reportOf, span } from './sample.ts';

function openWith(id, note, evidence, changes = {}) {
  const check = { kind: 'quantity', clause: '3 hats', expected: 'at most 3', outcome: 'open', note, evidence };
  return criterionOf(id, 'undetermined', { checks: [check], ...changes });
}

it('lists first the undetermined with a doubt about the code, and says why', () => {
  const report = reportOf([
    criterionOf('A', 'undetermined'),
    openWith('B', 'no number fits', []),
    openWith('C', UNSURE.subjectOfValue, [span('c.ts', 3)]),
    openWith('D', 'nothing uses this code', [span('d.ts', 4)], { text: 'Given 3 hats, Then all fit.' }),
    openWith('E', 'nothing uses this code', [span('e.ts', 5), span('e.ts', 4, 6)]),
  ]);
  expect(report).toContain(`Undetermined (5): the first has a doubt about the code
  E  The text of E.
     doubt: nothing uses this code (at most 3)
     read e.ts:5
  C  The text of C.
     open: ${UNSURE.subjectOfValue} (at most 3)
`);
  expect(report.match(/(?<=^ {2})[A-E](?= {2})/gm)).toEqual([...'ECDBA']);
  expect(report).toContain('specproof explain E\n');
});

it('keeps texts in one column, however long an ID is', () => {
  const report = reportOf([criterionOf('A', 'met'), criterionOf('a-feature-with-a-long-name/US1.2', 'met')]);
  expect(report).toMatch(/\n {2}A\n {4}The text of A\.\n {2}a-feature\S+\n {4}The text of a-feature/);
});

it.each([
  ['Hats are listed.', ['Hats are listed.']],
  [
    'Given a buyer who has signed in and has an empty basket, When they add a hat, Then the basket shows one hat',
    ['Given a buyer who has... When they add a hat,', 'Then the basket shows one hat'],
  ],
  [
    'WHEN a buyer adds a hat that is sold out to a basket THE shop SHALL refuse it',
    ['WHEN a buyer adds a hat that is sold out to a...', 'SHALL refuse it'],
  ],
  [
    'The shop lists every hat with its size, its colour, its maker, its price and the day on which it was first offered',
    ['The shop lists every hat with its size, its', 'colour, its maker, its price and the day on...'],
  ],
])('gives the gist of "%s"', (text, lines) => {
  expect(gistOf(text, 48)).toEqual(lines);
});
