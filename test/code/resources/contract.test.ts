import fc from 'fast-check';
import { expect, it } from 'vitest';
import { RESOURCE_READERS, UNKNOWN_FORMAT } from '../../../src/code/resources/index.ts';

const PIECES = `{ } [ ] ( ) : = , ; - " ' \\ # // /* */ -- <!-- --> <a> </a> <resources> "k" k 5 1e999 é😀 *k &k |
  <string_name="k"> msgid_"k" msgstr_"v" CREATE_TABLE_t NOT_NULL CHECK model_M_{ fn_f end`
  .split(/\s+/)
  .map((piece) => piece.replaceAll('_', ' '));
const texts = fc
  .array(fc.constantFrom(...PIECES, ' ', ' ', '\n', '\n', '\n  '), { maxLength: 40, size: 'max' })
  .map((pieces) => pieces.join(''));

it('has one reader for each name', () => {
  expect(new Set(RESOURCE_READERS.map(({ name }) => name)).size).toBe(RESOURCE_READERS.length);
});

it.each([...RESOURCE_READERS, UNKNOWN_FORMAT])('$name gives sound facts of any text', async (reader) => {
  const isSound = fc.asyncProperty(texts, async (text) => {
    const { facts, comments } = await reader.read('a', text);
    const { definitions, lineCount } = facts.outline;
    const sites = [...definitions, ...facts.details.texts, ...facts.details.constraints];
    expect(sites.filter(({ from, to }) => from < 1 || to < from || to > lineCount)).toEqual([]);
    expect(sites.filter(({ owner, parent }) => !definitions[owner ?? parent ?? 0])).toEqual([]);
    expect(comments.filter(({ start, end }, at) => start < (comments[at - 1]?.end ?? 0) || end > text.length)).toEqual(
      [],
    );
    expect(JSON.parse(JSON.stringify(facts))).toEqual(facts);
  });
  await fc.assert(isSound, { seed: 1, numRuns: 60 });
});
