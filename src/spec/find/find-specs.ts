import { statSync } from 'node:fs';
import { SpecproofError } from '../../base/errors.ts';
import { isAbsolute, join, posix, relativeTo } from '../../base/paths.ts';
import { describeFailure } from '../../code/tree/disk.ts';
import { type Folder, isDependencyFolder } from '../../code/tree/folder.ts';
import type { Criterion } from '../criterion.ts';
import { isDocument, isOtherFolder, type Standing, standingsOf } from './spec-paths.ts';

export interface SpecPath {
  /** An absolute path to a file or a folder, which may lie outside the root. */
  path: string;
  /** What all its criteria are, whatever they look like. */
  kind?: Criterion['kind'] | undefined;
}

export interface SpecOptions {
  /** Without any, the root is searched. */
  paths?: readonly SpecPath[] | undefined;
  /** As in `.gitignore`, from the root. It does not apply to a file that `paths` names. */
  exclude?: readonly string[] | undefined;
}

export interface SpecFile extends SpecPath {
  /** Relative to the root, with `/`. */
  file: string;
  /** `named` if the user gave this very file. */
  standing: Standing | 'named';
}

/** Teams often keep these out of git. They are specs all the same. */
const READ_THOUGH_IGNORED = ['/.kiro/specs/', '/openspec/specs/'];

/** The documents in a folder, relative to it. `ownPath` is as much of the folder's own path as tells what it holds. */
async function documentsIn(folder: string, ownPath: string, exclude: readonly string[]): Promise<string[]> {
  const { listFiles } = await import('../../code/tree/list-files.ts');
  const isOther = ({ name, parent }: Folder): boolean => isOtherFolder(name, parent?.name || posix.basename(ownPath));
  const { files } = listFiles(folder, {
    exclude,
    include: READ_THOUGH_IGNORED,
    rules: {
      folder: (inner) => (isDependencyFolder(inner) || isOther(inner) ? 'no specs' : undefined),
      file: (name) => (isDocument(name) ? undefined : 'no document'),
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

async function specsIn(folder: string, root: string, ownPath: string, exclude: readonly string[]): Promise<SpecFile[]> {
  const documents = await documentsIn(folder, ownPath, exclude);
  return [...standingsOf(documents.map((file) => ownPath + file))].map(([file, standing]) => {
    const path = join(folder, file.slice(ownPath.length));
    return { path, file: relativeTo(root, path), standing };
  });
}

/** A named folder's own name counts: all in `stories/` are specs. So are all in a folder where none is named as one. */
async function specsInNamed(folder: string, root: string, exclude: readonly string[]): Promise<SpecFile[]> {
  const { compilePatterns } = await import('../../code/tree/user-patterns.ts');
  const { excludes } = compilePatterns({ exclude });
  const all = await specsIn(folder, root, `${relativeTo(join(folder, '..', '..'), folder) || '.'}/`, []);
  const files = all.filter(({ file }) => file.startsWith('../') || isAbsolute(file) || !excludes(file));
  return files.some(({ standing }) => standing === 'spec')
    ? files
    : files.map((file) => ({ ...file, standing: 'spec' }));
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    throw new SpecproofError(`Cannot read the spec ${path}: ${describeFailure(error)}. Check the path.`);
  }
}

/** The files that may be specs, going by their paths alone. No document is opened. */
export async function findSpecs(root: string, { paths = [], exclude = [] }: SpecOptions = {}): Promise<SpecFile[]> {
  if (paths.length === 0) return specsIn(root, root, '', exclude);
  const found = new Map<string, SpecFile>();
  for (const { path, kind } of paths) {
    const named: SpecFile = { path, file: relativeTo(root, path), standing: 'named' };
    for (const one of isFolder(path) ? await specsInNamed(path, root, exclude) : [named]) {
      const known = found.get(one.file);
      found.set(one.file, { ...(known?.standing === 'named' ? known : one), kind: kind ?? known?.kind });
    }
  }
  return [...found.values()];
}
