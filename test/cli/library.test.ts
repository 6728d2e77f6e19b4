import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { Language, Parser } from 'web-tree-sitter';
import { inPackage } from '../../src/base/paths.ts';
import { folderOf } from '../code/tree/project.ts';
import * as reviewing from './review/library.ts';
import { MET, shop, specOf, WRONG } from './support/shop.ts';
import { specproof } from './support/specproof.ts';

// Before the library is loaded, as in a program that parses code itself.
await Parser.init();
const ownGrammar = await Language.load(inPackage('grammars', 'javascript.wasm'));
const ownTree = new Parser().setLanguage(ownGrammar).parse('const a = 1;');

const library = await import(pathToFileURL(inPackage('dist', 'index.js')).href);

it('exports only what is promised', () => {
  expect(Object.keys(library).sort()).toEqual([
    'SpecproofError',
    'audit',
    'check',
    'checkFeatures',
    'openReview',
    'prove',
    'scoreChange',
    'verifyTests',
  ]);
});

it('gives what the CLI prints, with the same specproof.yaml', async () => {
  const root = shop([MET], { 'a.md': specOf(WRONG), 'specproof.yaml': 'specs: [a.md]' });
  const { gate: _, ...printed } = JSON.parse((await specproof(root, ['audit', '--json'])).stdout);
  const steps = new Set();
  expect(await library.audit(root, { cacheDir: folderOf(), onProgress: ({ step }) => steps.add(step) })).toEqual(
    printed,
  );
  expect([...steps]).toEqual(['indexing', 'judging']);
});

it('writes reports, and compares with them', async () => {
  const root = shop([MET, WRONG]);
  const options = { cacheDir: folderOf(), out: join(root, 'out') };
  await library.audit(root, options);
  const { delta } = await library.audit(root, { ...options, previous: options.out, defer: ['FR-2'] });
  expect(delta.otherChanges).toMatchObject([{ id: 'FR-2', before: 'incorrect', after: 'scoped-out' }]);
});

it("opens a review for a reader of one's own, who cannot sign off", async () => {
  const [root, cacheDir] = [reviewing.library(), folderOf()];
  const review = await library.openReview(root, { cacheDir });
  const { key } = review.questions().find(({ id }) => id === 'LIB-1');
  expect(review.packet(key).prompt).toContain('book.author.includes(words)');
  const answer = { key, by: 'mine', ...reviewing.MET };
  expect(review.submit({ ...answer, basis: 'sign-off' }).isAccepted).toBe(false);
  expect(review.submit(answer)).toMatchObject({ isAccepted: true });
  expect((await library.audit(root, { cacheDir })).criteria[0]).toMatchObject({ verdict: 'met', basis: 'model' });
});

it("parses in a program that has started its own web-tree-sitter, and leaves that one's trees whole", async () => {
  expect((await library.audit(shop([MET]), { cacheDir: folderOf() })).criteria).toMatchObject([{ verdict: 'met' }]);
  expect(ownTree.rootNode.firstChild.type).toBe('lexical_declaration');
});

it('rejects with its own error when it cannot run', async () => {
  await expect(library.audit(folderOf())).rejects.toBeInstanceOf(library.SpecproofError);
});

it.each([
  [undefined, {}, /^The root must be/],
  ['.', null, /^The options must be an object/],
  ['.', { specs: 'a.md' }, /^"specs" must be a list/],
  ['.', { specs: [{ path: 'a.md', kind: 'epic' }] }, /^An entry of "specs" must be a path/],
  ['.', { exclude: 'src' }, /^"exclude" must be a list/],
  ['.', { synonyms: ['a', 'b'] }, /^An entry of "synonyms" must be a list/],
  ['.', { spec: ['a.md'] }, /^"spec" is not an option. Write it as "specs".$/],
  ['.', { failUnder: 5 }, /The options are specs, /],
  ['.', { onProgress: true, cacheDir: 1 }, /"cacheDir" must be a path.\n"onProgress" must be a function/],
])('refuses the root %j with %j', async (root, options, message) => {
  const error = await library.audit(root, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(library.SpecproofError);
  expect(error.message).toMatch(message);
});
