/** Audits one small app for each platform. An app's first lines give its platform, its screens and each verdict. */
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PLATFORMS } from '../../src/base/config/platforms.ts';
import { inPackage } from '../../src/base/paths.ts';
import { buildIndex } from '../../src/code/build-index.ts';
import { openTree } from '../../src/code/indexing/read-tree.ts';
import { detectPlatforms } from '../../src/code/platforms/index.ts';
import { screensOf } from '../../src/judge/screens/index.ts';
import { audit } from '../../src/workflows/audit/audit.ts';
// `audit` loads this lazily, which would count against the first app's time.
import '../../src/workflows/audit/judge-tree.ts';
import { folderOf } from '../code/tree/project.ts';
import { readTxtar } from '../support/txtar.ts';

const FOLDER = inPackage('test', 'platforms', 'apps');
const APPS = readdirSync(FOLDER).map((name) => ({ name, ...readTxtar(`${FOLDER}/${name}`) }));

it('has an app for every platform', () => {
  const covered = new Set(APPS.map(({ lines }) => lines[0]));
  expect(covered).toEqual(new Set(PLATFORMS.map((platform) => `platform: ${platform}`)));
});

// AUD-12, AUD-25
it.each(APPS)('$name', async ({ files, lines }) => {
  const [root, options] = [folderOf(files), { cacheDir: folderOf() }];
  const [{ criteria }, tree] = [await audit(root, options), await openTree(root, options).read()];
  const screens = screensOf(buildIndex(tree.files)).map(({ name }) => name);
  const verdicts = criteria.map(({ id, verdict, evidence }) => {
    const cited = lines.find((line) => line.startsWith(`${id} `))?.split(' ')[2];
    return [id, verdict, ...(evidence.some(({ file }) => file.split('/').at(-1) === cited) ? [cited] : [])].join(' ');
  });
  expect([
    `platform: ${detectPlatforms(tree).map(({ platform }) => platform)}`,
    `screens: ${screens.sort().join(', ')}`.trim(),
    ...verdicts,
  ]).toEqual(lines);
});
