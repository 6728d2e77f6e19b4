import { closeSync, fstatSync, lstatSync, openSync, readFileSync, readSync } from 'node:fs';
import { decodeText } from '../../base/decode.ts';
import { messageOf } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';

const FAILURES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'not found',
  ENOTDIR: 'not a folder',
  ELOOP: 'a loop of symbolic links',
  ENAMETOOLONG: 'the path is too long',
};

/** Why a file could not be read, without the absolute path that Node puts in its messages. */
export function describeFailure(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : undefined;
  return code ? (FAILURES[code] ?? `cannot be read (${code})`) : messageOf(error);
}

/** The text of a file that steers the walk, or nothing. A pipe under that name would block for ever, hence the check. */
export function readSettings(location: string): string {
  try {
    const stats = lstatSync(location);
    return stats.isFile() && stats.size <= LIMITS.sourceFileBytes ? (decodeText(readFileSync(location)) ?? '') : '';
  } catch {
    return '';
  }
}

/** A file's bytes, up to one past the size limit. */
export function readBounded(location: string): Uint8Array {
  const file = openSync(location, 'r');
  try {
    const bytes = Buffer.allocUnsafe(Math.min(fstatSync(file).size, LIMITS.sourceFileBytes + 1));
    let length = 0;
    for (let read = 1; read > 0 && length < bytes.length; length += read) {
      read = readSync(file, bytes, length, bytes.length - length, length);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(file);
  }
}
