import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { attempt } from '../../../base/errors.ts';
import { join } from '../../../base/paths.ts';
import { readSettings } from '../../../code/tree/disk.ts';
import { isOnPath } from '../../search-path.ts';
import { IS_WINDOWS } from '../../shell.ts';
import type { Problem } from '../../test-run.ts';

/** A wrapper fetches its Maven on first use. Older ones keep it under a name with `-bin`. */
function isUnpacked(cwd: string): boolean {
  const settings = readSettings(join(cwd, '.mvn', 'wrapper', 'maven-wrapper.properties'));
  const name = /^distributionUrl=.*\/([^/]+)-bin\.zip/m.exec(settings)?.[1];
  const store = join(process.env.MAVEN_USER_HOME ?? join(homedir(), '.m2'), 'wrapper', 'dists');
  const holdsAny = (folder: string): boolean => (attempt(() => readdirSync(join(store, folder)).length) ?? 0) > 0;
  return name !== undefined && [name, `${name}-bin`].some(holdsAny);
}

/** The project's wrapper where that needs no download, or else the Maven on the PATH. */
export function findMaven(cwd: string): string[] | Problem {
  const wrapper = IS_WINDOWS ? 'mvnw.cmd' : 'mvnw';
  const hasWrapper = existsSync(join(cwd, wrapper));
  // Through sh, since a checkout often loses the script's right to be run.
  if (hasWrapper && isUnpacked(cwd)) return IS_WINDOWS ? [wrapper] : ['sh', `./${wrapper}`];
  if (isOnPath('mvn')) return ['mvn'];
  return hasWrapper
    ? {
        cause: 'the Maven wrapper has not fetched its Maven yet.',
        fix: `Run "./${wrapper} --version" once, or install Maven.`,
      }
    : { cause: 'mvn is not on the PATH.', fix: 'Install Maven and a JDK: https://maven.apache.org/install.html' };
}
