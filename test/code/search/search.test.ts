import fc from 'fast-check';
import { expect, test } from 'vitest';
import { citedIds } from '../../../src/code/search/citations.ts';
import { FIELD_BITS, invert } from '../../../src/code/search/inverted-index.ts';
import { highest, Scores } from '../../../src/code/search/scores.ts';
import { createSearch } from '../../../src/code/search/search.ts';
import { createLocator } from '../../../src/link/locate.ts';
import { createSynonyms } from '../../../src/link/synonyms.ts';
import { factsOf, indexOf } from '../../support/code.ts';
import { criterionOf } from '../../support/link.ts';

const recordsOf = (occurrences: Int32Array) => [...occurrences].map((one) => one >> FIELD_BITS);

const passagesOf = async (path, text) => (await factsOf(path, text)).outline.passages;

test('the index finds exactly the phrases that a scan finds', () => {
  const word = fc.constantFrom('a', 'b', 'ab', 'ü');
  const texts = fc.array(fc.array(word, { maxLength: 6 }));
  const property = fc.property(texts, fc.array(word, { minLength: 1, maxLength: 3 }), (lists, run) => {
    const scanned = lists.flatMap((words, position) =>
      words.flatMap((_, at) => (run.every((one, shift) => words[at + shift] === one) ? [position] : [])),
    );
    expect(recordsOf(invert(lists.map((words) => words.join(' '))).occurrencesOf(run.join(' ')))).toEqual(scanned);
  });
  fc.assert(property, { seed: 3 });
});

test('the index keeps every word of a large vocabulary apart', () => {
  const words = Array.from({ length: 5000 }, (_, at) => `w${at}`);
  const index = invert(words);
  expect(words.map((word) => recordsOf(index.occurrencesOf(word)))).toEqual(words.map((_, at) => [at]));
});

test('the highest values are those of a stable sort', () => {
  const property = fc.property(fc.array(fc.nat(5)), fc.integer({ min: 1, max: 8 }), (values, count) => {
    const sorted = [...values.keys()].filter((at) => values[at] > 0).sort((a, b) => values[b] - values[a]);
    expect(highest(new Float32Array(values), count)).toEqual(sorted.slice(0, count));
    const scores = new Scores(values.length);
    for (const [id, value] of [...values.entries()].reverse()) scores.add(id, value);
    expect(scores.best(count)).toEqual(sorted.slice(0, count));
  });
  fc.assert(property, { seed: 3 });
});

test('passages follow definitions, and cut long ones evenly', async () => {
  const text = `def short():\n    return 1\n\ndef long():\n${'    step()\n'.repeat(19)}`;
  expect(await passagesOf('a.py', text)).toMatchObject([
    { from: 1, to: 2, nameTerms: 'short' },
    { from: 4, to: 13, nameTerms: 'long' },
    { from: 14, to: 23, nameTerms: 'long' },
  ]);
});

test.each([
  ['a.ts', "import {\n  rake,\n} from 'rake';\nrun();", false],
  ['a.js', "const {\n  rake,\n} = require('x');\nrun();", false],
  ['a.go', 'package a\nimport (\n  "rake"\n)\nfunc run() {}', false],
  ['a.js', 'const {\n  rake,\n} = shed;', true],
  ['a.py', 'part = rake()', true],
  ['config.rb', 'use Rake::Limit', true],
  ['a.py', 'from x import (\nrake = 1', true],
])('imports are not searched, and look-alikes are: %s %j', async (path, text, isSearched) => {
  expect((await passagesOf(path, text)).some(({ terms }) => terms.includes('rake'))).toBe(isSearched);
});

test('comments and paths help to rank, but are not code', async () => {
  const search = createSearch(await indexOf({ 'shed/tools.ts': '// rake\nexport const hoe = f(250);' }));
  expect(['rake', 'shed', 'hoe', '250'].map((word) => search.passagesWith(word).length)).toEqual([0, 0, 1, 1]);
  expect([search.match('rake').passages.ids.length, search.match('shed').paths.ids.length]).toEqual([1, 1]);
});

test('gives the passages that share a line with a span', async () => {
  const search = createSearch(await indexOf({ 'a.py': 'def a():\n    f()\n\ndef b():\n    g()\n' }));
  const starts = (file, from, to) => search.passagesIn({ file, from, to }).map((passage) => passage.from);
  expect([starts('a.py', 2, 4), starts('a.py', 3, 3), starts('a.py', 5, 9), starts('b.py', 1, 9)]).toEqual([
    [1, 4],
    [],
    [4],
    [],
  ]);
});

test("searching and locating decode no file's details", async () => {
  const index = await indexOf({ 'a.ts': "export function rake() { throw new Error('Bed is dry'); }" });
  index.files[0].details = () => expect.unreachable();
  const criteria = [criterionOf('Raking shows "Bed is dry" on the garden page')];
  const locator = createLocator(index, createSearch(index), { synonyms: createSynonyms(), criteria });
  expect(locator.locate(criteria[0]).leads[0].strategies).toEqual(['names', 'text']);
});

test.each([
  ['FR-007, FR_7 and REQ-PAY-03', ['FR-7', 'REQ-PAY-3']],
  ['Requirements: 1.5, 2.10', ['1.5', '2.10']],
  ['since 1.5, in fr-7', []],
])('reads the IDs in %j', (text, ids) => {
  expect(citedIds(text)).toEqual(ids);
});
