/** Which definitions a runner loads, from the paths that it is given and from what those files import. */
import { memoized } from '../../../../base/collections.ts';
import type { CodeFile } from '../../../../code/steps/code-file.ts';
import { type Family, familyOfPath } from '../../../../code/steps/families.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { HOLE } from '../../../../code/steps/value.ts';
import type { Definition, Suite } from '../framework.ts';
import type { Load } from './launches.ts';
import { chooseNearest, definitionsBelow, foldersAbove, pathMatcher } from './places.ts';

export interface Loader {
  sources: Sources;
  family: Family;
  definitions: readonly Definition[];
  packageOf(file: string): string;
  /** The step library that a file brings in from outside the project. */
  libraryOf(code: CodeFile): string | undefined;
  /** Found in the text of every file for which `libraryOf` can give one. */
  libraryHint: RegExp;
  /** Whether a file loads others by names that are worked out as it runs. */
  loadsUnseen(code: CodeFile): boolean;
}

export type Loaded = Pick<Suite, 'definitions' | 'possible' | 'gap' | 'choose' | 'isGuessed'>;

export function libraryGap(library: string, file?: string): string {
  return `the step library ${library}${file ? `, which ${file} loads,` : ''} is not among the project's files`;
}

/** For a folder that nothing names: all that its package holds, or the nearest package above that has definitions. */
export function guessedFolder(
  { definitions, packageOf }: Pick<Loader, 'definitions' | 'packageOf'>,
  feature: string,
): string | undefined {
  const packages = foldersAbove(feature).filter((folder) => folder === packageOf(folder));
  return packages.find((folder) => definitions.some(({ file }) => file.startsWith(folder)));
}

export interface Loading {
  /** `glue` is from the root. Undefined if it leads to no definition and no library. */
  stated(glue: readonly string[]): Promise<Loaded | undefined>;
  guessed(feature: string): Promise<Loaded | undefined>;
}

export function createLoading(loader: Loader): Loading {
  const { sources, family, definitions } = loader;
  const files = sources.files.filter((file) => familyOfPath(file) === family);
  const holders = new Set(definitions.map(({ file }) => file));
  const below = definitionsBelow(definitions);

  async function gapIn(loaded: Iterable<string>): Promise<string | undefined> {
    for (const file of loaded) {
      const code = loader.libraryHint.test(sources.text(file) ?? '') ? await sources.codeAt(file) : undefined;
      const library = code && loader.libraryOf(code);
      if (library) return libraryGap(library, file);
    }
    return undefined;
  }

  const stated = memoized(async (key: string): Promise<Loaded | undefined> => {
    const glue = key.split('\n');
    const loaded = new Set(files.filter(pathMatcher('', glue)));
    let isOpen = false;
    // Imports are followed only while they could add something.
    const outside = new Set([...holders].filter((file) => !loaded.has(file)));
    for (const file of loaded) {
      outside.delete(file);
      const code = outside.size > 0 ? await sources.codeAt(file) : undefined;
      isOpen ||= code !== undefined && loader.loadsUnseen(code);
      for (const imported of code?.imports.flatMap((one) => one.files()) ?? []) loaded.add(imported);
    }
    const own = new Set(definitions.filter(({ file }) => loaded.has(file)));
    const installed = glue.find((path) => /(?:^|\/)(?:node_modules|vendor)\//.test(path));
    const gap = installed ? libraryGap(installed) : await gapIn(loaded);
    if (isOpen) return { definitions: new Set([...own, ...definitions]), gap, choose: chooseNearest, isGuessed: true };
    return own.size > 0 || gap ? { definitions: own, gap } : undefined;
  });

  const inFolder = memoized(async (folder: string): Promise<Loaded> => {
    const gap = await gapIn(files.filter((file) => file.startsWith(folder)));
    return { definitions: below(folder), gap, choose: chooseNearest, isGuessed: true };
  });

  return {
    stated: async (glue) =>
      glue.length === 0 || glue.some((path) => path.includes(HOLE)) ? undefined : stated(glue.join('\n')),
    async guessed(feature) {
      const loaded = await inFolder(guessedFolder(loader, feature) ?? loader.packageOf(feature));
      return loaded.definitions.size > 0 || loaded.gap ? loaded : undefined;
    },
  };
}

/** Without paths, Cucumber loads the `features` folder that a feature lies in. */
export function cucumberLoad(loading: Loading): Load {
  return async (glue, feature) => {
    const usual =
      glue.length > 0 ? undefined : foldersAbove(feature).find((folder) => /(?:^|\/)features\/$/.test(folder));
    return (await loading.stated(usual ? [usual] : glue)) ?? loading.guessed(feature);
  };
}
