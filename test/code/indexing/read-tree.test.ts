import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../src/base/limits.ts';
import { openTree } from '../../../src/code/indexing/read-tree.ts';
import { factsOf } from '../../support/code.ts';
import { folderOf, read } from '../tree/project.ts';

const SOURCE = "export const GREETING = 'Café €5';\nexport function greet() {\n  return GREETING;\n}\n";
const oversized = (line) => line.repeat(Math.ceil(LIMITS.sourceFileBytes / line.length) + 1);

describe('reading a tree', () => {
  it('gives the facts of each file, sorted by path', async () => {
    const { files } = await read(folderOf({ 'src/b.ts': SOURCE, 'a.json': '{"size": 5}' }));
    expect(files).toEqual([
      { path: 'a.json', ...(await factsOf('a.json', '{"size": 5}')) },
      { path: 'src/b.ts', ...(await factsOf('src/b.ts', SOURCE)) },
    ]);
  });

  it('shares the facts of the files that two copies have in common, and no others', async () => {
    const options = { cacheDir: folderOf(), copyOf: { project: 'shop', unseen: [], loaded: new Map() } };
    const factsAt = (b) => openTree(folderOf({ 'a.ts': SOURCE, 'b.ts': b }), options).read();
    const [base, head] = [await factsAt('export const OLD = 1;'), await factsAt('export const NEW = 2;')];
    expect(head.files[0].outline).toBe(base.files[0].outline);
    expect(head.files[1].outline.definitions.at(-1).name).toBe('NEW');
  });

  it.each([
    ['a byte-order mark and CRLF', `\uFEFF${SOURCE.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\uFEFF${SOURCE}`, 'utf16le')],
    ['Windows-1252', Buffer.from(SOURCE.replace('€', '\x80'), 'latin1')],
  ])('reads %s as a clean file', async (_, content) => {
    const { files } = await read(folderOf({ 'a.ts': content }));
    expect(files).toEqual([{ path: 'a.ts', ...(await factsOf('a.ts', SOURCE)) }]);
  });

  it('reads odd names, also from the cache', async () => {
    const names = [' a b.ts', '-x.ts', '.../a.ts', '__proto__/constructor', 'a\\b.ts', 'line\nbreak.ts', '注文/😀.ts'];
    const [root, cacheDir] = [folderOf(Object.fromEntries(names.map((name) => [name, SOURCE]))), folderOf()];
    const cold = await read(root, { cacheDir, include: ['...'] });
    expect(cold.paths).toEqual(names);
    expect(await read(root, { cacheDir, include: ['...'] })).toEqual(cold);
  });

  it('takes the language of a script from its first line', async () => {
    const { files } = await read(folderOf({ 'bin/www': '#!/usr/bin/env node\nconst PORT = 3000;\n' }));
    expect(files[0].outline).toMatchObject({ language: 'javascript', definitions: [{}, { name: 'PORT' }] });
  });

  it('keeps what it can of a file with syntax errors', async () => {
    const { files, skipped } = await read(folderOf({ 'a.ts': `${SOURCE}function broken( {` }));
    expect(files[0].outline.hasErrors).toBe(true);
    expect(files[0].outline.definitions.map(({ name }) => name)).toContain('greet');
    expect(skipped).toEqual([]);
  });
});

describe('a file that cannot be used', () => {
  it.each([
    ['video.ts', 'binary', false, Buffer.from([0x47, 0, 0, 0xff, 0xfe, 0x91, 3, 7])],
    ['zero.ts', 'binary', true, `${SOURCE}const SEPARATOR = '\0';\n`],
    ['app.js', 'minified', false, 'function a(b){return b(1)};'.repeat(100)],
    ['huge-app.js', 'minified', false, oversized('function a(b){return b(1)};')],
    ['huge.ts', 'larger than 1 MB', true, oversized('step();\n')],
    ['locales/en.json', 'larger than 1 MB', true, oversized('"a": "b",\n')],
    ['towns.json', 'larger than 1 MB', false, oversized('[1, 2],\n')],
    ['dump.sql', 'larger than 1 MB', false, oversized('INSERT INTO a VALUES (1);\n')],
  ])('%s is skipped as %s, hiding source: %s', async (file, reason, hidesSource, content) => {
    const tree = await read(folderOf({ [file]: content, 'z.ts': SOURCE }));
    expect(tree).toMatchObject({ paths: ['z.ts'], skipped: [{ file, reason, hidesSource }] });
  });

  it('is only counted if nothing suggests that it is source', async () => {
    const root = folderOf({ 'model.onnx': Buffer.from([8, 0, 0, 0, 200]), 'api.ts': oversized('// @generated\n') });
    expect(await read(root)).toMatchObject({ skipped: [], leftOut: { binary: 1, generated: 1 } });
  });

  it.runIf(process.platform === 'linux')('hides source if its name is not valid text', async () => {
    const root = folderOf();
    writeFileSync(Buffer.concat([Buffer.from(`${root}/caf`), Buffer.from([0xe9]), Buffer.from('.ts')]), SOURCE);
    expect((await read(root)).skipped).toMatchObject([{ file: 'caf\uFFFD.ts', hidesSource: true }]);
  });

  // Permissions do not bind the superuser.
  it.runIf(process.getuid?.())('hides source if it may not be read', async () => {
    const root = folderOf({ 'a.ts': SOURCE });
    chmodSync(join(root, 'a.ts'), 0);
    expect((await read(root)).skipped).toEqual([{ file: 'a.ts', reason: 'permission denied', hidesSource: true }]);
  });

  it('hides source if it goes between the listing and the reading', async () => {
    const root = folderOf({ 'a.ts': SOURCE });
    const tree = openTree(root, { cacheDir: folderOf() });
    rmSync(join(root, 'a.ts'));
    expect((await tree.read()).skipped).toEqual([{ file: 'a.ts', reason: 'not found', hidesSource: true }]);
  });
});
