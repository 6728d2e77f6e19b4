/** Runs the built command with caps on its memory and CPU time. It needs Linux, where `ulimit -d` holds for all memory. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { inPackage } from '../../src/base/paths.ts';
import { USAGE_HOOK } from '../measure.ts';

export const CAPS = { megabytes: 2048, heapMegabytes: 1536, cpuSeconds: 120 };

export interface Run {
  status: number | null;
  stdout: string;
  stderr: string;
  cache: string;
  /** Absent if it was killed. Neither figure counts the processes that the command starts. */
  cost?: { cpu: number; peakMegabytes: number };
}

/** It does not block, since a trial's host answers from this process. */
export async function runCapped(args: string[], cwd: string, cache: string, env = {}): Promise<Run> {
  const caps = `ulimit -c 0 -d ${CAPS.megabytes * 1024} -t ${CAPS.cpuSeconds} && exec "$@"`;
  const node = [process.execPath, `--max-old-space-size=${CAPS.heapMegabytes}`, '--import', USAGE_HOOK];
  const child = spawn('bash', ['-c', caps, 'bash', ...node, inPackage('dist/cli.js'), ...args], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cache, SPECPROOF_CACHE_DIR: cache, SPECPROOF_DEBUG: '1', ...env },
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  const outputs = Promise.all(child.stdio.slice(1).map((stream) => text(stream as Readable)));
  const [[status], [stdout, stderr, usage]] = await Promise.all([once(child, 'close'), outputs]);
  const run = { status, stdout, stderr, cache };
  if (!usage) return run;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { ...run, cost: { cpu: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS / 1024 } };
}
