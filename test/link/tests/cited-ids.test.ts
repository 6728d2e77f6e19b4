import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createIdFinder } from '../../../src/link/tests/cited-ids.ts';

const IDS = 'AC-1 AC-2 AC-3 AC-4 AC-12 AC-4a FR-007 NFR-7 FR-PAY-01 US2.1 US3-AC7 lockers/1.2 lockers/1.3 lockers/5';
const finder = createIdFinder(IDS.split(' ').map((id) => ({ id })));
const idsIn = (text) => finder.citedIn(text).flatMap((spellings) => spellings.map(({ criterion }) => criterion.id));

describe('citedIn', () => {
  it.each([
    ['[AC-12] opens', 'AC-12'],
    ['AC-1: opens', 'AC-1'],
    ['AC-1 a door opens', 'AC-1'],
    ['test_ac_3_opens', 'AC-3'],
    ['test_ac_3_401_without_a_key', 'AC-3'],
    ['TestAC3Opens', 'AC-3'],
    ['ac3_opensTheDoor', 'AC-3'],
    ['@AC-02', 'AC-2'],
    ['AC-4a opens', 'AC-4a'],
    ['AC-3b opens', 'AC-3'],
    ['covers FR-7', 'FR-007'],
    ['NFR-007 is quick', 'NFR-7'],
    ['fr_pay_01', 'FR-PAY-01'],
    ['AC-1, AC-2', 'AC-1 AC-2'],
    ['(AC-1/2)', 'AC-1 AC-2'],
    ['AC-1..AC-3', 'AC-1 AC-2 AC-3'],
    ['AC-1, 3 doors open', 'AC-1'],
    ['**Validates: Requirements 1.2, 1.3**', 'lockers/1.2 lockers/1.3'],
    ['Requirements: 1.2 and 1.3', 'lockers/1.2 lockers/1.3'],
    ['Req 1 AC3', 'lockers/1.3'],
    ['lockers/5 opens', 'lockers/5'],
    ['US2-AS1: opens', 'US2.1'],
    ['Story 3 AC7', 'US3-AC7'],
  ])('finds in "%s" only %s', (text, ids) => {
    expect(idsIn(text).join(' ')).toBe(ids);
  });

  it.each(['AC-13', 'AC-1.5', 'MAC-1', 'TC-AC-1', 'gives us 2.1 litres', 'version 1.2', 'Requirement 1.25', 'req5'])(
    'finds none in "%s"',
    (text) => {
      expect(idsIn(text)).toEqual([]);
    },
  );

  it('finds an ID in brackets whatever stands around it', () => {
    const text = fc.string({ unit: fc.constantFrom(...'ACFR-_ .,/019az') });
    fc.assert(
      fc.property(text, text, (before, after) => {
        expect(idsIn(`${before} | [AC-12] | ${after}`)).toContain('AC-12');
      }),
      { seed: 7 },
    );
  });
});
