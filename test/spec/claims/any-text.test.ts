import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findAmounts } from '../../../src/spec/claims/amounts.ts';
import { clausesOf } from '../../../src/spec/claims/index.ts';
import { criterionOf } from '../../support/audit.ts';

const SETTINGS = { seed: 12, numRuns: 300 };
const PIECES =
  `When|the|user|must|not|reject|at most|between|and|or|5|1,000|2.5|MB|minutes|$|%|404|returns|GET|/a/{id}|"|'|\`
|(|)|,|.|;|:|status|OPEN|one of|empty|sorted by|redirect to|page|constructor|__proto__|¦|😀|é|=|→`.split(/\n?\|/);
const text = fc.oneof(
  fc.string({ unit: 'binary' }).map((one) => one.replaceAll('\n', ' ')),
  fc.array(fc.constantFrom(...PIECES), { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(' ')),
  fc.array(fc.constantFrom(' ', ...PIECES), { maxLength: 30, size: 'max' }).map((pieces) => pieces.join('')),
);

function expectSoundClauses(written) {
  for (const clause of clausesOf(criterionOf(written))) {
    expect(written).toContain(clause.text);
    const quantities = clause.claims.filter(({ kind }) => kind === 'quantity');
    expect(quantities.filter(({ value }) => !Number.isFinite(value))).toEqual([]);
    const quoted = clause.claims.filter(({ kind }) => kind === 'route' || kind === 'status');
    expect(quoted.filter(({ wording }) => !clause.text.includes(wording))).toEqual([]);
  }
}

it('takes clauses and claims from the text itself', () => {
  fc.assert(fc.property(text, expectSoundClauses), SETTINGS);
});

it('finds amounts in order, inside the text and apart', () => {
  const property = fc.property(text, (written) => {
    const offsets = [0, ...findAmounts(written).flatMap(({ start, end }) => [start, end]), written.length];
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
  });
  fc.assert(property, SETTINGS);
});

it.each(['a', 'word ', '"', '(', '9', 'It must return 404. '])('reads 20,000 characters of %j', (piece) => {
  expectSoundClauses(`It must ${piece.repeat(20_000 / piece.length)}`);
});
