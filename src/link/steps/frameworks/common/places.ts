/** Folders, packages and globs. A folder is written from the root with its last `/`, and the root is empty. */
import picomatch from 'picomatch';
import { lazy, memoized, perObject } from '../../../../base/collections.ts';
import { attempt } from '../../../../base/errors.ts';
import { posix } from '../../../../base/paths.ts';
import { folderOf } from '../../../../code/resolve/folders.ts';
import { type Sources, sharedDepth } from '../../../../code/steps/sources.ts';
import { HOLE } from '../../../../code/steps/value.ts';
import type { Definition, Run } from '../framework.ts';

export { folderOf };

/** The file's folder, then each one above it. */
export function foldersAbove(file: string): string[] {
  const folders = [folderOf(file)];
  for (const folder of folders) if (folder) folders.push(folderOf(folder.slice(0, -1)));
  return folders;
}

/** Finds the nearest folder above a file that holds a file of this name, or else the root. */
export function packageFinder(sources: Sources, manifest: RegExp): (file: string) => string {
  const folders = new Set(sources.named(manifest).map(folderOf));
  return (file) => foldersAbove(file).find((folder) => folders.has(folder)) ?? '';
}

/** Gives the same set each time that it is asked for a folder. */
export function definitionsBelow(definitions: readonly Definition[]): (folder: string) => ReadonlySet<Definition> {
  return memoized((folder: string) => new Set(definitions.filter(({ file }) => file.startsWith(folder))));
}

/** A path or glob that a setting gives from `folder`, as one from the root. One that starts with `/` is that already. */
export function fromRoot(folder: string, path: string): string {
  const joined = posix.join(path.startsWith('/') ? '' : folder, path.replace(/^\/+/, ''), '.');
  return joined === '.' ? '' : joined.replace(/\/$/, '');
}

/** Each is a glob, a file, or a folder with all below it, from `folder`. One that starts with `!` takes files away. */
export function pathMatcher(folder: string, patterns: readonly string[]): (file: string) => boolean {
  function anyOf(some: readonly string[]): (file: string) => boolean {
    const paths = some.map((pattern) => fromRoot(folder, pattern));
    const globs = paths.filter((path) => /[*?[{(]/.test(path));
    const matches = lazy(() => attempt(() => picomatch(globs, { dot: true })));
    const folders = paths.map((path) => path && `${path}/`);
    const starts = globs.map((glob) => folderOf(glob.replace(/[*?[{(\\].*/s, '')));
    return (file) =>
      paths.includes(file) ||
      folders.some((start) => file.startsWith(start)) ||
      (starts.some((start) => file.startsWith(start)) && Boolean(matches()?.(file)));
  }
  const adds = anyOf(patterns.filter((pattern) => !pattern.startsWith('!')));
  const removes = anyOf(patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)));
  return (file) => adds(file) && !removes(file);
}

const featuresOf = perObject((sources: Sources) => sources.named(/\.feature(?:\.md)?$/));

/** Undefined for paths that are not resolved, or that lead to no feature file, as they do if read from the wrong folder. */
export function featureMatcher(
  sources: Sources,
  folder: string,
  patterns: readonly string[],
): ((file: string) => boolean) | undefined {
  if (patterns.some((pattern) => pattern.includes(HOLE))) return undefined;
  const matches = pathMatcher(folder, patterns);
  return featuresOf(sources).some(matches) ? matches : undefined;
}

/** For runners that take the first definition that matches. */
export function chooseFirst(matches: readonly Definition[]): Definition[] {
  return matches.slice(0, 1);
}

/** For a scope that is guessed, where two matches far apart more likely belong to two suites than to one. */
export function chooseNearest(matches: readonly Definition[], { feature }: Run): Definition[] {
  const depth = Math.max(...matches.map(({ file }) => sharedDepth(file, feature.file)));
  const nearest = matches.filter(({ file }) => sharedDepth(file, feature.file) === depth);
  return nearest.filter(({ file }) => folderOf(file) === folderOf(nearest[0]?.file ?? ''));
}
