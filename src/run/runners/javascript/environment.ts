/** What npm gives a script, and what is installed for it. */

import { existsSync, realpathSync } from 'node:fs';
import { attempt } from '../../../base/errors.ts';
import { dirname, join } from '../../../base/paths.ts';
import { readSettings } from '../../../code/tree/disk.ts';
import { pathWith } from '../../search-path.ts';
import { findUpwards } from '../../workspace.ts';

const LOCK_FILES = new Map([
  ['pnpm-lock.yaml', 'pnpm'],
  ['pnpm-workspace.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
]);

function programFolders(location: string): string[] {
  const folder = join(location, 'node_modules', '.bin');
  const above = dirname(location) === location ? [] : programFolders(dirname(location));
  return existsSync(folder) ? [folder, ...above] : above;
}

/** The project's own programs come first on the PATH. */
export function packageEnvironment(cwd: string): Record<string, string | undefined> {
  // Under this variable, which node:test sets for its children, another run of it would start no file.
  return { ...pathWith(programFolders(cwd)), NODE_TEST_CONTEXT: undefined };
}

export interface Installed {
  location: string;
  version: string;
}

/** A package that Node would find from this folder. */
export function installed(name: string, from: string): Installed | undefined {
  const manifest = attempt(() => realpathSync(findUpwards(from, `node_modules/${name}/package.json`) ?? '\0'));
  if (!manifest) return undefined;
  return { location: dirname(manifest), version: String(attempt(() => JSON.parse(readSettings(manifest)).version)) };
}

export function isAtLeast(version: string, least: string): boolean {
  return version.localeCompare(least, 'en', { numeric: true }) >= 0;
}

export function packageManagerAt(cwd: string): string {
  return [...LOCK_FILES].find(([file]) => findUpwards(cwd, file))?.[1] ?? 'npm';
}

export function commandToAdd(name: string, cwd: string): string {
  const manager = packageManagerAt(cwd);
  return `${manager} ${manager === 'npm' ? 'install' : 'add'} -D ${name}`;
}
