import { describe, expect, it } from 'vitest';
import { uncoveredBehaviour } from '../../../../src/workflows/tests/rules/coverage/uncovered-behaviour.ts';
import { classifyUncovered } from '../../../../src/workflows/tests/uncovered.ts';
import { checks, examined, suiteOf } from './support.ts';

const PROJECT = {
  'package.json': '{"name": "lockers", "main": "locker.ts"}',
  'locker.ts': `const IS_LEGACY = false; // ran
export function charge(parcel) { // ran
  if (IS_LEGACY) { // ran
    return 0; // missed
  }
  if (parcel.grams > 5000) { // ran
    throw new Error('parcel is overweight'); // missed
  }
  if (parcel.grams < 0) { // ran
    throw new Error('should never happen'); // missed
  }
  if (parcel.isFragile) { // ran
    addInsurance(parcel); // missed

    parcel.padded = true; // missed
  }
  return 4; // ran
}
function oldCharge() { // ran
  return 3; // missed
}`,
  'locker.test.ts': suiteOf('charge', 'expect(charge({ grams: 1 })).toBe(4)'),
};
const INSURED = 'The charge for a fragile parcel adds insurance.';

describe('classifyUncovered', () => {
  const kindsOf = async (options) =>
    classifyUncovered(await examined(PROJECT, options)).map(({ from, to, kind }) => `${from}-${to} ${kind}`);

  // TST-49
  it('gives each run of lines its kind', async () => {
    expect(await kindsOf({ run: {} })).toEqual([
      '4-4 unreachable',
      '7-7 missing-test',
      '10-10 unreachable',
      '13-15 intentional',
      '20-20 dead-code',
    ]);
  });

  it('names an error path by what it refuses, and not by the record that it keeps', async () => {
    const sources = {
      ...PROJECT,
      'locker.ts': `export function charge(parcel) { // ran
  if (parcel.owner === null) { // ran
    auditEvent('courier', 'depot', 'shelf', 'night', 'unknown address'); // missed
    throw new Error('Invalid address or postcode'); // missed
  }
}`,
    };
    const criteria = [
      'AC-1 — The locker schema has audit events, couriers and depots.',
      'AC-2 — A charge for an unlisted address or a wrong postcode is rejected.',
    ];
    const reasonsFor = async (criteria) =>
      classifyUncovered(await examined(sources, { run: {}, criteria })).map(({ reason }) => reason);
    expect(await reasonsFor(criteria)).toEqual(['AC-2 names what `charge` does here']);
    expect(await reasonsFor(criteria.slice(0, 1))).toEqual(['no test took this error path of `charge`']);
  });

  it('calls lines a missing test once a criterion names them', async () => {
    expect(await kindsOf({ run: {}, criteria: [`AC-1 — ${INSURED}`] })).toContain('13-15 missing-test');
  });

  it.each([
    ['a quote', 'AC-9 — The screen shows "is overweight".', 7],
    ['its words', `AC-9 — ${INSURED}`, 13],
  ])('finds the first criterion that names them by %s, among others that share a word', async (_, criterion, line) => {
    const others = ['parcel', 'fragile', 'overweight'].map((word, at) => `AC-${at + 1} — A label says ${word}.`);
    const criteria = [...others, criterion, criterion.replace('AC-9', 'AC-10')];
    const stretches = classifyUncovered(await examined(PROJECT, { run: {}, criteria }));
    expect(stretches.find(({ from }) => from === line).reason).toMatch(/^AC-9 names/);
  });

  it('takes, of the criteria that state one limit, that which is about this code', async () => {
    const criteria = ['AC-1 — A letter must be at most 5000 grams.', 'AC-2 — A parcel must be at most 5000 grams.'];
    const stretches = classifyUncovered(await examined(PROJECT, { run: {}, criteria }));
    expect(stretches.find(({ from }) => from === 7).reason).toMatch(/^AC-2 names/);
  });

  it.each([{}, { run: { scope: 'related' } }])('says nothing without a full run: %j', async (options) => {
    expect(await kindsOf(options)).toEqual([]);
  });

  it('counts a line that any suite ran', async () => {
    const examination = await examined(PROJECT, { run: {} });
    const files = [{ file: 'locker.ts', covered: [4, 7, 10, 13, 15], uncovered: [17] }];
    examination.run.suites.push({ status: 'passed', coverage: { files } });
    expect(classifyUncovered(examination).map(({ from }) => from)).toEqual([20]);
  });
});

// TST-50
checks(uncoveredBehaviour, {
  fires: [
    ["a criterion's words", PROJECT, 'medium locker.ts:13 AC-1', { run: {}, criteria: [`AC-1 — ${INSURED}`] }],
    [
      "a criterion's limit",
      PROJECT,
      'medium locker.ts:7',
      { run: {}, criteria: ['AC-1 — Anything over 5000 grams is refused.'] },
    ],
    ['a risk', PROJECT, 'medium locker.ts:13 the risk', { run: {}, risks: [INSURED] }],
    ['a failed run, mildly', PROJECT, 'low locker.ts:13', { run: { status: 'failed' }, risks: [INSURED] }],
  ],
  silent: [
    ['lines that nothing names', PROJECT, { run: {} }],
    [
      'a criterion about the rest of the function',
      PROJECT,
      { run: {}, criteria: ['AC-1 — The charge for a parcel is 4.'] },
    ],
    [
      'a criterion of a later slice',
      PROJECT,
      { run: {}, criteria: [`AC-1 — ${INSURED}`], later: new Map([['AC-1', 'S2']]) },
    ],
  ],
});
