import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyGate } from '../../../src/workflows/audit/gate.ts';
import { countVerdicts, scoreOf } from '../../../src/workflows/audit/score.ts';

const NONE = countVerdicts([]);

describe('the score', () => {
  it.each([
    [{}, 0, 0],
    [{ met: 3 }, 100, 100],
    [{ undetermined: 2 }, 0, 100],
    [{ met: 2, missing: 1 }, 66.6, 66.6],
    [{ met: 1, undetermined: 1, partial: 1, incorrect: 1, conflicted: 1 }, 20, 40],
    [{ met: 1, 'scoped-out': 9 }, 100, 100],
    [{ 'scoped-out': 2 }, 0, 0],
    [{ met: 9999, missing: 1 }, 99.9, 99.9],
    [{ met: 29, missing: 71 }, 29, 29],
  ])('of %j is %d to %d', (counts, low, high) => {
    expect(scoreOf({ ...NONE, ...counts })).toEqual({ low, high });
  });

  it('is an ordered range that starts at 100 only if all in scope are met', () => {
    const verdicts = fc.array(fc.constantFrom(...Object.keys(NONE)), { maxLength: 40 });
    const property = fc.property(verdicts, (all) => {
      const { low, high } = scoreOf(countVerdicts(all.map((verdict) => ({ verdict }))));
      const inScope = all.filter((verdict) => verdict !== 'scoped-out');
      expect(0 <= low && low <= high && high <= 100).toBe(true);
      expect(low === 100).toBe(inScope.length > 0 && inScope.every((verdict) => verdict === 'met'));
      expect(low < high).toBe(all.includes('undetermined'));
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  });
});

describe('the gate', () => {
  it.each([
    [{ met: 1, undetermined: 1 }, {}, true],
    [{ met: 1, partial: 1 }, {}, false],
    [{ met: 1, conflicted: 1 }, {}, false],
    [{ met: 1, undetermined: 1 }, { failOn: 'undetermined' }, false],
    [{ met: 1, missing: 1 }, { failOn: 'undetermined' }, false],
    [{ met: 1, missing: 1 }, { failUnder: 50 }, true],
    [{ met: 3, missing: 13 }, { failUnder: 18.75 }, true],
    [{ met: 3, missing: 13 }, { failUnder: 18.751 }, false],
    [{ met: 29, missing: 71 }, { failUnder: 29 }, true],
    [{ met: 2, missing: 1 }, { failUnder: 66.66 }, true],
    [{ met: 1, undetermined: 1 }, { failUnder: 50.1 }, false],
    [{ met: 1, missing: 1 }, { failUnder: 50, failOn: 'gap' }, false],
  ])('on %j with %j passes: %s', (some, settings, passed) => {
    const counts = { ...NONE, ...some };
    expect(applyGate({ counts, score: scoreOf(counts) }, settings).passed).toBe(passed);
  });
});
