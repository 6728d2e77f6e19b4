import { statSync } from 'node:fs';
import { SpecproofError } from '../../base/errors.ts';
import { join, relativeTo } from '../../base/paths.ts';
import { describeFailure } from '../../code/tree/disk.ts';
import { isDependencyFolder } from '../../code/tree/folder.ts';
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

async function filesIn(folder: string, root: string, exclude: readonly string[]): Promise<Omit<SpecFile, 'kind'>[]> {
  const [{ listFiles }, { compilePatterns }] = await Promise.all([
    import('../../code/tree/list-files.ts'),
    import('../../code/tree/user-patterns.ts'),
  ]);
  const name = relativeTo(join(folder, '..', '..'), folder);
  const isOther = (path: string): boolean => {
    const names = `${name}/${path}`.split('/');
    return names.some((one, at) => at >= name.split('/').length && isOtherFolder(one, names[at - 1] ?? ''));
  };
  const { files } = listFiles(folder, {
    exclude: folder === root ? exclude : [],
    include: READ_THOUGH_IGNORED,
    rules: {
      folder: (inner) => (isDependencyFolder(inner) || isOther(inner.path) ? 'no specs' : undefined),
      file: (file) => (isDocument(file) ? undefined : 'no document'),
    },
  });
  // A named folder's own name counts: all in `stories/` are specs. The root's name says nothing.
  const prefix = folder === root ? '' : `${name}/`;
  const { excludes } = compilePatterns({ exclude });
  const kept = files.filter((file) => !file.includes('/') || !isOther(file.slice(0, file.lastIndexOf('/'))));
  return [...standingsOf(kept.map((file) => prefix + file))]
    .map(([file, standing]) => {
      const path = join(folder, file.slice(prefix.length));
      return { path, file: relativeTo(root, path), standing };
    })
    .filter(({ file }) => /^\.\.\/|^[A-Za-z]:/.test(file) || !excludes(file));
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
  if (paths.length === 0) return filesIn(root, root, exclude);
  const found = new Map<string, SpecFile>();
  for (const { path, kind } of paths) {
    const files = isFolder(path)
      ? await filesIn(path, root, exclude)
      : [{ path, file: relativeTo(root, path), standing: 'named' as const }];
    // All in a named folder is taken for a spec, unless something in it is one by its name.
    const isAllSpecs = files.every(({ standing }) => standing !== 'spec' && standing !== 'named');
    for (const one of isAllSpecs ? files.map((file) => ({ ...file, standing: 'spec' as const })) : files) {
      const known = found.get(one.file);
      found.set(one.file, { ...(known?.standing === 'named' ? known : one), kind: kind ?? known?.kind });
    }
  }
  return [...found.values()];
}
