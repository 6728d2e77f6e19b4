import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findSpecs } from '../../../src/spec/find/find-specs.ts';
import { folderWith } from '../support.ts';

const treeOf = (files: string[]) => folderWith(Object.fromEntries(files.map((file) => [file, ''])));

async function specsAmong(files: string[], folder?: string, exclude?: string[]) {
  const root = treeOf(files);
  const found = await findSpecs(root, { paths: folder ? [{ path: join(root, folder) }] : [], exclude });
  return found.filter(({ standing }) => standing === 'spec').map(({ file }) => file);
}

const SPECS = [
  '.kiro/specs/reviews/requirements.md',
  '_bmad-output/implementation-artifacts/1-2-sign-in.md',
  'api/openspec/specs/plans/spec.md',
  'docs/Shop User Stories.md',
  'docs/requirements.txt',
  'docs/stories/1.1.story.md',
  'qa/TestCases.md',
  'specs/001-tasks/spec.md',
  'specs/basket.md',
  '文档/需求.md',
];

const OTHERS = [
  '.bmad-core/tasks/create-story.md',
  '.github/ISSUE_TEMPLATE/user-story.md',
  '.kiro/specs/archive/hats/requirements.md',
  '.kiro/specs/reviews/design.md',
  '.kiro/specs/reviews/tasks.md',
  '.kiro/steering/requirements.md',
  '.specify/templates/spec-template.md',
  'api/openspec/changes/add-hats/specs/hats/spec.md',
  'api/openspec/project.md',
  'api/requirements-dev.txt',
  'docs/archive/SRS.md',
  'docs/prd-template.md',
  'docs/requirements-review.md',
  'docs/requirements-traceability.md',
  'node_modules/a/spec.md',
  'requirements.txt',
  'requirements/README.rst',
  'requirements/test.txt',
  'specs/001-tasks/checklists/requirements.md',
  'specs/001-tasks/contracts/api-spec.md',
  'specs/001-tasks/plan.md',
  'specs/001-tasks/research.md',
  'src/hats.spec.ts',
];

it('finds specs by their names and places, and none of what lies around them', async () => {
  expect(await specsAmong([...SPECS, ...OTHERS])).toEqual(SPECS);
});

it('honours .gitignore, except for the folders of Kiro and OpenSpec', async () => {
  const root = folderWith({ '.gitignore': '.kiro\ntmp', '.kiro/specs/a/requirements.md': '', 'tmp/SRS.md': '' });
  expect((await findSpecs(root)).map(({ file }) => file)).toEqual(['.kiro/specs/a/requirements.md']);
});

it.each([undefined, 'docs'])('leaves out what is excluded, searching %s', async (folder) => {
  expect(await specsAmong(['docs/BRD.md', 'docs/v1/BRD.md'], folder, ['docs/v1/'])).toEqual(['docs/BRD.md']);
});

it.each([
  ['specs/001-tasks', ['specs/001-tasks/spec.md']],
  ['.kiro', ['.kiro/specs/reviews/requirements.md']],
  ['api/openspec', ['api/openspec/specs/plans/spec.md']],
  ['api/openspec/changes/add-hats', ['api/openspec/changes/add-hats/specs/hats/spec.md']],
  ['docs/archive', ['docs/archive/SRS.md']],
])('searches the named folder %s', async (folder, expected) => {
  expect(await specsAmong([...SPECS, ...OTHERS], folder)).toEqual(expected);
});

it('takes all in a named folder where nothing is named as a spec', async () => {
  expect(await specsAmong(['wiki/basket.md', 'wiki/pay.txt'], 'wiki')).toEqual(['wiki/basket.md', 'wiki/pay.txt']);
});

it.each([
  ['a [1]/*', ['a [1]/one.md', 'a [1]/v2/two.md']],
  ['a [1]/*.md', ['a [1]/one.md']],
  ['**/t*.{md,txt}', ['a [1]/v2/two.md']],
  ['a [1]', ['a [1]/one.md', 'a [1]/v2/two.md']],
])('takes what the pattern %s matches, unless it is excluded', async (pattern, expected) => {
  const files = ['a [1]/one.md', 'a [1]/logo.png', 'a [1]/ten.md', 'a [1]/v2/two.md', 'node_modules/b/three.md'];
  expect(await specsAmong(files, pattern, ['ten.md'])).toEqual(expected);
});
