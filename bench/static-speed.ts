/**
 * Times the built `specproof tests --static`, cold, against ESLint on the same files and on the test files alone, and
 * exits with 1 if it takes over half as long as either.
 * PROJECT needs ESLint installed, and a configuration that turns on the Vitest plug-in.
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
const { files, testFiles } = await readTestTree(root, { cacheDir: emptyCache() });
const scripts = [...files, ...testFiles].filter(({ path }) => /\.[cm]?[jt]sx?$/.test(path));
const tests = scripts.filter(({ outline }) => outline.testing?.tests.length);

function lint(linted: typeof scripts): Cost {
  const eslint = join('node_modules', 'eslint', 'bin', 'eslint.js');
  return measure([eslint, ...configuration, '--format', 'json', ...linted.map(({ path }) => path)], {});
}

process.chdir(root);
const [ours, onAll, onTests]: [Cost[], Cost[], Cost[]] = [[], [], []];
for (let round = 0; round < rounds; round++) {
  const env = { ...process.env, SPECPROOF_CACHE_DIR: emptyCache() };
  ours.push(measure([inPackage('dist', 'cli.js'), 'tests', '--static', '--json'], { env }));
  onAll.push(lint(scripts));
  onTests.push(lint(tests));
}

const specproof = summarise(ours);
const describe = ({ wall, cpu, peakMegabytes }: Cost): string =>
  `${wall.toFixed(2)} s, CPU ${cpu.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB`;
console.log(`Best of ${rounds}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}; the bar is ${BAR}`);
console.log(`specproof: ${describe(specproof)}`);
for (const [linted, costs] of [
  [`all ${scripts.length}`, onAll],
  [`the ${tests.length} test`, onTests],
] as const) {
  const eslint = summarise(costs);
  const ratio = specproof.wall / eslint.wall;
  console.log(
    `eslint on ${linted} files: ${describe(eslint)}; ratio ${ratio.toFixed(2)}${ratio > BAR ? ' MISSED' : ''}`,
  );
  if (ratio > BAR) process.exitCode = 1;
}
