import { readdirSync, readFileSync, renameSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../../../src/base/limits.ts';
import { versionOf } from '../../../src/code/indexing/cache/build-version.ts';
import { hashFiles } from '../../../src/code/indexing/cache/content-hashes.ts';
import { defaultCacheDir, openStore } from '../../../src/code/indexing/cache/store.ts';
import { openTree } from '../../../src/code/indexing/read-tree.ts';
import { folderOf, read, writeFiles } from '../tree/project.ts';

const FILES = { 'a.ts': 'const SIZE = 5;\n', 'b.yaml': 'size: 5\n', 'c.ts': '// @generated\n', 'a.test.ts': '' };
const DAY = 24 * 60 * 60 * 1000;

async function countParsed(root, cacheDir) {
  let parsed = 0;
  const tree = await read(root, { cacheDir, onProgress: ({ done }) => (parsed = done) });
  return { tree, parsed };
}

afterEach(() => vi.useRealTimers());

describe('cached facts', () => {
  it('are the same cold and warm, and only changed content is parsed again', async () => {
    const [root, cacheDir] = [folderOf(FILES), folderOf()];
    const cold = await countParsed(root, cacheDir);
    expect(cold.parsed).toBe(3);
    expect(await countParsed(root, cacheDir)).toEqual({ tree: cold.tree, parsed: 0 });
    writeFiles(root, { 'a.ts': 'const SIZE = 6;\n' });
    expect(await countParsed(root, cacheDir)).toEqual({ tree: await read(root), parsed: 1 });
    writeFiles(root, FILES);
    expect(await countParsed(root, cacheDir)).toEqual({ tree: cold.tree, parsed: 0 });
  });

  it.each([
    ['emptied', (file) => truncateSync(file, 0)],
    ['cut short', (file) => truncateSync(file, 60)],
    ['altered', (file) => writeFileSync(file, readFileSync(file, 'utf8').replaceAll('"value":5', '"value":7'))],
  ])('are made again when the cache is %s', async (_, damage) => {
    const [root, cacheDir] = [folderOf(FILES), folderOf()];
    const cold = await countParsed(root, cacheDir);
    for (const name of readdirSync(cacheDir)) damage(join(cacheDir, name));
    expect(await countParsed(root, cacheDir)).toEqual(cold);
    expect((await countParsed(root, cacheDir)).parsed).toBe(0);
  });

  it('are done without when the cache cannot be written', async () => {
    const root = folderOf(FILES);
    expect(await read(root, { cacheDir: join(root, 'a.ts', 'cache') })).toEqual(await read(root));
  });

  it.each(['cache', '.cache/specproof'])('may lie in the project, under %s', async (folder) => {
    const root = folderOf(FILES);
    const cold = await read(root, { cacheDir: join(root, folder) });
    expect(await read(root, { cacheDir: join(root, folder) })).toEqual(cold);
  });
});

describe('the fingerprint', () => {
  it('follows content and paths, and not where the tree lies', async () => {
    const [root, cacheDir] = [folderOf(FILES), folderOf()];
    const fingerprint = () => openTree(root, { cacheDir }).fingerprint;
    const first = fingerprint();
    expect((await read(folderOf(FILES))).fingerprint).toBe(first);
    writeFiles(root, { 'a.test.ts': 'changed', '.specproof/judgements.json': '{}' });
    expect(fingerprint()).toBe(first);
    writeFiles(root, { 'a.ts': 'const SIZE = 6;\n' });
    const edited = fingerprint();
    renameSync(join(root, 'a.ts'), join(root, 'a1.ts'));
    expect(new Set([first, edited, fingerprint()]).size).toBe(3);
  });

  it('keys remembered results', async () => {
    const [root, cacheDir] = [folderOf(FILES), folderOf()];
    const tree = openTree(root, { cacheDir });
    tree.remember('audit', 'résultat', await tree.read());
    expect(openTree(root, { cacheDir }).recall('audit')).toBe('résultat');
    expect(openTree(root, { cacheDir }).recall('other')).toBeUndefined();
    expect(openTree(root, { cacheDir, exclude: ['a.ts'] }).recall('audit')).toBeUndefined();
  });

  it('keys no result from a file that changed while the tree was open', async () => {
    const [root, cacheDir] = [folderOf(FILES), folderOf()];
    const tree = openTree(root, { cacheDir });
    writeFiles(root, { 'a.ts': 'const SIZE = 6;\n' });
    tree.remember('audit', 'of the edit', await tree.read());
    writeFiles(root, FILES);
    expect(openTree(root, { cacheDir }).recall('audit')).toBeUndefined();
    expect(await read(root, { cacheDir })).toEqual(await read(root));
  });
});

describe('hashing files', () => {
  function setUp() {
    const [root, store, reader] = [folderOf(FILES), openStore(folderOf(), '1'), vi.fn(readFileSync)];
    utimesSync(join(root, 'a.ts'), 1000, 1000);
    return { root, reader, hash: () => hashFiles(store, 'key', root, ['a.ts'], reader).files[0].hash };
  }

  it('trusts no stamp that is recent enough to be shared with a later edit', () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const { reader, hash } = setUp();
    expect(hash()).toBe(hash());
    expect(reader).toHaveBeenCalledTimes(2);
  });

  it('reads a settled file once, and again after an edit that keeps its size and time', () => {
    const { root, reader, hash } = setUp();
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + DAY });
    const first = hash();
    expect(hash()).toBe(first);
    expect(reader).toHaveBeenCalledTimes(1);
    writeFiles(root, { 'new.ts': 'const SIZE = 6;\n' });
    utimesSync(join(root, 'new.ts'), 1000, 1000);
    renameSync(join(root, 'new.ts'), join(root, 'a.ts'));
    expect(hash()).not.toBe(first);
  });
});

describe("a build's version", () => {
  it.each([
    ['src/code/reader.ts', true],
    ['dist/chunk.js', true],
    ['grammars/go.wasm', true],
    ['src/judge/rule.ts', false],
  ])('changes with %s; that of its facts too: %s', (path, changesFacts) => {
    const [root, cacheDir] = [folderOf({ [path]: 'one' }), folderOf()];
    const before = versionOf(cacheDir, root, [join(root, path)]);
    writeFiles(root, { [path]: 'two' });
    const after = versionOf(cacheDir, root, [join(root, path)]);
    expect(after.program).not.toBe(before.program);
    expect(after.facts !== before.facts).toBe(changesFacts);
  });
});

describe('the store', () => {
  it('reads nothing of another version, and writes over it', () => {
    const folder = folderOf();
    openStore(folder, 'old').write('key', [Buffer.from('stale')]);
    const store = openStore(folder, 'new');
    expect(store.read('key')).toBeUndefined();
    store.write('key', [Buffer.from('fr'), Buffer.from('esh')]);
    expect(String(store.read('key'))).toBe('fresh');
    expect(readdirSync(folder)).toHaveLength(1);
  });

  it('drops entries that are old, too large or too many, and no other file', () => {
    const many = Array.from({ length: LIMITS.cacheEntries }, (_, at) => `${at}.specproof-cache`);
    const ages = { 'notes.txt': 99, 'old.specproof-cache': LIMITS.cacheDays + 1, 'large.specproof-cache': 1 };
    const folder = folderOf(Object.fromEntries(Object.keys(ages).map((name) => [name, ''])));
    const age = (name, days) => utimesSync(join(folder, name), new Date(), new Date(Date.now() - days * DAY));
    const store = openStore(folder, '1');
    truncateSync(join(folder, 'large.specproof-cache'), LIMITS.cacheBytes);
    for (const [name, days] of Object.entries(ages)) age(name, days);
    store.write('first', [Buffer.from('1')]);
    expect(readdirSync(folder).filter((name) => name in ages)).toEqual(['notes.txt']);
    writeFiles(folder, Object.fromEntries(many.map((name) => [name, ''])));
    for (const name of many) age(name, 1);
    store.write('second', [Buffer.from('2')]);
    expect(readdirSync(folder)).toHaveLength(LIMITS.cacheEntries + 1);
    expect([store.read('first'), store.read('second')].map(String)).toEqual(['1', '2']);
  });

  it.each([
    [{ SPECPROOF_CACHE_DIR: '/moved', XDG_CACHE_HOME: '/xdg' }, 'linux', /^\/moved$/],
    [{ XDG_CACHE_HOME: '/xdg' }, 'linux', /^\/xdg\/specproof$/],
    [{ XDG_CACHE_HOME: 'relative' }, 'linux', /\/\.cache\/specproof$/],
    [{}, 'darwin', /\/Library\/Caches\/specproof$/],
  ])('lies where %o says on %s', (env, platform, expected) => {
    expect(defaultCacheDir(env, platform)).toMatch(expected);
  });
});
