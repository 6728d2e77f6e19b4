import { addTo, memoized } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { IndexedFile } from '../code-index.ts';
import { familyOf } from './definitions.ts';

const FOLDER_ENTRY = /\/(?:index|__init__)$/;
const PATH_ALIAS = /^(?:[@~#$]\/|@(?=[a-z-]+\/)|[~#$](?=\w)|package:\w+\/)/;

export interface Modules {
  /** The files that an import means: one, or all of a Go package, or none for a library. */
  imported(module: string, from: IndexedFile): IndexedFile[];
  /** The nearest files whose path ends so, whatever their extension. */
  endingWith(path: string, from: IndexedFile): IndexedFile[];
}

/** Also drops a platform or template suffix: `a.ios.tsx` and `a.blade.php` are both `a`. */
function withoutExtension(path: string): string {
  return path.replace(
    /(?:\.(?:ios|android|native|web|blade|html))?\.(?:[cm]?[jt]sx?|py|dart|rb|php|go|vue|svelte|html?|json|ejs|hbs|erb|jsp|cshtml|razor|j2|jinja2?|njk|twig|s?css)$/,
    '',
  );
}

function sharedPrefixLength(a: string, b: string): number {
  let length = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === '/') length = at + 1;
  return length;
}

/** In a repository of several packages, a name means the one in the same package. */
export function nearestTo<Item>(
  from: IndexedFile,
  items: readonly Item[],
  fileOf: (item: Item) => IndexedFile,
): Item[] {
  if (items.length < 2) return [...items];
  const lengths = items.map((item) => sharedPrefixLength(fileOf(item).path, from.path));
  const longest = lengths.reduce((a, b) => Math.max(a, b));
  return items.filter((_, at) => lengths[at] === longest);
}

export function createModules(files: readonly IndexedFile[]): Modules {
  const byStem = new Map<string, IndexedFile[]>();
  const stemsByLastName = new Map<string, string[]>();
  const goPackages = new Map<string, IndexedFile[]>();
  for (const file of files) {
    const stem = withoutExtension(file.path);
    for (const name of new Set([stem, stem.replace(FOLDER_ENTRY, '')])) {
      if (!byStem.has(name)) addTo(stemsByLastName, posix.basename(name), name);
      addTo(byStem, name, file);
    }
    if (file.outline.language === 'go') addTo(goPackages, posix.dirname(file.path), file);
  }

  const allEndingWith = memoized((stem: string): IndexedFile[] =>
    (stemsByLastName.get(posix.basename(stem)) ?? [])
      .filter((candidate) => candidate === stem || candidate.endsWith(`/${stem}`))
      .flatMap((candidate) => byStem.get(candidate) ?? []),
  );

  function endingWith(path: string, from: IndexedFile): IndexedFile[] {
    return nearestTo(from, allEndingWith(withoutExtension(path).replace(/^[./~]+/, '')), (file) => file);
  }

  function beside(path: string, from: IndexedFile): IndexedFile[] {
    const target = posix.join(posix.dirname(from.path), path).replace(/\/$/, '');
    const found =
      byStem.get(withoutExtension(target)) ??
      byStem.get(target) ??
      (target === '.' ? byStem.get('index') : undefined) ??
      [];
    const exact = found.filter((file) => file.path === target);
    return exact.length > 0 ? exact : found.filter((file) => file.outline.kind === 'code' || found.length === 1);
  }

  function goPackage(module: string): IndexedFile[] {
    const segments = module.split('/');
    for (let start = 1; start < segments.length; start++) {
      const folder = segments.slice(start).join('/');
      const key = goPackages.has(folder)
        ? folder
        : start === 1
          ? [...goPackages.keys()].find((one) => one.endsWith(`/${folder}`))
          : undefined;
      if (key) return goPackages.get(key) ?? [];
    }
    return [];
  }
  const goImport = memoized(goPackage);

  function pythonModule(module: string, from: IndexedFile): IndexedFile[] {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const path = module.slice(dots).replaceAll('.', '/');
    const found = dots > 0 ? beside(`${'../'.repeat(dots - 1)}${path}`, from) : endingWith(path, from);
    return found.filter((file) => file.outline.language === 'python');
  }

  function imported(module: string, from: IndexedFile): IndexedFile[] {
    const family = familyOf(from);
    if (family === 'go') return goImport(module);
    if (family === 'python') return pythonModule(module, from);
    if (family === 'java' || family === 'csharp' || family === 'swift') return [];
    const near = module.startsWith('.') || family !== 'javascript' ? beside(module, from) : [];
    if (near.length > 0 || (family === 'javascript' && module.startsWith('.'))) return near;
    // A bare name such as `react` is a library; an alias or a path from a base folder has a slash.
    if (family === 'javascript' && !module.includes('/') && !PATH_ALIAS.test(module)) return [];
    return endingWith(module.replace(PATH_ALIAS, '').replace(/\?.*/, ''), from);
  }

  // What a module's name means depends only on the folder and the language of the file that imports it.
  const byPlace = memoized((_place: string) => new Map<string, IndexedFile[]>());
  const knownTo = memoized((from: IndexedFile) => byPlace(`${familyOf(from)} ${posix.dirname(from.path)}`));

  return {
    imported(module, from) {
      const known = knownTo(from);
      const files = known.get(module) ?? imported(module, from);
      known.set(module, files);
      return files;
    },
    endingWith,
  };
}
