import { statSync } from 'node:fs';
import { attempt, SpecproofError } from '../../base/errors.ts';
import { dirname, hasWildcard, relativeTo, resolve } from '../../base/paths.ts';
import { RESULT_LIMITS } from './limits.ts';

/** What is looked at in a folder. The content decides whether it is a report. */
const IN_FOLDER = '**/*.{xml,json,jsonl,ndjson,info,lcov,out,cov,coverprofile,txt,dat}';

async function matching(pattern: string, cwd: string, onlyFiles: boolean): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const ignore = ['**/node_modules/**', '**/.git/**'];
  const matches = await glob(pattern, {
    cwd,
    onlyFiles,
    ignore,
    dot: true,
    expandDirectories: false,
    followSymbolicLinks: false,
  });
  return matches.sort().map((match) => resolve(cwd, match));
}

function isFolder(location: string): boolean | undefined {
  return attempt(() => statSync(location).isDirectory());
}

async function expand(path: string): Promise<string[]> {
  const location = resolve(path);
  if (isFolder(location) !== undefined) return [location];
  if (!hasWildcard(path))
    throw new SpecproofError(`Cannot find the results ${path}. Name a file, a folder or a pattern.`);
  // The folders that exist are no part of the pattern, whatever signs their names hold.
  let cwd = dirname(location);
  while (!isFolder(cwd) && dirname(cwd) !== cwd) cwd = dirname(cwd);
  return matching(relativeTo(cwd, location), cwd, false);
}

export interface Candidate {
  location: string;
  /** The user named this very file, so it must be a report. */
  isNamed: boolean;
}

/** The files that a file, a folder or a pattern stands for. */
export async function findReports(path: string): Promise<Candidate[]> {
  const locations: string[] = [];
  for (const match of await expand(path)) {
    for (const location of isFolder(match) ? await matching(IN_FOLDER, match, true) : [match]) locations.push(location);
    if (locations.length > RESULT_LIMITS.files) {
      throw new SpecproofError(`${path} holds over ${RESULT_LIMITS.files} files. Name a smaller folder, or a pattern.`);
    }
  }
  return locations.map((location) => ({ location, isNamed: location === resolve(path) }));
}
