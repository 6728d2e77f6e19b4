/**
 * Times the built `specproof features`, cold, against gherkin-lint on the same feature files, and exits with 1 unless it
 * is the quicker. Specproof applies all its rules and matches every step; gherkin-lint applies ten rules of structure.
 * LINTER is a folder in which `npm install gherkin-lint@4.2.4` has been run.
 *
 *   npm run build && npx tsx bench/features-speed.ts PROJECT LINTER [--features FOLDER] [--rounds N]
 */
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { parseArgs } from 'node:util';
import { inPackage, join, resolve } from '../src/base/paths.ts';
import type { FeaturesResult } from '../src/workflows/features/result.ts';
import { type Cost, measure, summarise } from './measure.ts';

const [BAR, AIM] = [1, 0.5];
const LINT_RULES = `no-unnamed-features no-unnamed-scenarios no-empty-file no-files-without-scenarios no-empty-background
  no-scenario-outlines-without-examples no-examples-in-scenarios no-unused-variables no-duplicate-tags keywords-in-logical-order`;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { features: { type: 'string', default: 'features' }, rounds: { type: 'string', default: '5' } },
});
const [project, linter = ''] = positionals;
const lint = resolve(linter, 'node_modules', 'gherkin-lint', 'dist', 'main.js');
const rounds = Number(values.rounds);
if (!project || !existsSync(lint) || !(rounds >= 1)) {
  console.error('Usage: npx tsx bench/features-speed.ts PROJECT LINTER [--features FOLDER] [--rounds N]');
  console.error('LINTER is a folder in which gherkin-lint is installed.');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'specproof-speed-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const configuration = join(scratch, 'gherkin-lintrc');
writeFileSync(configuration, JSON.stringify(Object.fromEntries(LINT_RULES.split(/\s+/).map((rule) => [rule, 'on']))));

process.chdir(project);
const [ours, theirs]: [(Cost & { stdout: string })[], Cost[]] = [[], []];
for (let round = 0; round < rounds; round++) {
  const env = { ...process.env, SPECPROOF_CACHE_DIR: mkdtempSync(join(scratch, 'cache-')) };
  ours.push(measure([inPackage('dist', 'cli.js'), 'features', '--features', values.features, '--json'], { env }));
  theirs.push(
    measure([lint, '--config', configuration, '--format', 'json', values.features], { reportsOnStderr: true }),
  );
}

const { read, steps }: FeaturesResult = JSON.parse(ours[0]?.stdout ?? '');
const [specproof, gherkinLint] = [summarise(ours), summarise(theirs)];
console.log(`${read.featureFiles} feature files, ${steps.defined} defined steps`);
console.log(`Best of ${rounds}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`);
for (const [name, { wall, cpu, peakMegabytes }] of Object.entries({ specproof, 'gherkin-lint': gherkinLint }))
  console.log(`${name.padEnd(13)} ${wall.toFixed(2)} s, CPU ${cpu.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB`);
const ratio = specproof.wall / gherkinLint.wall;
console.log(
  `Ratio ${ratio.toFixed(2)}, of CPU ${(specproof.cpu / gherkinLint.cpu).toFixed(2)}; the bar is ${BAR}, the aim ${AIM}`,
);
process.exitCode = ratio < BAR ? 0 : 1;
