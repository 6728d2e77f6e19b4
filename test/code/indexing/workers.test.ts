import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'tsdown';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { inPackage } from '../../../src/base/paths.ts';
import { indexFiles, workersFor } from '../../../src/code/indexing/index-files.ts';
import configs from '../../../tsdown.config.ts';
import { folderOf, read } from '../tree/project.ts';

const MEGABYTE = 1024 * 1024;
/** Large enough for two workers, and quick to parse. */
const FILES = Object.fromEntries(
  Array.from({ length: 8 }, (_, at) => [`f${at}.ts`, `export const SIZE = ${at};${' '.repeat(MEGABYTE / 4)}`]),
);

it.each([
  [1, 8, 0],
  [3, 1, 0],
  [3, 2, 2],
  [99, 64, 4],
])('gives %i MB on %i cores to %i workers', (megabytes, cores, workers) => {
  expect(workersFor(Array(megabytes).fill({ size: MEGABYTE }), cores)).toBe(workers);
});

it('gets the same records from workers as from this thread', async () => {
  const [root, warn] = [folderOf(FILES), vi.spyOn(process, 'emitWarning')];
  const files = Object.entries(FILES).map(([path, text]) => ({ path, isIncluded: false, size: text.length }));
  async function recordsFrom(workers) {
    const records = [];
    await indexFiles(root, files, { receive: (batch) => records.push(...batch), workers });
    return records.map(({ path, hash, bytes }) => `${path} ${hash} ${Buffer.from(bytes)}`).sort();
  }
  expect(await recordsFrom(2)).toEqual(await recordsFrom(0));
  expect(warn).not.toHaveBeenCalled();
});

describe('work on the source', () => {
  const paths = Object.keys(FILES);
  // The source is the last in the list, and is read first all the same. The sizes make a batch of each file.
  const small = Object.fromEntries(paths.map((path) => [path, 'export const SIZE = 1;']));
  const files = paths.map((path, at) => ({ path, isIncluded: false, isTest: at < 6, size: MEGABYTE / 4 }));

  it('is done once, between the source and the tests', async () => {
    const steps = [];
    const receive = (records) => steps.push(...records.map(({ path }) => path));
    await indexFiles(folderOf(small), files, { receive, meanwhile: async () => steps.push('work'), workers: 1 });
    expect(steps).toEqual([...paths.slice(6), 'work', ...paths.slice(0, 6)]);
  });

  it('ends the indexing with its error', async () => {
    const meanwhile = () => Promise.reject(new Error('cannot judge'));
    const indexing = indexFiles(folderOf(small), files, { receive() {}, meanwhile, workers: 1 });
    await expect(indexing).rejects.toThrow('cannot judge');
  });
});

describe('once bundled', () => {
  let [installed, outDir] = ['', ''];

  beforeAll(async () => {
    installed = mkdtempSync(join(tmpdir(), 'specproof-'));
    outDir = join(installed, 'dist');
    for (const name of ['package.json', 'node_modules', 'grammars'])
      symlinkSync(inPackage(name), join(installed, name));
    const [config] = configs;
    const entry = { 'read-tree': 'src/code/indexing/read-tree.ts', 'index-worker': config.entry['index-worker'] };
    await build({ ...config, config: false, entry, outDir });
    writeFileSync(
      join(outDir, 'main.js'),
      `import { openTree } from './read-tree.js';
       const { files } = await openTree(process.argv[2]).read();
       console.log(JSON.stringify(files.map((file) => ({ ...file, details: file.details() }))));`,
    );
  });
  afterAll(() => rmSync(installed, { recursive: true, force: true }));

  async function run(root, cacheDir) {
    const env = { ...process.env, SPECPROOF_CACHE_DIR: cacheDir };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [join(outDir, 'main.js'), root], { env });
    return { files: JSON.parse(stdout), stderr };
  }

  it('serves two runs at once from one cache', async () => {
    const [root, cacheDir] = [folderOf(FILES), folderOf()];
    const expected = { files: (await read(root)).files, stderr: '' };
    expect(await Promise.all([run(root, cacheDir), run(root, cacheDir)])).toEqual([expected, expected]);
    expect(await run(root, cacheDir)).toEqual(expected);
  });

  it.runIf(availableParallelism() > 1)('carries on when its workers fail', async () => {
    writeFileSync(join(outDir, 'index-worker.js'), 'throw new Error("cannot start");');
    const { files, stderr } = await run(folderOf(FILES), folderOf());
    expect(files.map(({ path }) => path)).toEqual(Object.keys(FILES));
    expect(stderr).toContain('without a worker thread: cannot start');
  });
});
