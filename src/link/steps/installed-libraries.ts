/** Libraries of ready-made steps that are installed inside the project, in `node_modules` or `vendor`. */
import { readdirSync } from 'node:fs';
import { attempt } from '../../base/errors.ts';
import { join } from '../../base/paths.ts';
import { isMinified } from '../../code/tree/content-rules.ts';
import { readSettings } from '../../code/tree/disk.ts';
import { listFiles } from '../../code/tree/list-files.ts';
import { composerLibraries } from './frameworks/behat/installed.ts';
import { folderOf, foldersAbove } from './frameworks/common/places.ts';
import { isStepLibrary } from './frameworks/javascript/runners.ts';

const STEP_GEM = /^(?:aruba|spreewald|json_spec|cucumber-api|[\w-]*steps)-\d/;
const DEFINES_STEPS = /\b(?:Given|When|Then)\)?[( ]+['"`/%]/;
const MOST_FILES = 2000;

function namesIn(root: string, folder: string): string[] {
  return attempt(() => readdirSync(join(root, folder)).sort()) ?? [];
}

function packagesOf(root: string, manifest: string): string[] {
  const { dependencies, devDependencies } = attempt(() => JSON.parse(readSettings(join(root, manifest)))) ?? {};
  const names = Object.keys({ ...dependencies, ...devDependencies }).filter(
    (name) => isStepLibrary(name) && !name.includes('..'),
  );
  return names.flatMap(
    (name) =>
      foldersAbove(manifest)
        .map((folder) => `${folder}node_modules/${name}/`)
        .find((folder) => namesIn(root, folder).length > 0) ?? [],
  );
}

function gemsOf(root: string, gemfile: string): string[] {
  const bundle = `${folderOf(gemfile)}vendor/bundle/ruby/`;
  const locked = readSettings(join(root, `${gemfile}.lock`));
  // Earlier versions stay behind when a bundle is updated.
  const isLocked = (gem: string): boolean =>
    STEP_GEM.test(gem) && locked.includes(` ${gem.replace(/-(\d[^-]*)$/, ' ($1)')}`);
  const folders = namesIn(root, bundle)
    .slice(-1)
    .map((version) => `${bundle}${version}/gems/`);
  return folders.flatMap((folder) =>
    namesIn(root, folder)
      .filter(isLocked)
      .map((gem) => `${folder}${gem}/lib/`),
  );
}

/** None where no definition can be seen in it, as in a minified bundle. It then stays a library that was not read. */
function codeIn(root: string, folder: string): string[] {
  const listing = attempt(() => listFiles(join(root, folder), { maxFiles: MOST_FILES }));
  const files = (listing?.files ?? [])
    .filter((file) => /\.(?:[cm]?js|rb)$|^package\.json$/.test(file))
    .map((file) => folder + file);
  const definesSteps = (file: string): boolean => {
    const text = readSettings(join(root, file));
    return DEFINES_STEPS.test(text) && !isMinified(file, text);
  };
  return files.some(definesSteps) ? files : [];
}

export function installedLibraries(root: string, files: readonly string[]): string[] {
  const folders = files.flatMap((file) => {
    if (/(?:^|\/)package\.json$/.test(file)) return packagesOf(root, file);
    return /(?:^|\/)Gemfile$/.test(file) ? gemsOf(root, file) : [];
  });
  const composed = files
    .filter((file) => /(?:^|\/)composer\.json$/.test(file))
    .flatMap((file) => composerLibraries(root, file));
  return [...[...new Set(folders)].flatMap((folder) => codeIn(root, folder)), ...composed];
}
