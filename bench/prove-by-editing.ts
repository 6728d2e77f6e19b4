/**
 * Holds the fates of a random sample of mutants against editing the file, in a copy, and running the whole suite.
 *
 *   tsx bench/prove-by-editing.ts PROJECT --command LINE [--under FOLDER] [--seed 1] [--count 30] [--all]
 *
 * LINE runs the suite from the copy's root, and must take the code from there. `--all` tries every mutant,
 * and checks a sample of each of its results.
 */

import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { addTo } from '../src/base/collections.ts';
import { isWithin, join, resolve } from '../src/base/paths.ts';
import type { Mutant } from '../src/code/mutation/mutant.ts';
import { mutantsOf } from '../src/code/mutation/mutants-of.ts';
import { withTemporaryFolder } from '../src/run/clean-up.ts';
import type { MutantResult } from '../src/run/mutation/engine.ts';
import { runProcess } from '../src/run/process.ts';
import { openSources } from '../src/workflows/prove/sources.ts';
import type { Outcome } from '../src/workflows/prove/trials/try-suite.ts';
import { trySuites } from '../src/workflows/prove/trials/try-suites.ts';
import { withMutant } from '../test/support/mutants.ts';
import { seeded, shuffled } from './seeded.ts';

const MEANINGS: Record<MutantResult, string> = {
  killed: 'fails',
  timeout: 'fails',
  survived: 'passes',
  uncovered: 'passes',
  invalid: 'does not build',
  unknown: 'unknown',
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    command: { type: 'string' },
    under: { type: 'string', default: '' },
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '30' },
    all: { type: 'boolean', default: false },
  },
});
const { command } = values;
if (!command || !positionals[0]) throw new Error('Give a project and --command.');
const root = resolve(positionals[0]);
const { files: sources, textOf: sourceOf } = openSources(root, {});
const secondsSince = (start: number): number => (performance.now() - start) / 1000;

async function fatesOf(mutants: readonly Mutant[]): Promise<[Mutant, Outcome][]> {
  const started = performance.now();
  const { outcomeOf, suites } = await withTemporaryFolder((cacheDir) =>
    trySuites(root, mutants, Number.POSITIVE_INFINITY, { cacheDir }),
  );
  for (const { name, tests, failing, problem } of suites) {
    if (problem) throw new Error(problem.cause);
    console.log(`${name}: ${tests} tests pass, ${failing.length} fail`);
  }
  console.log(`${mutants.length} mutants in ${secondsSince(started).toFixed(1)} s, with the clean run`);
  return mutants.map((mutant) => [mutant, outcomeOf(mutant)]);
}

async function compare(copy: string, line: string, fates: readonly [Mutant, Outcome][]): Promise<void> {
  cpSync(root, copy, { recursive: true, filter: (path) => !/[\\/](\.venv|\.git|__pycache__)$/.test(path) });
  const options = { cwd: copy, isShell: true, env: { PYTHONDONTWRITEBYTECODE: '1' } };
  const started = performance.now();
  const clean = await runProcess(line, [], options);
  if (clean.exitCode !== 0) throw new Error(`The command fails with no mutant:\n${clean.output}`);
  const timeoutSeconds = 5 * secondsSince(started) + 20;
  let agreeing = 0;
  for (const [mutant, { result, reason = '' }] of fates) {
    const location = join(copy, mutant.file);
    const original = readFileSync(location);
    writeFileSync(location, withMutant(sourceOf(mutant.file), mutant));
    const { ending, exitCode, output } = await runProcess(line, [], { ...options, timeoutSeconds });
    writeFileSync(location, original);
    const isUnbuilt = /\[build failed\]|^E? *SyntaxError: /m.test(output);
    const truth = exitCode === 0 ? 'passes' : isUnbuilt ? 'does not build' : 'fails';
    const agrees = MEANINGS[result] === truth;
    agreeing += Number(agrees);
    const seen = ending === 'timed-out' ? 'does not end' : truth;
    const change = JSON.stringify(mutant.replacement.slice(0, 50));
    console.log(agrees ? '  ' : '!!', `${mutant.file}:${mutant.line}`, change, result, `/ ${seen}`, reason);
  }
  console.log(`${agreeing} of ${fates.length} agree. Editing took ${secondsSince(started).toFixed(1)} s.`);
}

const files = sources.filter((file) => isWithin(file, values.under));
const all = (await Promise.all(files.map((file) => mutantsOf(file, sourceOf(file))))).flat();
const count = Number(values.count);
const mixed = shuffled(all, seeded(Number(values.seed)));
console.log(`${all.length} mutants in ${files.length} files`);
const byResult = new Map<MutantResult, [Mutant, Outcome][]>();
for (const entry of await fatesOf(values.all ? mixed : mixed.slice(0, count))) addTo(byResult, entry[1].result, entry);
console.log([...byResult].map(([result, { length }]) => `${length} ${result}`).join(', '));
const sample = [...byResult.values()].flatMap((fates) => fates.slice(0, count));
await withTemporaryFolder((copy) => compare(copy, command, sample));
