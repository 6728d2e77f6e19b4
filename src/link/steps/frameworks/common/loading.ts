/** Which definitions a runner loads, from the paths that it is given and from what those files import. */
import { memoized } from '../../../../base/collections.ts';
import type { CodeFile } from '../../../../code/steps/code-file.ts';
import { type Family, familyOfPath } from '../../../../code/steps/families.ts';
import { isInstalled, type Sources } from '../../../../code/steps/sources.ts';
import { HOLE, spell } from '../../../../code/steps/value.ts';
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
  /** The functions that load a file by a name that is worked out as the code runs. A fixed name makes an import. */
  loaders: RegExp;
}

export type Loaded = Pick<Suite, 'definitions' | 'possible' | 'gap' | 'choose' | 'isGuessed'>;

const RELATIVE_STEPS = /^\..*step/i;
const LOADS_STEPS = /^\s*(?:import|require(?:_relative)?)\b.*step/im;

function stemOf(path: string): string {
  return path.replace(/\.\w+$/, '');
}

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

  /** The files that a file loads. One whose name does not end in a known word may be any. */
  const loadsOf = memoized((code: CodeFile): { files: string[]; isOpen: boolean; lost?: string } => {
    const names = code.calls
      .filter(({ path, count }) => count > 0 && loader.loaders.test(path))
      .flatMap((call) => call.each((one) => spell(one.argument(0))));
    const endings = names.map((name) => stemOf(name.slice(name.lastIndexOf(HOLE) + 1)).replace(/^.*\.\/|^\/+/, ''));
    const named = endings.map((ending) =>
      /\w/.test(ending) ? files.filter((file) => `/${stemOf(file)}`.endsWith(`/${ending}`)) : [],
    );
    // What is imported for its effects alone, and is not there, may be steps in a submodule or above the root.
    const lost = code.imports.find(
      (one) => one.names.length === 0 && RELATIVE_STEPS.test(one.module) && one.files().length === 0,
    );
    return {
      files: [...code.imports.flatMap((one) => one.files()), ...named.flat()],
      isOpen: named.some(({ length }) => length === 0),
      lost: lost && libraryGap(lost.module, code.path),
    };
  });

  const stated = memoized(async (key: string): Promise<Loaded | undefined> => {
    const glue = key.split('\n');
    const loaded = new Set(files.filter(pathMatcher('', glue)));
    let [opener, lost]: (string | undefined)[] = [];
    const outside = new Set([...holders].filter((file) => !loaded.has(file)));
    for (const file of loaded) {
      outside.delete(file);
      // A file is parsed only while its imports could add something.
      const code =
        outside.size > 0 || LOADS_STEPS.test(sources.text(file) ?? '') ? await sources.codeAt(file) : undefined;
      const loads = code && loadsOf(code);
      if (loads?.isOpen) opener ??= file;
      lost ??= loads?.lost;
      for (const imported of loads?.files ?? []) loaded.add(imported);
    }
    const own = new Set(definitions.filter(({ file }) => loaded.has(file)));
    const installed = glue.find(
      (path) => path.startsWith('../') || (isInstalled(path) && !files.some(pathMatcher('', [path]))),
    );
    const gap = installed ? libraryGap(installed) : (lost ?? (await gapIn(loaded)));
    const near =
      opener === undefined || outside.size === 0 ? undefined : await inFolder(guessedFolder(loader, opener) ?? '');
    if (near)
      return {
        ...near,
        definitions: new Set([...own, ...near.definitions]),
        possible: below(''),
        gap: gap ?? near.gap,
      };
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
  return async (glue, feature, isStarted) => {
    const usual =
      glue.length > 0 ? undefined : foldersAbove(feature).find((folder) => /(?:^|\/)features\/$/.test(folder));
    const loaded = await loading.stated(usual ? [usual] : glue);
    if (!loaded) return loading.guessed(feature);
    // A command that is not seen, in a Makefile or in CI, may load more.
    return isStarted || loaded.possible
      ? loaded
      : { ...loaded, possible: (await loading.guessed(feature))?.definitions };
  };
}
