import { type Dirent, readdirSync, realpathSync } from 'node:fs';
import { SpecproofError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { join } from '../../base/paths.ts';
import type { SkippedFile } from '../code-index.ts';
import { describeFailure } from './disk.ts';
import { type Folder, isDependencyFolder } from './folder.ts';
import { type GitRules, isIgnored, isMarked, NO_GIT_RULES, withRulesOf } from './git-rules.ts';
import { followLink } from './links.ts';
import { compilePatterns, type UserPatterns } from './user-patterns.ts';

/** Each gives the reason to leave something out, or undefined to keep it. */
export interface LeaveOutRules {
  folder(folder: Folder): string | undefined;
  file(name: string, folder: Folder): string | undefined;
}

export interface ListOptions extends UserPatterns {
  /** By default only installed dependencies are left out. */
  rules?: LeaveOutRules;
  maxFiles?: number;
}

export interface Listing {
  /** Sorted, relative to the root, with `/`. */
  files: string[];
  skipped: SkippedFile[];
  /** How many files, or whole folders, were left out, by the reason. What git ignores is not counted. */
  leftOut: Record<string, number>;
}

const VERSION_CONTROL = new Set(['.git', '.hg', '.svn', '.jj']);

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
  const listing: Listing = { files: [], skipped: [], leftOut: {} };
  let filesSeen = 0;

  function leaveOut(reason: string): void {
    if (reason !== IGNORED) listing.leftOut[reason] = (listing.leftOut[reason] ?? 0) + 1;
  }

  function visitFile(entry: Dirent, path: string, folder: Folder, git: GitRules, inherited?: string): void {
    if (++filesSeen > maxFiles) {
      throw new SpecproofError(`${root} holds over ${maxFiles} files. Name a smaller folder, or exclude some.`);
    }
    const reason = patterns.includes(path)
      ? undefined
      : (inherited ?? (isIgnored(git, path) ? IGNORED : (rules.file(entry.name, folder) ?? markOf(git, path))));
    const link = entry.isSymbolicLink() ? followLink(realRoot, path) : undefined;
    if (link?.isFolder && !isIgnored(git, `${path}/`)) {
      const linked = rules.folder({
        name: entry.name,
        path,
        location: join(root, path),
        names: new Set(),
        parent: folder,
      });
      if (inherited ?? linked) leaveOut(inherited ?? linked ?? IGNORED);
      else listing.skipped.push({ file: path, reason: link.reason, hidesSource: link.isOutside });
    } else if (reason || link?.isFolder) leaveOut(reason ?? IGNORED);
    else if (link && !link.isInside)
      listing.skipped.push({ file: path, reason: link.reason, hidesSource: link.isOutside });
    else if (link || entry.isFile()) listing.files.push(path);
    else listing.skipped.push({ file: path, reason: 'not a regular file', hidesSource: false });
  }

  function markOf(git: GitRules, path: string): string | undefined {
    return options.rules ? isMarked(git, path) : undefined;
  }

  function visitFolder(name: string, path: string, parent: Folder, git: GitRules, inherited?: string): void {
    const isIncluded = patterns.includes(`${path}/`);
    const known = isIncluded ? undefined : (inherited ?? (isIgnored(git, `${path}/`) ? IGNORED : undefined));
    if (known && !patterns.mayIncludeBelow(path)) {
      leaveOut(known);
      return;
    }
    const location = join(root, path);
    let entries: Dirent[] = [];
    let failure: string | undefined;
    try {
      entries = readdirSync(location, { withFileTypes: true });
    } catch (error) {
      failure = describeFailure(error);
    }
    const folder: Folder = { name, path, location, names: new Set(entries.map((entry) => entry.name)), parent };
    const reason = isIncluded ? undefined : (known ?? rules.folder(folder));
    if (reason && !patterns.mayIncludeBelow(path)) leaveOut(reason);
    else if (failure) listing.skipped.push({ file: path, reason: failure, hidesSource: true });
    else walk(folder, entries, git, reason);
  }

  function walk(folder: Folder, entries: Dirent[], outerRules: GitRules, inherited?: string): void {
    if (folder.path.split('/').length > LIMITS.folderDepth) {
      throw new SpecproofError(
        `Folders nest over ${LIMITS.folderDepth} deep under ${folder.path.split('/', 3).join('/')}. Exclude that folder.`,
      );
    }
    const git = withRulesOf(folder, outerRules);
    for (const entry of entries) {
      if (VERSION_CONTROL.has(entry.name)) continue;
      const path = folder.path ? `${folder.path}/${entry.name}` : entry.name;
      if (patterns.excludes(entry.isDirectory() ? `${path}/` : path)) leaveOut('excluded');
      else if (entry.isDirectory()) visitFolder(entry.name, path, folder, git, inherited);
      else visitFile(entry, path, folder, git, inherited);
    }
  }

  walk(
    { name: '', path: '', location: root, names: new Set(rootEntries.map((entry) => entry.name)) },
    rootEntries,
    NO_GIT_RULES,
  );
  listing.files.sort();
  listing.skipped.sort((a, b) => (a.file < b.file ? -1 : 1));
  return listing;
}
