import { existsSync } from 'node:fs';
import { SpecproofError } from '../../base/errors.ts';
import { dirname, relativeTo, resolve } from '../../base/paths.ts';

/** The files and folders that an absolute path with wildcards matches, sorted. Throws if there are none. */
export async function expandPattern(path: string, kind = 'spec'): Promise<string[]> {
  // The folders that exist are no part of the pattern, whatever signs their names hold.
  let cwd = dirname(path);
  while (!existsSync(cwd) && dirname(cwd) !== cwd) cwd = dirname(cwd);
  const { glob } = await import('tinyglobby');
  const matches = await glob(relativeTo(cwd, path), {
    cwd,
    onlyFiles: false,
    expandDirectories: false,
    followSymbolicLinks: false,
    ignore: ['**/node_modules/**'],
  });
  if (matches.length === 0) throw new SpecproofError(`No file matches the ${kind} pattern ${path}. Check the pattern.`);
  return matches.sort().map((match) => resolve(cwd, match));
}
