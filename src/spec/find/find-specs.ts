import { existsSync, statSync } from 'node:fs';
import type { ReadingSettings } from '../../base/config/reading-settings.ts';
import { SpecproofError } from '../../base/errors.ts';
import { hasWildcard, join, leadsOut, posix, relativeTo, resolve } from '../../base/paths.ts';
import { describeFailure } from '../../code/tree/disk.ts';
import { type Folder, isDependencyFolder } from '../../code/tree/folder.ts';
import type { Criterion } from '../criterion.ts';
import { manualAmong } from './manual.ts';
import { expandPattern } from './patterns.ts';
import { isOtherFolder, isReadable, mayBeSpec, type Standing, standingsOf } from './spec-paths.ts';

export interface SpecPath extends ReadingSettings {
  /** An absolute path to a file or a folder, which may lie outside the root and may hold wildcards. */
  path: string;
  /** What all its criteria are, whatever they look like. */
  kind?: Criterion['kind'] | undefined;
}

export interface SpecOptions {
  /** Unless one names more than supporting documents, the root is searched. */
  paths?: readonly SpecPath[] | undefined;
  /** For all files, unless an entry of `paths` says otherwise. */
  documents?: ReadingSettings | undefined;
  /** As in `.gitignore`, from the root. It does not apply to a file that `paths` names. */
  exclude?: readonly string[] | undefined;
  /** What a search of the root takes although git ignores it. */
  include?: readonly string[] | undefined;
}

export interface SpecInputs extends Pick<SpecOptions, 'documents' | 'exclude'> {
  /** The documents or folders to read. Without any, the specs are looked for under the root. */
  specs?: readonly SpecPath[] | undefined;
}

export interface SpecFile extends SpecPath {
  /** Relative to the root, with `/`. */
  file: string;
  /** `named` if the user gave this very file. */
  standing: Standing | 'named';
  /** The search of the root found it among the pages of a manual. */
  isInManual?: boolean;
}

/** Teams often keep these out of git. They are specs all the same. */
const READ_THOUGH_IGNORED = ['/.kiro/specs/', '/openspec/specs/'];

/** The documents in a folder, relative to it. `ownPath` is as much of the folder's own path as tells what it holds. */
async function documentsIn(folder: string, ownPath: string, { exclude, include = [] }: SpecOptions): Promise<string[]> {
  const { listFiles } = await import('../../code/tree/list-files.ts');
  const isOther = ({ name, parent }: Folder): boolean => isOtherFolder(name, parent?.name || posix.basename(ownPath));
  const { files } = listFiles(folder, {
    exclude,
    include: [...READ_THOUGH_IGNORED, ...include],
    rules: {
      folder: (inner) => (isDependencyFolder(inner) || isOther(inner) ? 'no specs' : undefined),
      file: (name) => (mayBeSpec(name) ? undefined : 'no document'),
    },
  });
  // `include` overrides the rules, and so lets in archives under those folders.
  const isArchived = (file: string): boolean =>
    file
      .split('/')
      .slice(0, -1)
      .some((name, at, names) => at > 0 && isOtherFolder(name, names[at - 1] ?? ''));
  return files.filter((file) => !isArchived(file));
}

async function specsIn(folder: string, root: string, ownPath: string, options: SpecOptions): Promise<SpecFile[]> {
  const documents = await documentsIn(folder, ownPath, options);
  const isInManual = ownPath === '' ? manualAmong(documents) : undefined;
  return [...standingsOf(documents.map((file) => ownPath + file))].map(([file, standing]) => {
    const path = join(folder, file.slice(ownPath.length));
    return { path, file: relativeTo(root, path), standing, ...(isInManual?.(file) && { isInManual: true }) };
  });
}

async function withoutExcluded(files: SpecFile[], exclude: readonly string[]): Promise<SpecFile[]> {
  const { compilePatterns } = await import('../../code/tree/user-patterns.ts');
  const { excludes } = compilePatterns({ exclude });
  return files.filter(({ file }) => leadsOut(file) || !excludes(file));
}

/** A named folder's own name counts: all in `stories/` are specs. So are all in a folder where none is named as one. */
async function specsInNamed(folder: string, root: string, exclude: readonly string[]): Promise<SpecFile[]> {
  const all = await specsIn(folder, root, `${relativeTo(join(folder, '..', '..'), folder) || '.'}/`, {});
  const files = await withoutExcluded(all, exclude);
  return files.some(({ file, standing }) => standing === 'spec' && isReadable(file))
    ? files
    : files.map((file) => ({ ...file, standing: 'spec' }));
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw new SpecproofError(`Cannot read the spec ${path}: ${describeFailure(error)}. Check the path.`);
  }
}

/** A pattern takes in more than its author looked at, so one match that cannot be read stops nothing. */
async function specsMatching(pattern: string, root: string, exclude: readonly string[]): Promise<SpecFile[]> {
  const files: SpecFile[][] = [];
  for (const path of await expandPattern(pattern)) {
    if (isFolder(path)) files.push(await specsInNamed(path, root, exclude));
    else if (mayBeSpec(path)) files.push([{ path, file: relativeTo(root, path), standing: 'spec' }]);
  }
  return withoutExcluded(files.flat(), exclude);
}

async function specsAt(path: string, root: string, exclude: readonly string[]): Promise<SpecFile[]> {
  if (hasWildcard(relativeTo(root, path)) && !existsSync(path)) return specsMatching(path, root, exclude);
  return isFolder(path)
    ? specsInNamed(path, root, exclude)
    : [{ path, file: relativeTo(root, path), standing: 'named' }];
}

/** The files that may be specs, going by their paths alone. No document is opened. */
export async function findSpecs(root: string, options: SpecOptions = {}): Promise<SpecFile[]> {
  const { exclude = [], documents } = options;
  const paths = options.paths?.filter(({ kind }) => kind !== 'supporting') ?? [];
  if (paths.length === 0) return (await specsIn(root, root, '', options)).map((one) => ({ ...documents, ...one }));
  const found = new Map<string, SpecFile>();
  for (const { path, kind, ...reading } of paths) {
    for (const one of await specsAt(path, root, exclude)) {
      const known = found.get(one.file);
      const standing = known?.standing === 'named' ? 'named' : one.standing;
      found.set(one.file, { ...documents, ...known, ...reading, ...one, standing, kind: kind ?? known?.kind });
    }
  }
  return [...found.values()];
}

/** The options that a workflow's settings stand for. Paths in those start at the current folder. */
export function specOptionsOf({ specs, documents, exclude }: SpecInputs): SpecOptions {
  return { paths: specs?.map((spec) => ({ ...spec, path: resolve(spec.path) })), documents, exclude };
}
