import { expect, it } from 'vitest';
import { openTree } from '../../../src/code/indexing/read-tree.ts';
import { readTestTree } from '../../../src/code/testing/read-test-tree.ts';
import { folderOf } from '../tree/project.ts';

const TEST = "it('a', () => {});";
const PROJECT = {
  'package.json': '{}',
  'specs/cart.spec.js': TEST,
  'src/BloodTest.java': 'class BloodTest {}',
  'src/Button.stories.tsx': '',
  'src/cart.test.ts': TEST,
  'src/cart.ts': 'export const size = 1;',
  'src/test_cart.py': 'def test_a(): pass',
  'test/helpers/make.ts': 'export const make = () => 1;',
  'test/node_modules/a/a.test.js': TEST,
  'test/rows.json': '[]',
  'test/testdata/a_test.go': 'package a',
};
const pathsOf = (files) => files.map(({ path }) => path);

it('reads test code beside the same source as an audit', async () => {
  const [root, cacheDir] = [folderOf(PROJECT), folderOf()];
  const { files, testFiles } = await readTestTree(root, { cacheDir });
  expect(pathsOf(testFiles)).toEqual([
    'specs/cart.spec.js',
    'src/cart.test.ts',
    'src/test_cart.py',
    'test/helpers/make.ts',
  ]);
  expect(pathsOf(files)).toEqual(pathsOf((await openTree(root, { cacheDir }).read()).files));
});

it('keeps the tests in the cache while an audit uses it', async () => {
  const [root, cacheDir] = [folderOf(PROJECT), folderOf()];
  await readTestTree(root, { cacheDir });
  await openTree(root, { cacheDir }).read();
  const parsed = [];
  await readTestTree(root, { cacheDir, onProgress: (progress) => parsed.push(progress) });
  expect(parsed).toEqual([]);
});
