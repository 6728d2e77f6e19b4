/** Libraries of contexts that Composer has installed. */
import { attempt } from '../../../../base/errors.ts';
import { join } from '../../../../base/paths.ts';
import { readSettings } from '../../../../code/tree/disk.ts';
import { listFiles } from '../../../../code/tree/list-files.ts';
import { folderOf } from '../common/places.ts';

const NAMED_FOR_CONTEXTS = /^(?=.*(?:behat|context|drupal-extension|wp-cli-tests))[\w-]+\/\w[\w.-]*$/;
/** Behat's and Mink's own classes are known without being read. */
const KNOWN = /^(?:friends-of-)?behat\//;
const MOST_FILES = 2000;

export function composerLibraries(root: string, manifest: string): string[] {
  const stated = attempt(() => JSON.parse(readSettings(join(root, manifest)))) ?? {};
  return Object.keys({ ...stated.require, ...stated['require-dev'] })
    .filter((name) => NAMED_FOR_CONTEXTS.test(name) && !KNOWN.test(name))
    .map((name) => `${folderOf(manifest)}vendor/${name}/`)
    .flatMap((folder) =>
      (attempt(() => listFiles(join(root, folder), { maxFiles: MOST_FILES }))?.files ?? [])
        .filter((file) => /(?:^|\/)[A-Z]\w*\.php$/.test(file) && !file.startsWith('features/'))
        .map((file) => folder + file),
    );
}
