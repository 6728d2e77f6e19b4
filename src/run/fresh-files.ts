import { statSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { attempt } from '../base/errors.ts';
import { hasWildcard, join, resolve } from '../base/paths.ts';

function stampOf(location: string): string | undefined {
  const stats = attempt(() => statSync(location, { bigint: true }));
  return stats?.isFile() ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : undefined;
}

function matchesOf(cwd: string, pattern: string): string[] {
  const location = resolve(cwd, pattern);
  const glob = (base: string, patterns: string): string[] =>
    globSync(patterns, { cwd: base, absolute: true, dot: true, ignore: '**/node_modules/**' }).map((one) => join(one));
  const stats = attempt(() => statSync(location));
  if (stats) return stats.isDirectory() ? glob(location, '*.{xml,json,info,lcov,out}') : [location];
  return hasWildcard(pattern) ? glob(cwd, pattern.replaceAll('\\', '/')) : [];
}

/**
 * Call it before a run. The function that it gives lists the matching files that were written since, so that what an
 * earlier run left is never taken for this run's result.
 */
export function watchFiles(cwd: string, patterns: readonly string[]): () => string[] {
  const stamps = (): Map<string, string | undefined> =>
    new Map(patterns.flatMap((pattern) => matchesOf(cwd, pattern)).map((location) => [location, stampOf(location)]));
  const before = stamps();
  return () =>
    [...stamps()]
      .filter(([location, stamp]) => stamp && stamp !== before.get(location))
      .map(([location]) => location)
      .sort();
}
