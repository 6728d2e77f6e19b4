import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** For paths on disk, in the system's own form. */
export const { join, resolve, dirname, basename, isAbsolute } = path;

/** For paths relative to the audited root, which always use `/`. */
export const posix = path.posix;

/** The rules of a system's paths. Tests pass those of Windows. */
export type PathRules = Pick<typeof path, 'relative' | 'sep' | 'isAbsolute'>;

/** On another drive of Windows, it is absolute. */
export function relativeTo(root: string, target: string, rules: PathRules = path): string {
  return rules.relative(root, target).split(rules.sep).join('/');
}

/** Whether what `relativeTo` gave lies outside its root. */
export function leadsOut(relative: string, rules: PathRules = path): boolean {
  return /^\.\.(?:\/|$)/.test(relative) || rules.isAbsolute(relative);
}

/** For places on disk. */
export function isInside(location: string, folder: string, rules: PathRules = path): boolean {
  return !leadsOut(relativeTo(folder, location, rules), rules);
}

/** For paths from the root, which is itself the folder `''`. */
export function isWithin(file: string, folder: string): boolean {
  return folder === '' || file === folder || file.startsWith(`${folder}/`);
}

/** Whether a path that does not exist as written may be meant as a pattern. */
export function hasWildcard(path: string): boolean {
  return /[*?[{]/.test(path);
}

export function extensionOf(file: string): string {
  return posix.extname(file).toLowerCase();
}

export const RUNS_FROM_SOURCE: boolean = import.meta.url.endsWith('.ts');

/** A file or folder shipped in this package, whether it runs from `src/` or from `dist/`. */
export function inPackage(...parts: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return join(folder, ...parts);
}
