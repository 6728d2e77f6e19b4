/** For paths that were written on any system. */
import { attempt } from '../../../base/errors.ts';
import { posix } from '../../../base/paths.ts';

export function normalised(path: string): string {
  const local = path.startsWith('file://') ? (attempt(() => decodeURIComponent(path.slice(7))) ?? path) : path;
  return posix
    .normalize(local.replaceAll('\\', '/'))
    .replace(/^\/?([a-z]):\//i, (_, drive) => `${drive.toUpperCase()}:/`);
}

export function isAbsolute(path: string): boolean {
  return /^(?:[A-Z]:)?\//.test(path);
}

/** `a/b/c`, `b/c` and `c`. */
export function endingsOf(path: string): string[] {
  const segments = path.split('/');
  return segments.map((_, at) => segments.slice(at).join('/'));
}
