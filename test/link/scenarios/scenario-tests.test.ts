import { join } from 'node:path';
import { expect, it } from 'vitest';
import { audit, verifyTests } from '../../../src/index.ts';
import { folderOf, writeFiles } from '../../code/tree/project.ts';
import { CUCUMBER, stepsFile } from '../../support/features.ts';

const SPEC =
  '# Requirements\n\n- FR-001: The cart shall show its total.\n- FR-002: The buyer shall be able to pay by card.\n';
const scenario = (tags, step = 'a cart') => `Feature: Cart\n${tags}\nScenario: Seeing the total\nGiven ${step}\n`;

function project(files) {
  return folderOf({
    'package.json': CUCUMBER,
    'docs/requirements.md': SPEC,
    'src/cart.js': 'export const total = (items) => items.length;',
    'features/steps/cart.js': stepsFile('a cart', '{int} items'),
    ...files,
  });
}

const mapping = async (root, options = { static: true }) =>
  (await verifyTests(root, { cacheDir: folderOf(), ...options })).mapping;
const proofs = async (root, options) =>
  (await audit(root, { cacheDir: folderOf(), ...options })).criteria.map(({ proof }) => proof);

it.each(['@FR-001', '@fr-001', '@smoke @req:FR_1'])('counts a scenario tagged %s as a test', async (tags) => {
  const root = project({ 'features/cart.feature': scenario(tags) });
  expect(await mapping(root)).toMatchObject([
    {
      state: 'covered',
      tests: [{ name: 'Cart > Seeing the total', file: 'features/cart.feature', line: 3, by: 'id' }],
    },
    { state: 'gap' },
  ]);
  expect(await proofs(root)).toEqual(['tested', 'untested']);
});

it.each([
  [{ 'features/cart.feature': scenario('@FR-001', 'a basket') }, /has an undefined step on line 4/, 'untested'],
  [{ 'features/cart.feature': scenario('@FR-001 @skip') }, /is skipped/, 'untested'],
  [
    { 'features/cart.feature': scenario('@FR-001 @wip'), 'cucumber.json': '{"default": {"tags": "not @wip"}}' },
    /left out/,
    'untested',
  ],
  [{ 'features/cart.feature': 'Feature: Cart\n@FR-001\nScenario: Later\n' }, /runs no step/, 'untested'],
  [
    { 'features/cart.feature': scenario('@FR-001'), 'features/steps/more.js': stepsFile('a {word}') },
    /ambiguous/,
    'untested',
  ],
  [
    {
      'features/cart.feature': scenario('@FR-001', 'x'),
      'features/steps/more.js': `${stepsFile()}\nGiven(process.argv[2], () => {});`,
    },
    /could not be resolved/,
    'unknown',
  ],
])('takes a scenario that cannot run for no proof: %#', async (files, note, proof) => {
  const root = project(files);
  expect((await mapping(root))[0]).toMatchObject({ state: 'gap', note: expect.stringMatching(note) });
  expect((await proofs(root))[0]).toBe(proof);
});

it('judges the rows of tagged Examples by themselves', async () => {
  const feature =
    'Feature: Cart\nScenario Outline: Items\nGiven <n> items\n@FR-001\nExamples:\n| n |\n| 1 |\n@FR-002\nExamples:\n| n |\n| few |\n';
  expect(await proofs(project({ 'features/cart.feature': feature }))).toEqual(['tested', 'untested']);
});

it('gives an ID that two specs share to the one that the scenario is about, or to none', async () => {
  const other = { 'docs/specs/van.md': '# Requirements\n\n- FR-001: The van shall report its position.\n' };
  const tested = async (feature) =>
    (await mapping(project({ ...other, 'features/a.feature': feature })))
      .filter(({ state }) => state === 'covered')
      .map(({ text }) => text);
  expect(await tested(scenario('@FR-001'))).toEqual([expect.stringContaining('cart')]);
  expect(await tested('Feature: Items\n@FR-001\nScenario: Two\nGiven 2 items')).toEqual([]);
});

it('takes a scenario for the test of the criterion that it states', async () => {
  const root = project({
    'features/cart.feature':
      'Feature: Cart\nScenario: A\nGiven a cart\nThen 0 items\nScenario: B\nGiven a cart\nThen no items\n',
  });
  expect(await proofs(root, { specs: [join(root, 'features')] })).toEqual(['tested', 'untested']);
});

it('works where features are the only tests, and lie among the documents', async () => {
  const root = folderOf({
    'docs/requirements.md': SPEC,
    'src/cart.js': 'export const a = 1;',
    'docs/cart.feature': scenario('@FR-001'),
  });
  const { inventory, mapping: rows } = await verifyTests(root, { static: true, cacheDir: folderOf() });
  expect(inventory.featureFiles).toBe(1);
  expect(rows[0].note).toMatch(/undefined step/);
});

it('recalls no audit from before a feature file changed', async () => {
  const [root, cacheDir] = [project({ 'features/cart.feature': scenario('@FR-001') }), folderOf()];
  expect(await proofs(root, { cacheDir })).toEqual(['tested', 'untested']);
  writeFiles(root, { 'features/cart.feature': scenario('@FR-002') });
  expect(await proofs(root, { cacheDir })).toEqual(['untested', 'tested']);
});

it.each([
  ['classname="Cart" name="Seeing the total"', '<failure message="no"/>', 'failing'],
  ['classname="features.cart.Cart" name="Seeing the total -- @1.1 "', '<failure message="no"/>', 'failing'],
  ['classname="Specs.CartFeature" name="SeeingTheTotal"', '<skipped/>', 'untested'],
  ['classname="Cart" name="Seeing the total twice"', '<failure message="no"/>', 'tested'],
  ['classname="Cart" name="A rule - Seeing the total - Small - #1.2"', '<failure message="no"/>', 'failing'],
  ['classname="shop" name="TestFeatures/Seeing_the_total#01"', '<failure message="no"/>', 'failing'],
  ['classname="Van" name="Seeing the total"', '<failure message="no"/>', 'tested'],
])('reads the result %s', async (attributes, body, proof) => {
  const junit = `<testsuite name="all" tests="1"><testcase ${attributes}>${body}</testcase></testsuite>`;
  const root = project({ 'features/cart.feature': scenario('@FR-001'), 'junit.xml': junit });
  expect((await proofs(root, { results: [join(root, 'junit.xml')] }))[0]).toBe(proof);
});
