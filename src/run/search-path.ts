/** The folders in which the system looks for a program. */
import { existsSync } from 'node:fs';
import { join } from '../base/paths.ts';
import { IS_WINDOWS } from './shell.ts';

export const PATH_SEPARATOR: string = IS_WINDOWS ? ';' : ':';

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(PATH_SEPARATOR).filter(Boolean);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find((location) => existsSync(location));
}

export function isOnPath(program: string): boolean {
  const names = IS_WINDOWS ? ['exe', 'cmd', 'bat'].map((extension) => `${program}.${extension}`) : [program];
  return findOnPath(names) !== undefined;
}

/** The search path with these folders first. */
export function pathWith(folders: readonly string[]): Record<string, string> {
  const name = Object.keys(process.env).find((key) => (IS_WINDOWS ? key.toUpperCase() : key) === 'PATH') ?? 'PATH';
  return { [name]: [...folders, process.env[name] ?? ''].join(PATH_SEPARATOR) };
}
