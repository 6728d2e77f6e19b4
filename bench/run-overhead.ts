/**
 * Times the built `specproof tests` against the runner's own run with coverage, and exits with 1 if it misses the bar.
 *
 *   npm run bench:run -- PROJECT "COMMAND" [--rounds N]
 *
 * PROJECT has its dependencies installed, and COMMAND is its test script, with coverage. That command writes into
 * the project, so use a copy. Specproof starts each round with an empty cache.
 */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { parseArgs } from 'node:util';
import { inPackage, join, resolve } from '../src/base/paths.ts';

const BAR = 1.2;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' } },
});
const [project, command] = positionals;
const rounds = Number(values.rounds);
if (!project || !command || !(rounds >= 1)) {
  console.error('Usage: npm run bench:run -- PROJECT "COMMAND" [--rounds N]');
  process.exit(2);
}

const cwd = resolve(process.env.INIT_CWD ?? '.', project);
const scratch = mkdtempSync(join(tmpdir(), 'specproof-overhead-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

function timed<Result>(times: number[], action: () => Result): Result {
  const start = performance.now();
  const result = action();
  times.push((performance.now() - start) / 1000);
  return result;
}

/** A run that measured nothing is quick, and proves nothing. */
function runSpecproof(): string {
  const { stdout } = spawnSync(process.execPath, [inPackage('dist', 'cli.js'), 'tests', cwd, '--json'], {
    env: { ...process.env, SPECPROOF_CACHE_DIR: mkdtempSync(join(scratch, 'cache-')) },
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const { execution, coverage_summary: coverage } = JSON.parse(stdout || '{}');
  if (typeof coverage?.line !== 'number') throw new Error(`specproof tests measured no coverage in ${cwd}`);
  return `${execution.tests_passed} passed, ${execution.tests_failed} failed, ${coverage.line}% of lines`;
}

const own: number[] = [];
const ours: number[] = [];
let summary = '';
for (let round = 1; round <= rounds; round++) {
  const { status } = timed(own, () => spawnSync(command, { cwd, shell: true, stdio: 'ignore' }));
  if (status !== 0) throw new Error(`"${command}" exited with ${status}, so its time is no baseline`);
  summary = timed(ours, runSpecproof);
  console.log(`Round ${round}: runner ${own.at(-1)?.toFixed(1)} s, specproof ${ours.at(-1)?.toFixed(1)} s`);
}

// The shortest times, since other work on the machine only adds to them.
const ratio = Math.min(...ours) / Math.min(...own);
console.log(`${summary}; ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`);
console.log(`specproof / runner: ${ratio.toFixed(2)} (at most ${BAR})${ratio > BAR ? ' MISSED' : ''}`);
process.exitCode = ratio > BAR ? 1 : 0;
