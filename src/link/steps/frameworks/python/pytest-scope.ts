/** Steps are fixtures, so a test sees those of its own module, of each `conftest.py` above it, and of plugins. */
import { lazy, memoized } from '../../../../base/collections.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { HOLE, itemsOf, spell } from '../../../../code/steps/value.ts';
import { libraryGap } from '../common/loading.ts';
import { folderOf, foldersAbove } from '../common/places.ts';
import type { Definition, Suite } from '../framework.ts';
import { isWildcard, mayHoldSteps, openModules } from './modules.ts';
import { pytestSetting } from './pytest-bindings.ts';

export type Scope = Pick<Suite, 'definitions' | 'gap'>;

const TEST_MODULE = /(?:^|\/)(?:test_[^/]*|[^/]*_test|conftest)\.py$/;

/** Gives a test module's definitions, the nearest first. */
export function createScopes(sources: Sources, definitions: readonly Definition[]): (module: string) => Promise<Scope> {
  const modules = openModules(sources);
  const entryPoints = lazy(() =>
    sources.named(/^(?:pyproject\.toml|setup\.(?:py|cfg))$/).flatMap((file) => {
      const section = /pytest11\W+?([\w"'][^\]]*)/.exec(sources.text(file) ?? '')?.[1] ?? '';
      return [...section.matchAll(/= *["']?([\w.]+)/g)].flatMap(([, name]) => modules.find(name ?? '', file));
    }),
  );

  return memoized(async (module: string): Promise<Scope> => {
    const seen = new Set<string>();
    const plugins: [name: string, namedIn: string][] = [];
    let gap: string | undefined;

    /** Only `import *` brings a module's steps: their fixtures have names that nobody writes. */
    async function visit(file: string): Promise<void> {
      if (seen.has(file)) return;
      seen.add(file);
      const code = await sources.codeAt(file);
      if (!code) return;
      const library = modules.stepLibraryOf({ ...code, imports: code.imports.filter(isWildcard) });
      if (library) gap ??= libraryGap(library, file);
      for (const { module: name } of code.imports.filter(isWildcard).reverse()) {
        for (const imported of modules.find(name, file)) await visit(imported);
      }
      for (const name of itemsOf(code.valueAt('pytest_plugins')).map(spell)) plugins.push([name, file]);
    }

    const conftests = foldersAbove(module).map((folder) => `${folder}conftest.py`);
    for (const file of [module, ...conftests, ...entryPoints()].filter(sources.has)) await visit(file);
    const { file: settings, values } = await pytestSetting(sources, module, 'addopts');
    for (const [, name] of values.join(' ').matchAll(/(?<!\S)-p ?([\w.]+)(?!\S)/g))
      plugins.push([name ?? '', settings]);
    for (const [name, namedIn] of plugins) {
      // A list that is worked out is, as a rule, made of the step modules below it.
      const files = name.includes(HOLE)
        ? definitions
            .map(({ file }) => file)
            .filter((file) => file.startsWith(folderOf(namedIn)) && !TEST_MODULE.test(file))
        : modules.find(name, namedIn);
      if (files.length === 0 && name.includes(HOLE)) gap ??= `the plugins that ${namedIn} loads could not be resolved`;
      else if (files.length === 0 && mayHoldSteps(name)) gap ??= libraryGap(name, namedIn);
      for (const file of files) await visit(file);
    }
    return {
      definitions: new Set([...seen].flatMap((file) => definitions.filter((one) => one.file === file).reverse())),
      gap,
    };
  });
}
