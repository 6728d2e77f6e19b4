import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distinctPlaces } from '../../src/base/span.ts';
import { codeFrame } from '../../src/report/code-frame.ts';
import { explanation } from '../../src/report/explanation.ts';
import { toJson } from '../../src/report/json.ts';
import { render } from '../../src/report/lines.ts';
import { criterionOf, reportOf, span, viewOf } from './sample.ts';

const CONTROL = /(?!\n)[\p{Cc}\u2028\u202e\u2066]/u;
const anyText = fc.string({ unit: fc.constantFrom(...'a é😀\n\r\t\0\u0007\u001b\u007f\u009b\u2028\u202e\u2066') });

it('lets no control through, in whichever field it stands', () => {
  const property = fc.property(anyText, fc.constantFrom('missing', 'undetermined', 'met'), (text, verdict) => {
    const place = span(text, 1);
    const check = { kind: text, clause: text, expected: text, found: text, note: text, outcome: 'absent' };
    const criterion = criterionOf(text, verdict, {
      text,
      source: place,
      parent: { title: text },
      evidence: [place],
      leads: [place],
      checks: [{ ...check, evidence: [place] }],
      chain: [{ ...place, name: `f${text}` }],
      searches: [{ strategy: 'names', lookedFor: [text], hits: 1, nearest: [place] }],
    });
    const view = viewOf(text);
    const inventory = { skipped: [{ file: text, reason: text }], partlyParsed: [text] };
    expect(reportOf([criterion], { view, inventory })).not.toMatch(CONTROL);
    expect(render(explanation(criterion, view), false)).not.toMatch(CONTROL);
    expect(toJson(criterion)).not.toMatch(CONTROL);
    expect(JSON.parse(toJson(criterion))).toEqual(criterion);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

it("keeps a file's name from starting a line of its own", () => {
  expect(render([['a.ts\n  gate  passed']], false)).toBe('a.ts   gate  passed\n');
});

describe('a code frame', () => {
  const frame = (code, from, to, width = 80) => render(codeFrame(span('a', from, to), width, viewOf(code)), false);

  it('drops the shared indentation and blank neighbours', () => {
    expect(frame('\n\t\tif (a)\n\t\t\tb();', 2)).toBe('a:2\n> 2 | if (a)\n  3 |     b();\n');
  });

  it('cuts a long span', () => {
    expect(frame('x\n'.repeat(30), 5, 25)).toMatch(/^a:5-25\n {3}4 \| x\n> {2}5 .*> 10 \| x\n {5}\| \.\.\.\n$/s);
  });

  it('cuts a long line between characters', () => {
    expect(frame('😀'.repeat(50), 1, 1, 12)).toBe('a:1\n> 1 | 😀😀😀...\n');
  });

  it('gives only the place in a file that is gone', () => {
    expect(frame('', 7, 40)).toBe('a:7-40\n');
  });

  it('is not repeated for a span inside or around an earlier one', () => {
    const spans = [span('a', 3), span('a', 2, 4), span('b', 3), span('a', 9)];
    expect(distinctPlaces(spans)).toEqual([spans[0], spans[2], spans[3]]);
  });
});
