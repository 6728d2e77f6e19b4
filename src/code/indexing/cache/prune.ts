import { readdirSync, statSync, unlinkSync } from 'node:fs';
import { attempt } from '../../../base/errors.ts';
import { LIMITS } from '../../../base/limits.ts';
import { join } from '../../../base/paths.ts';
import { CACHE_SUFFIX } from '../../tree/folder.ts';

const DAY = 24 * 60 * 60 * 1000;

/** Removes the least recently used entries past the limits. The folder may be shared, so it touches no other file. */
export function prune(folder: string): void {
  const entries = readdirSync(folder)
    .filter((name) => name.endsWith(CACHE_SUFFIX))
    .flatMap((name) => attempt(() => ({ name, stats: statSync(join(folder, name)) })) ?? [])
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  const oldest = Date.now() - LIMITS.cacheDays * DAY;
  let [keptBytes, kept] = [0, 0];
  for (const { name, stats } of entries) {
    if (stats.mtimeMs < oldest || kept >= LIMITS.cacheEntries || keptBytes + stats.size > LIMITS.cacheBytes) {
      attempt(() => unlinkSync(join(folder, name)));
    } else {
      keptBytes += stats.size;
      kept++;
    }
  }
}
