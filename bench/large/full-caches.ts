/** A run that finds its cache past a limit. The large entries are sparse files, which take no room. */
import assert from 'node:assert/strict';
import { existsSync, readdirSync, statSync, truncateSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE_SUFFIX } from '../../src/code/tree/folder.ts';
import { writeFiles } from '../../test/code/tree/project.ts';
import { MET, MISSING, SMALL, verdicts } from './small-project.ts';
import { all, commitAll, MEGABYTE, type Trial, times } from './trial.ts';

const FOREIGN = 'notes.txt';

/** The later in a list, the longer ago it was used. */
function age(path: string, days: number, at: number): void {
  const seconds = Date.now() / 1000 - days * 24 * 3600 - at;
  utimesSync(path, seconds, seconds);
}

function entries(name: string, { count, megabytes = 0, days = 1 }, mostKept: number): Trial {
  const names = times(count, (at) => `old-${at}${CACHE_SUFFIX}`);
  function expectPruned({ cache }): void {
    const held = readdirSync(cache).filter((one) => one.endsWith(CACHE_SUFFIX));
    const kept = names.filter((one) => held.includes(one));
    assert.deepEqual(kept, names.slice(0, kept.length));
    assert.ok(kept.length <= mostKept && kept.length >= mostKept * 0.9, `${kept.length} are kept`);
    assert.ok(held.length > kept.length && held.length <= 500, `it has ${held.length} entries`);
    assert.ok(held.reduce((sum, one) => sum + statSync(join(cache, one)).size, 0) <= 2000 * MEGABYTE);
    assert.ok(existsSync(join(cache, FOREIGN)));
  }
  return {
    name,
    files: () => SMALL,
    prepare(_, cache) {
      for (const [at, one] of [...names, FOREIGN].entries()) {
        writeFiles(cache, { [one]: '' });
        truncateSync(join(cache, one), megabytes * MEGABYTE);
        age(join(cache, one), days, at);
      }
    },
    runs: { 'audit --spec spec.md --json': all(verdicts(MET, MISSING), expectPruned) },
  };
}

function commits(name: string, { count, megabytes = 0 }, mostKept: number): Trial {
  const names = times(count, (at) => `${'0'.repeat(12)}-${String(at).padStart(8, '0')}`);
  function expectPruned({ cache }): void {
    const kept = names.filter((one) => existsSync(join(cache, 'commits', one)));
    assert.deepEqual(kept, names.slice(0, mostKept));
  }
  return {
    name,
    files: () => SMALL,
    prepare(root, cache) {
      commitAll(root, 'base');
      writeFiles(root, { 'src/name.js': 'export const name = 1;\n' });
      commitAll(root, 'change');
      for (const [at, one] of names.entries()) {
        const slot = join(cache, 'commits', one);
        writeFiles(slot, { 'idle-1.json': JSON.stringify({ bytes: megabytes * MEGABYTE, held: [] }) });
        age(slot, 1, at);
      }
    },
    runs: { 'pr --base base --ticket spec.md --json': all(verdicts(MET, MISSING), expectPruned) },
  };
}

export const FULL_CACHES: Trial[] = [
  entries('cache of 5,000 entries', { count: 5000 }, 500),
  entries('cache of 9,000 MB', { count: 30, megabytes: 300 }, 6),
  entries('cache unused for 31 days', { count: 10, days: 31 }, 0),
  commits('cache of 200 commits', { count: 200 }, 19),
  commits('cache of 3,000 MB of commits', { count: 10, megabytes: 300 }, 6),
];
