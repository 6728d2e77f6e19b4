import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openTree } from '../../../src/code/indexing/read-tree.ts';
import { openSnapshot } from '../../../src/code/snapshot/snapshot.ts';
import { listFiles } from '../../../src/code/tree/list-files.ts';
import { folderOf } from '../tree/project.ts';

/** A file's content is its ID. One whose content is `absent` is not given. */
function source(cacheDir = folderOf(), name = 'shop') {
  const asked = [];
  const repository = {
    name,
    async *read(_commit, entries) {
      asked.push(...entries.map(({ path }) => path));
      for (const entry of entries) if (entry.id !== 'absent') yield { entry, bytes: Buffer.from(entry.id) };
    },
  };
  function open(root = '.') {
    const snapshot = openSnapshot(repository, root, cacheDir);
    const entryOf = ([path, id]) => ({ path, id, kind: id === 'link' || id === 'submodule' ? id : 'file' });
    return {
      ...snapshot,
      moveTo: (files, unlisted = []) => snapshot.moveTo('c', { entries: Object.entries(files).map(entryOf), unlisted }),
      held: () => readdirSync(snapshot.folder, { recursive: true }).sort(),
    };
  }
  return { cacheDir, asked, open };
}

it('fetches only what differs, also in a later run, and turns a file into a folder', async () => {
  const { asked, open } = source();
  const first = open();
  await first.moveTo({ 'a.js': '1', 'b.js': '1', c: '1', 'old/deep/d.js': '1' });
  first.close();
  const second = open();
  await second.moveTo({ 'a.js': '1', 'b.js': '2', 'c/e.js': '1' });
  expect(asked.slice(4)).toEqual(['b.js', 'c/e.js']);
  expect(second.held()).toEqual(['a.js', 'b.js', 'c', join('c', 'e.js')]);
  expect(readFileSync(join(second.folder, 'b.js'), 'utf8')).toBe('2');
});

it('gives each run at one time a folder of its own, and none that a run died in', () => {
  const { open } = source();
  const [first, second] = [open(), open()];
  second.close();
  expect(first.folder).not.toBe(second.folder);
  expect(open().folder).toBe(second.folder);
  expect([first.folder, second.folder]).not.toContain(open().folder);
});

it('restores files that were removed or cut short meanwhile', async () => {
  const { open } = source();
  const [first, files] = [open(), { 'a.js': 'one', 'b.js': 'two' }];
  await first.moveTo(files);
  first.close();
  rmSync(join(first.folder, 'a.js'));
  writeFileSync(join(first.folder, 'b.js'), '');
  await open().moveTo(files);
  expect(Object.keys(files).map((name) => readFileSync(join(first.folder, name), 'utf8'))).toEqual(['one', 'two']);
});

it('writes no link, no secret, no judgement and nothing outside its folder', async () => {
  const { cacheDir, asked, open } = source();
  const snapshot = open();
  const unsafe = ['../../../out.js', '.git/config', `${'n'.repeat(300)}.js`];
  const files = { out: 'link', '.env': 'KEY=1', 'a.png': '1', '.specproof/judgements/a.json': '{}' };
  const unseen = await snapshot.moveTo({ ...files, ...Object.fromEntries(unsafe.map((path) => [path, '1'])) });
  expect(snapshot.held()).toEqual(['.env', 'a.png']);
  expect(asked).toEqual(unsafe);
  expect(unseen.filter(({ isAbsent }) => isAbsent).map(({ file }) => file)).toEqual(unsafe);
  expect(existsSync(join(cacheDir, 'out.js'))).toBe(false);
});

it('reports as unseen only what would have been read', async () => {
  const { cacheDir, open } = source();
  const snapshot = open('api');
  const files = {
    'api/a.js': 'run();',
    'api/big.js': 'absent',
    'api/model.py': 'version https://git-lfs.github.com/spec/v1',
    'api/auth': 'submodule',
    'api/vendor/library': 'submodule',
    'api/docs/big.md': 'absent',
    'api/logo.png': '1',
    'web/big.js': 'absent',
  };
  const unseen = await snapshot.moveTo(files, ['api/huge', 'web']);
  const { skipped } = await openTree(snapshot.folder, { cacheDir, copyOf: { project: 'shop', unseen } }).read();
  expect(skipped.map(({ file, reason, hidesSource }) => hidesSource && `${file}: ${reason}`)).toEqual([
    'auth/…: a submodule',
    'big.js: too large, or not given by its source',
    'huge/…: too large to list',
    'model.py: kept in Git LFS',
  ]);
});

it('keeps twenty folders, none of which a project that holds the cache takes for its own', async () => {
  const cacheDir = folderOf();
  for (let at = 0; at < 23; at++) {
    const snapshot = source(cacheDir, `shop ${at}`).open();
    await snapshot.moveTo({ 'a.js': '1' });
    snapshot.close();
  }
  expect(readdirSync(join(cacheDir, 'commits')).filter((name) => name !== '.gitignore')).toHaveLength(20);
  expect(listFiles(cacheDir).files).toEqual([]);
});

it('names the variable if the cache cannot be written', () => {
  expect(() => source(join(folderOf({ file: '' }), 'file')).open()).toThrow('SPECPROOF_CACHE_DIR');
});
