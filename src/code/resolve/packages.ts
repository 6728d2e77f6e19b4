/** What `package.json` and `tsconfig.json` files say about where JavaScript modules lie. */
import { addTo, memoized } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { IndexedFile } from '../code-index.ts';
import { folderOf, foldersOf } from './folders.ts';

const ENTRY_KEY = /^(?:main|module|bin|exports|scripts)(?:\.|$)/;
const SOURCE_WORD = /\.[cm]?[jt]sx?$|^(?:\.\/)?(?:dist|build|src)\//;
const ALIAS_KEY = 'compilerOptions.paths.';

export interface Package {
  folder: string;
  name?: string;
  dependencies: ReadonlySet<string>;
  /** The paths that it starts or offers, under the key that names them. Those in build output also lead to the source. */
  entries: { key: string; path: string }[];
}

export interface Packages {
  /** The root folder is a package even with no manifest. */
  all: readonly Package[];
  of(file: IndexedFile): Package;
  /** Where a bare module may lie in this tree, by a path alias or as a package of the workspace. */
  placesOf(module: string, from: IndexedFile): string[];
}

function readPackage({ path, outline }: IndexedFile): Package {
  const folder = folderOf(path);
  const found: Package & { dependencies: Set<string> } = { folder, dependencies: new Set(), entries: [] };
  for (const { name: key, value } of outline.definitions) {
    if (value?.kind !== 'text') continue;
    if (key === 'name') found.name = value.value;
    const dependency = /^(?:devD|peerD|d)ependencies\.(.+)/.exec(key)?.[1];
    if (dependency) found.dependencies.add(dependency);
    for (const word of ENTRY_KEY.test(key) ? value.value.split(/\s+/) : []) {
      const source = word.replace(/^(?:\.\/)?(?:dist|build|lib|out)\/(?:src\/)?/, 'src/');
      if (SOURCE_WORD.test(word))
        for (const one of [word, source]) found.entries.push({ key, path: posix.join(folder, one) });
    }
  }
  return found;
}

/** Each alias such as `@shop/*`, with a path that it stands for. */
function readAliases({ path, outline: { definitions } }: IndexedFile): [alias: string, target: string][] {
  const base = definitions.find(({ name }) => name === 'compilerOptions.baseUrl')?.value;
  const folder = posix.join(folderOf(path), base?.kind === 'text' ? base.value : '');
  return definitions.flatMap(({ name, value }) =>
    (name.startsWith(ALIAS_KEY) && value?.kind === 'list' ? value.items : []).flatMap((item): [string, string][] =>
      item.kind === 'text' ? [[name.slice(ALIAS_KEY.length), posix.join(folder, item.value)]] : [],
    ),
  );
}

function placesInPackage({ folder, entries }: Package, inner: string): string[] {
  const keys = inner ? [`exports../${inner}`] : ['exports..', 'main', 'module'];
  const offered = entries.filter(({ key }) => keys.some((one) => key === one || key.startsWith(`${one}.`)));
  const rest = inner.replace(/^(?:dist|build)(?:\/|$)/, '') || 'index';
  return [...offered.map(({ path }) => path), `${folder}src/${rest}`, `${folder}${rest}`];
}

export function readPackages(files: readonly IndexedFile[]): Packages {
  const root: Package = { folder: '', dependencies: new Set(), entries: [] };
  const byFolder = new Map([['', root]]);
  const aliases = new Map<string, [string, string][]>();
  for (const file of files) {
    if (file.outline.kind !== 'config') continue;
    const folder = folderOf(file.path);
    const name = file.path.slice(folder.length);
    if (name === 'package.json') byFolder.set(folder, readPackage(file));
    else if (/^[jt]sconfig[\w.]*\.json$/.test(name))
      for (const alias of readAliases(file)) addTo(aliases, folder, alias);
  }
  const all = [...byFolder.values()];
  const named = new Map(all.map((one) => [one.name, one]));

  function placesOf(module: string, from: IndexedFile): string[] {
    const places = foldersOf(from)
      .flatMap((folder) => aliases.get(folder) ?? [])
      .flatMap(([alias, target]) => {
        if (!alias.endsWith('*')) return alias === module ? [target] : [];
        return module.startsWith(alias.slice(0, -1)) ? [target.replace('*', () => module.slice(alias.length - 1))] : [];
      });
    const [, name = '', inner = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/.exec(module) ?? [];
    const offering = named.get(name);
    return offering ? [...places, ...placesInPackage(offering, inner)] : places;
  }

  return {
    all,
    of: memoized((file) => byFolder.get(foldersOf(file).find((folder) => byFolder.has(folder)) ?? '') ?? root),
    placesOf,
  };
}
