import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LANGUAGES } from '../../../src/code/languages/index.ts';

const PIECES =
  `@A @B( ) ( " """ ' \\ \n \n@ { } [ , : ? .a f<Item>( class try #if $$ 1_0 val field = is if get( open ß 😀 // & > </ a=" import('a').B[]`.split(
    ' ',
  );

it.each(LANGUAGES.filter(({ patch }) => patch))('the patch for $name keeps every offset', ({ patch }) => {
  const source = fc
    .array(fc.constantFrom(...PIECES, ' ', ' ', '\r\n'), { maxLength: 40, size: 'max' })
    .map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(source, (text) => {
      expect(patch(text)).toHaveLength(text.length);
    }),
    { seed: 3, numRuns: 500 },
  );
});
