import { statSync } from 'node:fs';
import { join } from '../../../base/paths.ts';
import { describeFailure, readBounded } from '../../tree/disk.ts';
import { hashOf, type Store } from './store.ts';

export interface HashedFile {
  path: string;
  hash: string;
  size: number;
}

export interface Hashes {
  files: HashedFile[];
  unreadable: { path: string; reason: string }[];
}

type Remembered = [path: string, seen: { stamp: string; hash: string }];

/**
 * Some file systems keep times to two seconds, so a file could be edited again within that tick and keep its stamp.
 * A stamp is remembered only when it is older than this.
 */
const SETTLING_MILLISECONDS = 3000;

/** Hashes files, and reads only those whose size, times or inode changed since the last call under `key`. */
export function hashFiles(
  store: Store,
  key: string,
  root: string,
  paths: readonly string[],
  read: (location: string) => Uint8Array = readBounded,
): Hashes {
  const stored = store.read(key)?.toString();
  const known = new Map<string, Remembered[1]>(stored ? JSON.parse(stored) : []);
  const settledBefore = Date.now() - SETTLING_MILLISECONDS;
  const remembered: Remembered[] = [];
  const hashes: Hashes = { files: [], unreadable: [] };
  for (const path of paths) {
    try {
      const location = join(root, path);
      const { size, mtimeMs, ctimeMs, ino } = statSync(location);
      const stamp = `${size} ${mtimeMs} ${ctimeMs} ${ino}`;
      const seen = known.get(path);
      const hash = seen?.stamp === stamp ? seen.hash : hashOf(read(location));
      if (Math.max(mtimeMs, ctimeMs) < settledBefore) remembered.push([path, { stamp, hash }]);
      hashes.files.push({ path, hash, size });
    } catch (error) {
      hashes.unreadable.push({ path, reason: describeFailure(error) });
    }
  }
  const updated = JSON.stringify(remembered);
  if (updated !== (stored ?? '[]')) store.write(key, [Buffer.from(updated)]);
  return hashes;
}
