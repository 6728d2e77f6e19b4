import { addTo, memoized, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { IndexedFile } from '../code-index.ts';
import { familyOf } from './definitions.ts';
import { folderOf, foldersOf, indexByNearness } from './folders.ts';
import { type Packages, readPackages } from './packages.ts';
import { perFile } from './remember.ts';

const FOLDER_ENTRY = /\/(?:index|__init__)$/;
const PATH_ALIAS = /^(?:[@~#$]\/|@(?=[a-z-]+\/)|[~#$](?=\w)|package:\w+\/)/;
const NO_FILES: readonly IndexedFile[] = [];

export interface Modules {
  packages: Packages;
  /** The files that an import means: one, or all of a Go package, or none for a library. */
  imported(module: string, from: IndexedFile): readonly IndexedFile[];
  /** The files at a path from the root, whatever their extension. */
  at(path: string): readonly IndexedFile[];
  /** The nearest files whose path ends so, whatever their extension. */
  endingWith(path: string, from: IndexedFile): readonly IndexedFile[];
  /** False if no file's name is that at the end of the path. */
  hasEnding(path: string): boolean;
}

/** Also drops a platform or template suffix: `a.ios.tsx` and `a.blade.php` are both `a`. */
function withoutExtension(path: string): string {
  return path.replace(
    /(?:\.(?:ios|android|native|web|blade|html))?\.(?:[cm]?[jt]sx?|py|dart|rb|php|go|vue|svelte|html?|json|ejs|hbs|erb|jsp|cshtml|razor|j2|jinja2?|njk|twig|s?css)$/,
    '',
  );
}

function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** In a repository of several packages, a name means the one in the same package. */
export function nearestTo<Item>(
  from: IndexedFile,
  items: readonly Item[],
  fileOf: (item: Item) => IndexedFile,
): Item[] {
  for (const folder of items.length > 1 ? foldersOf(from) : []) {
    const inside = items.filter((item) => fileOf(item).path.startsWith(folder));
    if (inside.length > 0) return inside;
  }
  return [...items];
}

export function createModules(files: readonly IndexedFile[]): Modules {
  const packages = readPackages(files);
  const byStem = new Map<string, IndexedFile[]>();
  const stemsByLastName = new Map<string, string[]>();
  const goPackages = new Map<string, IndexedFile[]>();
  for (const file of files) {
    const stem = withoutExtension(file.path);
    for (const name of FOLDER_ENTRY.test(stem) ? [stem, stem.replace(FOLDER_ENTRY, '')] : [stem]) {
      if (!byStem.has(name)) addTo(stemsByLastName, lastSegment(name), name);
      addTo(byStem, name, file);
    }
    if (file.outline.language === 'go') addTo(goPackages, posix.dirname(file.path), file);
  }

  /** Each file whose stem ends so, with the folder that comes before that ending. */
  const allEndingWith = memoized((ending: string) =>
    (stemsByLastName.get(lastSegment(ending)) ?? [])
      .filter((stem) => stem === ending || stem.endsWith(`/${ending}`))
      .flatMap((stem) => (byStem.get(stem) ?? []).map((file) => ({ file, base: stem.slice(0, -ending.length) }))),
  );
  const nearestEndingWith = memoized((ending: string) => indexByNearness(allEndingWith(ending)));

  function endingWith(path: string, from: IndexedFile): readonly IndexedFile[] {
    const ending = withoutExtension(path).replace(/^[./~]+/, '');
    if (!stemsByLastName.has(lastSegment(ending))) return NO_FILES;
    return nearestEndingWith(ending)(from).map(({ file }) => file);
  }

  const at = memoized((path: string): readonly IndexedFile[] => {
    const target = path.replace(/\/$/, '');
    const found = byStem.get(withoutExtension(target)) ?? byStem.get(target === '.' ? 'index' : target) ?? [];
    const exact = found.filter((file) => file.path === target);
    return exact.length > 0 ? exact : found.filter((file) => file.outline.kind === 'code' || found.length === 1);
  });

  function beside(path: string, from: IndexedFile): readonly IndexedFile[] {
    return at(posix.join(folderOf(from.path), path));
  }

  /** A module's name leads its import paths, so the folder is known only by how it ends. */
  const goPackage = memoized((module: string): readonly IndexedFile[] => {
    const segments = module.split('/');
    const endings = segments.map((_, start) => segments.slice(start).join('/')).slice(1);
    const isHosted = segments[0]?.includes('.');
    const below = endings.slice(0, isHosted ? 3 : 1);
    const folder =
      endings.find((ending) => goPackages.has(ending)) ??
      below.flatMap((ending) => [...goPackages.keys()].filter((one) => one.endsWith(`/${ending}`)))[0];
    return goPackages.get(folder ?? '') ?? NO_FILES;
  });

  function pythonModule(module: string, from: IndexedFile): readonly IndexedFile[] {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const path = module.slice(dots).replaceAll('.', '/');
    const isPython = ({ outline }: IndexedFile): boolean => outline.language === 'python';
    if (dots > 0) return beside(`${'../'.repeat(dots - 1)}${path}`, from).filter(isPython);
    // `import logging` does not mean a module deep inside another package.
    const candidates = allEndingWith(path)
      .filter(({ base }) => path.includes('/') || from.path.startsWith(base) || !byStem.has(`${base}__init__`))
      .map(({ file }) => file)
      .filter(isPython);
    return nearestTo(from, candidates, (file) => file);
  }

  function scriptModule(module: string, from: IndexedFile): readonly IndexedFile[] {
    const stated = packages
      .placesOf(module, from)
      .map(at)
      .find(({ length }) => length > 0);
    if (stated) return stated;
    const { folder, dependencies } = packages.of(from);
    if (dependencies.has(/^(?:@[^/]+\/)?[^/]*/.exec(module)?.[0] ?? '')) return NO_FILES;
    // A bare name such as `react` is a library; an alias or a path from a base folder has a slash.
    if (!module.includes('/') && !PATH_ALIAS.test(module)) return NO_FILES;
    const path = module.replace(PATH_ALIAS, '').replace(/\?.*/, '');
    const fromSource = at(`${folder}src/${path}`);
    return fromSource.length > 0 ? fromSource : endingWith(path, from);
  }

  function find(module: string, from: IndexedFile): readonly IndexedFile[] {
    const family = familyOf(from);
    if (family === 'go') return goPackage(module);
    if (family === 'python') return pythonModule(module, from);
    if (family === 'javascript') return module.startsWith('.') ? beside(module, from) : scriptModule(module, from);
    const near = beside(module, from);
    return near.length > 0 ? near : unique(endingWith(module.replace(PATH_ALIAS, '').replace(/\?.*/, ''), from));
  }

  /** The files of one folder and language mean the same by an import. */
  const inFolder = memoized((_place: string) => new Map<string, readonly IndexedFile[]>());
  const importedBy = perFile((from: IndexedFile) => inFolder(`${familyOf(from)} ${folderOf(from.path)}`));

  return {
    packages,
    imported(module, from) {
      const family = familyOf(from);
      if (family === 'java' || family === 'csharp' || family === 'swift') return NO_FILES;
      const known = importedBy(from);
      const found = known.get(module) ?? find(module, from);
      known.set(module, found);
      return found;
    },
    at,
    endingWith,
    hasEnding: (path) => stemsByLastName.has(lastSegment(withoutExtension(path))),
  };
}
