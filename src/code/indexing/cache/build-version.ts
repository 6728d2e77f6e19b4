import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { dirname, inPackage, join, RUNS_FROM_SOURCE, relativeTo } from '../../../base/paths.ts';
import { hashFiles } from './content-hashes.ts';
import { hashOf, openStore } from './store.ts';

/** Hashes of the code, grammars and libraries that are running, so that a changed build reads nothing of an earlier one. */
export interface BuildVersion {
  /** Of what makes a file's facts. */
  facts: string;
  /** Of all of it. */
  program: string;
}

/** The build's own stamps are read before its version is known. Raise this when their shape changes. */
const STAMPS_FORMAT = '1';

/** Code in these layers runs after the facts are made. A bundle has no layers, so all of it counts. */
const AFTER_FACTS = /^src\/(?!(code|base)\/)/;

function filesUnder(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => join(folder, name));
}

/** The manifests of the installed libraries, which hold their exact versions. */
function libraryManifests(): string[] {
  const { dependencies } = JSON.parse(readFileSync(inPackage('package.json'), 'utf8'));
  const { resolve } = createRequire(import.meta.url);
  return Object.keys(dependencies).flatMap((name) => {
    const places = resolve.paths(name)?.map((folder) => join(folder, name, 'package.json'));
    return places?.find((place) => existsSync(place)) ?? [];
  });
}

/** `locations` are the files that make up a build under `root`. */
export function versionOf(cacheDir: string, root: string, locations: string[]): BuildVersion {
  const paths = locations.map((location) => relativeTo(root, location)).sort();
  const { files } = hashFiles(openStore(cacheDir, STAMPS_FORMAT), `build ${root}`, root, paths, readFileSync);
  const summarise = (some: typeof files): string =>
    hashOf(JSON.stringify([process.version, some.map(({ path, hash }) => [path, hash])]));
  return { facts: summarise(files.filter(({ path }) => !AFTER_FACTS.test(path))), program: summarise(files) };
}

let running: BuildVersion | undefined;

export function runningVersion(cacheDir: string): BuildVersion {
  running ??= versionOf(cacheDir, inPackage(), [
    ...filesUnder(RUNS_FROM_SOURCE ? inPackage('src') : dirname(fileURLToPath(import.meta.url)), /(?<!\.d)\.[jt]s$/),
    ...filesUnder(inPackage('grammars'), /\.wasm$/),
    ...libraryManifests(),
  ]);
  return running;
}
