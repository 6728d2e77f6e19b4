import fc from 'fast-check';
import { expect, it } from 'vitest';
import { jsonPieces, toJson } from '../../src/report/json.ts';

it('reads back as what JSON.stringify writes', () => {
  const documents = fc.dictionary(fc.string(), fc.option(fc.jsonValue({ maxDepth: 2 }), { nil: undefined }));
  fc.assert(
    fc.property(documents, (document) => {
      expect(JSON.parse(toJson(document))).toEqual(JSON.parse(JSON.stringify(document)));
    }),
    { seed: 1 },
  );
});

it('gives the items of a list one at a time', () => {
  expect([...jsonPieces({ items: [{ a: 1 }, { a: 2 }] })]).toContain(',{"a":2}');
});
