/** The user's cache folder, as bytes under keys. It never fails: what cannot be read is absent, and what cannot be written is lost. */
import { createHash, randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, mkdirSync, openSync, readFileSync, renameSync, rmSync, utimesSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { crc32 } from 'node:zlib';
import { attempt } from '../../../base/errors.ts';
import { LIMITS } from '../../../base/limits.ts';
import { isAbsolute, join, resolve } from '../../../base/paths.ts';
import { CACHE_SUFFIX } from '../../tree/folder.ts';
import { prune } from './prune.ts';

export interface Store {
  read(key: readonly string[]): Buffer | undefined;
  write(key: readonly string[], parts: readonly Uint8Array[]): void;
}

const CHECKSUM_BYTES = 4;

export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

export function defaultCacheDir(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  if (env.SPECPROOF_CACHE_DIR) return resolve(env.SPECPROOF_CACHE_DIR);
  const named = platform === 'win32' ? env.LOCALAPPDATA : env.XDG_CACHE_HOME;
  if (named && isAbsolute(named)) return join(named, 'specproof');
  // A container's user may have no home.
  const home = attempt(homedir) || tmpdir();
  return join(home, platform === 'darwin' ? 'Library/Caches' : '.cache', 'specproof');
}

function readChecked(location: string): Buffer | undefined {
  const bytes = readFileSync(location);
  const content = bytes.subarray(CHECKSUM_BYTES);
  if (content.length === 0 || bytes.readUInt32LE() !== crc32(content)) return undefined;
  // Pruning takes the least recently used first.
  attempt(() => utimesSync(location, new Date(), new Date()));
  return content;
}

function writeChecked(location: string, parts: readonly Uint8Array[]): void {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(parts.reduce((sum, part) => crc32(part, sum), 0));
  const file = openSync(location, 'wx', 0o600);
  try {
    for (const part of [checksum, ...parts]) appendFileSync(file, part);
  } finally {
    closeSync(file);
  }
}

export function openStore(folder: string): Store {
  // It holds the strings of the user's code, so it is theirs alone.
  attempt(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  const locate = (key: readonly string[]): string => join(folder, hashOf(JSON.stringify(key)) + CACHE_SUFFIX);
  return {
    read: (key) => attempt(() => readChecked(locate(key))),
    write(key, parts) {
      if (parts.reduce((bytes, { length }) => bytes + length, CHECKSUM_BYTES) > LIMITS.cacheBytes) return;
      // Other runs see the old entry or the new one, never half of one.
      const draft = join(folder, randomUUID() + CACHE_SUFFIX);
      attempt(() => {
        writeChecked(draft, parts);
        renameSync(draft, locate(key));
      });
      attempt(() => rmSync(draft, { force: true }));
      attempt(() => prune(folder));
    },
  };
}
