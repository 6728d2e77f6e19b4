/**
 * Runs each command on a large project, and on input past each limit, under caps on memory and CPU time. A run passes
 * if it gives a true answer or an error that names the limit. PATTERN chooses runs by their input and command.
 *
 *   npm run build && npx tsx bench/limits.ts [PATTERN] [--criteria N] [--keep]
 */
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { writeFiles } from '../test/code/tree/project.ts';
import { type Run, runCapped } from './large/capped.ts';
import { FULL_CACHES } from './large/full-caches.ts';
import { PAST_HOST_LIMITS } from './large/past-host-limits.ts';
import { PAST_LIMITS } from './large/past-limits.ts';
import { largeTrials } from './large/ten-times.ts';
import type { Expectation } from './large/trial.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { criteria: { type: 'string', default: '2000' }, keep: { type: 'boolean' } },
});
const chosen = new RegExp(positionals[0] ?? '');

function faultOf(run: Run, expectation: Expectation): string | undefined {
  try {
    assert.ok(run.cost, `killed at a cap. ${/FATAL.*/.exec(run.stderr) ?? ''}`);
    assert.ok(!/^\s+at .*:\d+\)?$/m.test(run.stderr), run.stderr);
    expectation(run);
    return undefined;
  } catch (error) {
    return error.message.replace(/\s+/g, ' ').slice(0, 700);
  }
}

console.log('| Input | Command | CPU seconds | Peak MB | Result |\n|---|---|---|---|---|');
const trials = [...largeTrials(Number(values.criteria)), ...PAST_LIMITS, ...FULL_CACHES, ...PAST_HOST_LIMITS];
for (const { name, files, prepare, startHost, runs } of trials) {
  const wanted = Object.entries(runs).filter(([command]) => chosen.test(`${name}: ${command}`));
  if (wanted.length === 0) continue;
  const folder = mkdtempSync(join(tmpdir(), 'specproof-limits-'));
  const [root, cache] = [join(folder, 'project'), join(folder, 'cache')];
  mkdirSync(root);
  writeFiles(root, files());
  await prepare?.(root, cache);
  const host = await startHost?.(root);
  for (const [command, expectation] of wanted) {
    const args = command.split(' ').map((word) => (word === 'PULL' ? host.pull : word));
    const run = await runCapped(args, root, cache, host?.env);
    const fault = faultOf(run, expectation);
    if (fault) process.exitCode = 1;
    const shown = command.replace(/ --report .*/, ' and each format');
    const cost = [run.cost?.cpu.toFixed(1), run.cost?.peakMegabytes.toFixed(0)];
    console.log(`| ${[name, shown, ...cost, fault ? `FAILED: ${fault}` : 'right'].join(' | ')} |`);
  }
  await host?.close();
  if (values.keep) console.log(`Kept in ${folder}`);
  else rmSync(folder, { recursive: true });
}
