import { type Dirent, existsSync, readdirSync, realpathSync } from 'node:fs';
import { SpecproofError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { join } from '../../base/paths.ts';
import { REPORT_DATA_FILE } from '../../base/report-folder.ts';
import type { SkippedFile } from '../code-index.ts';
import { describeFailure } from './disk.ts';
import { CACHE_SUFFIX, type Folder, isDependencyFolder } from './folder.ts';
import { type GitRules, isIgnored, isMarked, NO_GIT_RULES, withRulesOf } from './git-rules.ts';
import { followLink, type Link } from './links.ts';
import { isSecret } from './secrets.ts';
import { compilePatterns, type UserPatterns } from './user-patterns.ts';

/** Each gives the reason to leave something out, or undefined to keep it. */
export interface LeaveOutRules {
  folder(folder: Folder): string | undefined;
  file(name: string, folder: Folder): string | undefined;
}

export interface ListOptions extends UserPatterns {
  /** By default only installed dependencies and secrets are left out. */
  rules?: LeaveOutRules;
  maxFiles?: number;
}

export interface Listing {
  /** Sorted, relative to the root, with `/`. */
  files: string[];
  skipped: SkippedFile[];
  /** The `.xcodeproj` folders, which are left out but show where an app is. */
  xcodeProjects: string[];
  /** How many files, or whole folders, were left out, by the reason. What git ignores is not counted. */
  leftOut: Record<string, number>;
}

/** Where the walk stands. It has a `reason` inside a folder that is entered only for what the user includes. */
interface Place {
  folder: Folder;
  git: GitRules;
  reason?: string;
}

const BOOKKEEPING = new Set(['.git', '.hg', '.svn', '.jj', '.specproof']);

const DEFAULT_RULES: LeaveOutRules = {
  folder: (folder) => (isDependencyFolder(folder) ? 'vendored' : undefined),
  file: () => undefined,
};

/** Stands in for a reason where git ignores a path: that differs between clones of one commit, so it is not counted. */
const IGNORED = 'ignored';

function openRoot(root: string): { realRoot: string; entries: Dirent[] } {
  try {
    return { realRoot: realpathSync(root), entries: readdirSync(root, { withFileTypes: true }) };
  } catch (error) {
    throw new SpecproofError(`Cannot read the folder ${root}: ${describeFailure(error)}. Name a project's folder.`);
  }
}

/** Lists a working directory, git repository or not, honouring every `.gitignore` in it. */
export function listFiles(root: string, options: ListOptions = {}): Listing {
  const { rules = DEFAULT_RULES, maxFiles = LIMITS.files } = options;
  const { realRoot, entries: rootEntries } = openRoot(root);
  const patterns = compilePatterns(options);
  const listing: Listing = { files: [], skipped: [], xcodeProjects: [], leftOut: {} };
  let filesSeen = 0;

  function leaveOut(reason: string): void {
    if (reason !== IGNORED) listing.leftOut[reason] = (listing.leftOut[reason] ?? 0) + 1;
  }

  function skip(file: string, reason: string, hidesSource: boolean): void {
    listing.skipped.push({ file, reason, hidesSource });
  }

  function reasonForFile(name: string, path: string, { folder, git, reason }: Place): string | undefined {
    const isIncluded = patterns.includes(path);
    if (!isIncluded && isIgnored(git, path)) return IGNORED;
    if (isSecret(name)) return 'secrets';
    if (isIncluded) return undefined;
    return reason ?? rules.file(name, folder) ?? (options.rules ? isMarked(git, path) : undefined);
  }

  /** It is never entered: what lies under the root is reached by its own path, so no loop can form. */
  function visitLinkedFolder(name: string, path: string, link: Link, place: Place): void {
    const folder: Folder = { name, path, location: join(root, path), names: new Set(), parent: place.folder };
    const reason = place.reason ?? (isIgnored(place.git, `${path}/`) ? IGNORED : rules.folder(folder));
    if (reason) leaveOut(reason);
    else skip(path, link.reason, link.isOutside);
  }

  function visitFile(entry: Dirent, path: string, place: Place): void {
    if (++filesSeen > maxFiles) {
      throw new SpecproofError(`${root} holds over ${maxFiles} files. Name a smaller folder, or exclude some.`);
    }
    const link = entry.isSymbolicLink() ? followLink(realRoot, path) : undefined;
    const reason = reasonForFile(entry.name, path, place);
    if (link?.isFolder) visitLinkedFolder(entry.name, path, link, place);
    else if (reason) leaveOut(reason);
    else if (link ? link.isReadable : entry.isFile()) listing.files.push(path);
    else skip(path, link?.reason ?? 'not a regular file', link?.isOutside ?? false);
  }

  function visitFolder(name: string, path: string, { folder: parent, git, reason: inherited }: Place): void {
    const isIncluded = patterns.includes(`${path}/`);
    // A Go project ignores its program by name, which is also the name of the folder that it is built from.
    const isCommand = parent.name === 'cmd' && existsSync(join(root, path, 'main.go'));
    const known = isIncluded
      ? undefined
      : (inherited ?? (!isCommand && isIgnored(git, `${path}/`) ? IGNORED : undefined));
    if (known && !patterns.mayIncludeBelow(path)) {
      leaveOut(known);
      return;
    }
    if (name.endsWith('.xcodeproj')) listing.xcodeProjects.push(path);
    const location = join(root, path);
    let entries: Dirent[] = [];
    let failure: string | undefined;
    try {
      entries = readdirSync(location, { withFileTypes: true });
    } catch (error) {
      failure = describeFailure(error);
    }
    if (entries.some((entry) => entry.name === REPORT_DATA_FILE)) return;
    const folder: Folder = { name, path, location, names: new Set(entries.map((entry) => entry.name)), parent };
    const reason = isIncluded ? undefined : (known ?? rules.folder(folder));
    if (reason && !patterns.mayIncludeBelow(path)) leaveOut(reason);
    else if (failure) skip(path, failure, true);
    else if (path.split('/').length > LIMITS.folderDepth) skip(path, `nested over ${LIMITS.folderDepth} deep`, true);
    else walk(folder, entries, git, reason);
  }

  function walk(folder: Folder, entries: Dirent[], outerRules: GitRules, reason?: string): void {
    const place = { folder, git: withRulesOf(folder, outerRules), reason };
    for (const entry of entries) {
      if (BOOKKEEPING.has(entry.name) || entry.name.endsWith(CACHE_SUFFIX)) continue;
      const path = folder.path ? `${folder.path}/${entry.name}` : entry.name;
      if (patterns.excludes(entry.isDirectory() ? `${path}/` : path)) leaveOut('excluded');
      else if (entry.isDirectory()) visitFolder(entry.name, path, place);
      else visitFile(entry, path, place);
    }
  }

  const top = { name: '', path: '', location: root, names: new Set(rootEntries.map((entry) => entry.name)) };
  walk(top, rootEntries, NO_GIT_RULES);
  listing.files.sort();
  listing.xcodeProjects.sort();
  listing.skipped.sort(byFile);
  return listing;
}

export function byFile(a: SkippedFile, b: SkippedFile): number {
  return a.file < b.file ? -1 : 1;
}
