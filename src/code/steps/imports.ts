/** Lets the index's resolution of modules work on files that have not been parsed. */
import { lazy } from '../../base/collections.ts';
import type { IndexedFile } from '../code-index.ts';
import type { FileOutline } from '../facts.ts';
import { createModules } from '../resolve/modules.ts';
import { JSON_FILE } from '../resources/keyed/json.ts';
import { familyOfPath } from './families.ts';

const MANIFEST = /(?:^|\/)(?:package|[jt]sconfig[\w.]*)\.json$/;

/** A runner stays a library where it is a package of the workspace, as a fork or a patched copy is. */
const RUNNER = /^(?:playwright-bdd|@cucumber\/cucumber|@badeball\/cypress-cucumber-preprocessor)(?:\/|$)/;

export interface Imports {
  /** Reads what `package.json` and `tsconfig.json` files say of aliases and workspaces. Call it before `filesOf`. */
  readManifests(): Promise<void>;
  filesOf(module: string, from: string): readonly string[];
}

export function createImports(paths: readonly string[], textOf: (path: string) => string | undefined): Imports {
  const manifests = new Map<string, FileOutline>();

  function unparsed(path: string): IndexedFile {
    const language = familyOfPath(path) ?? 'json';
    const outline = manifests.get(path) ?? { kind: language === 'json' ? 'config' : 'code', language, definitions: [] };
    // Modules are resolved from these three parts of an outline alone.
    return { path, outline } as IndexedFile;
  }

  const open = () =>
    lazy(() => {
      const files = paths.filter((path) => path.endsWith('.json') || familyOfPath(path)).map(unparsed);
      return { modules: createModules(files), byPath: new Map(files.map((file) => [file.path, file])) };
    });
  let resolver = open();

  return {
    readManifests: lazy(async () => {
      for (const path of paths.filter((one) => MANIFEST.test(one)))
        manifests.set(path, (await JSON_FILE.read(path, textOf(path) ?? '')).facts.outline);
      resolver = open();
    }),
    filesOf(module, from) {
      const { modules, byPath } = resolver();
      const file = byPath.get(from);
      const family = familyOfPath(from);
      if (!file || family === 'php' || RUNNER.test(module)) return [];
      const found = modules.imported(module, file).map(({ path }) => path);
      return found.filter(
        (path) => familyOfPath(path) === family || (family === 'javascript' && path.endsWith('.json')),
      );
    },
  };
}
