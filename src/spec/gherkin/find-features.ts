import { existsSync, statSync } from 'node:fs';
import { SpecproofError } from '../../base/errors.ts';
import { hasWildcard, relativeTo, resolve } from '../../base/paths.ts';
import { isFeatureFile } from '../../code/tree/feature-files.ts';
import { holds } from '../../code/tree/folder.ts';
import { reasonToLeaveOutFolder } from '../../code/tree/folder-rules.ts';
import { type LeaveOutRules, type Listing, listFiles } from '../../code/tree/list-files.ts';
import type { UserPatterns } from '../../code/tree/user-patterns.ts';
import { expandPattern } from '../find/patterns.ts';

export interface FindOptions extends UserPatterns {
  /** Files, folders or patterns, relative to the current folder. Without any, the whole root. */
  paths?: readonly string[] | undefined;
}

export interface FoundFeatures {
  /** Sorted, from the root. */
  files: string[];
  /** No feature file of the project lies outside `files`. */
  isWhole: boolean;
  /** Every file of the project but vendored and built ones. */
  listing: Listing;
}

const FEATURES_FOLDER = /(^|\/)features\//i;

const WITHOUT_COPIES: LeaveOutRules = {
  folder(folder) {
    const reason = reasonToLeaveOutFolder(folder);
    // Editors and tools keep copies in hidden folders.
    if (reason === 'tooling') return folder.name.startsWith('.') ? reason : undefined;
    if (reason !== 'vendored' && reason !== 'built') return undefined;
    // `features/build` is about building.
    const isTopic =
      /^(build|out|dist|target|coverage|vendors?)$/i.test(folder.name) && FEATURES_FOLDER.test(folder.path);
    return isTopic && !holds(folder.parent, /^(pom\.xml|build\.gradle|package\.json|composer\.json)/)
      ? undefined
      : reason;
  },
  file: () => undefined,
};

async function locate(path: string): Promise<string[]> {
  if (existsSync(path)) return [resolve(path)];
  if (hasWildcard(path)) return expandPattern(resolve(path), 'features');
  throw new SpecproofError(`${path} does not exist. Name a feature file, a folder of them or a quoted pattern.`);
}

/** A folder that the user names is entered although it would be left out. */
function namedFiles(root: string, location: string, all: string[], isPattern: boolean): string[] {
  const path = relativeTo(root, location);
  if (path === '') return all;
  if (!statSync(location).isDirectory()) {
    if (isFeatureFile(path)) return [path];
    if (isPattern) return [];
    throw new SpecproofError(`${path} is no feature file. Its name must end in .feature or .feature.md.`);
  }
  const listed = all.filter((file) => file.startsWith(`${path}/`));
  if (listed.length > 0) return listed;
  const { files } = listFiles(location, { rules: WITHOUT_COPIES });
  return files.filter(isFeatureFile).map((file) => relativeTo(root, resolve(location, file)));
}

export async function findFeatures(root: string, options: FindOptions = {}): Promise<FoundFeatures> {
  const { paths = [], exclude = [], include = [] } = options;
  const listing = listFiles(root, { exclude, include, rules: WITHOUT_COPIES });
  const all = listing.files.filter(isFeatureFile);
  if (paths.length === 0) return { files: all, isWhole: true, listing };
  const named = new Set<string>();
  for (const path of paths) {
    for (const location of await locate(path)) {
      for (const file of namedFiles(root, location, all, !existsSync(path))) named.add(file);
    }
  }
  return { files: [...named].sort(), isWhole: all.every((file) => named.has(file)), listing };
}
