import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openTree } from '../../../src/code/indexing/read-tree.ts';

export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}

/** A folder with the given files, which goes when the test ends. */
export function folderOf(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'specproof-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  writeFiles(root, files);
  return root;
}

/** Reads a tree with an empty cache, and with its details decoded so that two readings can be compared. */
export async function read(root, options = {}) {
  const { files, ...rest } = await openTree(root, { cacheDir: folderOf(), ...options }).read();
  return {
    ...rest,
    paths: files.map(({ path }) => path),
    files: files.map((file) => ({ ...file, details: file.details() })),
  };
}
