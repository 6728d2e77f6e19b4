import fc from 'fast-check';
import { expect, it } from 'vitest';
import { attempt } from '../../../src/base/errors.ts';
import { padded, requiredLiterals, requiredWords } from '../../../src/link/steps/matching/literals.ts';

it.each([
  [/^The door is (\w+)$/, [' the door is ', ' ']],
  [/^(\d+) socks? (?:red|blue) (now)?/, [' ', ' sock', ' ', ' ']],
  [/a door|a lid/, []],
  [/(?!not )done\.[ab]\x41/, ['done.']],
  [/(?:the (?<part>big) drum)+/, ['the ', 'big', ' drum']],
])('finds the literal parts of %s', (regex, literals) => {
  expect(requiredLiterals(regex)).toEqual(literals);
});

it('never rules out a text that the regex matches', () => {
  const piece = fc.constantFrom(
    ...'a b A ab \\. \\s . [ab] [^a] ( (?: (?= (?! ) ) | ? * + {0,2} {2} +? ^ $ \\b \\1'.split(' '),
    ' ',
    ' ',
  );
  const text = fc.string({ unit: fc.constantFrom('a', 'b', 'A', ' ', '.'), maxLength: 6 });
  let matched = 0;
  fc.assert(
    fc.property(
      fc.array(piece, { maxLength: 7 }),
      fc.constantFrom('', 'i', 'm'),
      fc.array(text, { minLength: 30, maxLength: 30 }),
      (pieces, flags, texts) => {
        const regex = attempt(() => new RegExp(pieces.join(''), flags));
        for (const one of texts.filter((candidate) => regex?.test(candidate))) {
          matched++;
          const literals = requiredLiterals(regex);
          expect(literals.filter((literal) => !padded(one).includes(literal))).toEqual([]);
          expect(padded(one).split(' ')).toEqual(expect.arrayContaining(requiredWords(literals)));
        }
      },
    ),
    { seed: 4, numRuns: 3000 },
  );
  expect(matched).toBeGreaterThan(1000);
});
