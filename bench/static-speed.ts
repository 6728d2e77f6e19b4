/**
 * Times the built `specproof tests --static`, cold, against ESLint on the same test files, and exits with 1 if it takes
 * over half as long. PROJECT needs ESLint installed, and a configuration that turns on the Vitest plug-in.
 *
 *   npm run build && npx tsx bench/static-speed.ts PROJECT [--config FILE] [--rounds N]
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { parseArgs } from 'node:util';
import { inPackage, join, resolve } from '../src/base/paths.ts';
import { readTestTree } from '../src/code/testing/read-test-tree.ts';
import { type Cost, measure, summarise } from './measure.ts';

const BAR = 0.5;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { config: { type: 'string' }, rounds: { type: 'string', default: '3' } },
});
const [project] = positionals;
const rounds = Number(values.rounds);
if (!project || !(rounds >= 1)) {
  console.error('Usage: npx tsx bench/static-speed.ts PROJECT [--config FILE] [--rounds N]');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'specproof-speed-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const emptyCache = (): string => mkdtempSync(join(scratch, 'cache-'));
const configuration = values.config ? ['--config', resolve(values.config)] : [];
const root = resolve(project);
const { testFiles } = await readTestTree(root, { cacheDir: emptyCache() });
const linted = testFiles
  .filter(({ outline }) => outline.language.endsWith('script') && outline.testing?.tests.length)
  .map(({ path }) => path);

process.chdir(root);
const [ours, theirs]: [Cost[], Cost[]] = [[], []];
for (let round = 0; round < rounds; round++) {
  const env = { ...process.env, SPECPROOF_CACHE_DIR: emptyCache() };
  ours.push(measure([inPackage('dist', 'cli.js'), 'tests', '--static', '--json'], { env }));
  theirs.push(
    measure([join('node_modules', 'eslint', 'bin', 'eslint.js'), ...configuration, '--format', 'json', ...linted], {}),
  );
}

const [specproof, eslint] = [summarise(ours), summarise(theirs)];
console.log(
  `${linted.length} test files, best of ${rounds}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`,
);
for (const [name, { wall, cpu, peakMegabytes }] of Object.entries({ specproof, eslint }))
  console.log(`${name.padEnd(10)} ${wall.toFixed(2)} s, CPU ${cpu.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB`);
const ratio = specproof.wall / eslint.wall;
console.log(`Ratio ${ratio.toFixed(2)}, of CPU ${(specproof.cpu / eslint.cpu).toFixed(2)}; the bar is ${BAR}`);
process.exitCode = ratio <= BAR ? 0 : 1;
