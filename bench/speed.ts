/**
 * Times the built `specproof audit` against a bare parse of the same files, and exits with 1 if it misses a bar.
 *
 *   npm run bench:speed -- PROJECT [--spec PATH]... [--tenth PROJECT] [--rounds N]
 *
 * The bars are set for about 15 MB of source and 500 criteria. `--tenth` names a project of about a tenth of the size,
 * which is audited against the same specs. One file gets edited, so the runs are on a temporary copy.
 */
import { appendFileSync, cpSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { parseArgs } from 'node:util';
import { extensionOf, inPackage, join, resolve } from '../src/base/paths.ts';
import { languageOf } from '../src/code/languages/index.ts';
import { isTemplate } from '../src/code/templates/index.ts';
import { readTestTree } from '../src/code/testing/read-test-tree.ts';
import { type Cost, measure, summarise } from './measure.ts';

const BARS = { coldToBare: 2, warmToCold: 0.2, megabytes: 600, tenfold: 12 };

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    spec: { type: 'string', multiple: true, default: [] },
    tenth: { type: 'string' },
    rounds: { type: 'string', default: '3' },
  },
});
const [project] = positionals;
const rounds = Number(values.rounds);
if (!project || !(rounds >= 1)) {
  console.error('Usage: npm run bench:speed -- PROJECT [--spec PATH]... [--tenth PROJECT] [--rounds N]');
  process.exit(2);
}

const scratch = mkdtempSync(join(tmpdir(), 'specproof-speed-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const emptyCache = (): string => mkdtempSync(join(scratch, 'cache-'));

function megabytesOf(files: string[]): number {
  return files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e6;
}

/** The files that an audit reads, tests included, and those of them that have a grammar. */
async function survey(root: string): Promise<{ megabytes: number; parsed: [file: string, grammar: string][] }> {
  const tree = await readTestTree(root, { cacheDir: emptyCache() });
  const files = [...tree.files, ...tree.testFiles].map(({ path }) => join(root, path));
  const parsed = files.flatMap((file): [string, string][] => {
    const grammar = isTemplate(file) ? undefined : languageOf(file)?.grammars[extensionOf(file)];
    return grammar ? [[file, inPackage('grammars', `${grammar}.wasm`)]] : [];
  });
  const [megabytes, withGrammar] = [megabytesOf(files), megabytesOf(parsed.map(([file]) => file))];
  console.log(
    `${files.length} files, ${megabytes.toFixed(1)} MB, of which ${withGrammar.toFixed(1)} MB have a grammar`,
  );
  return { megabytes, parsed };
}

function audit(root: string, cache: string): ReturnType<typeof measure> {
  const specs = values.spec.flatMap((path) => ['--spec', resolve(path)]);
  const env = { ...process.env, SPECPROOF_CACHE_DIR: cache };
  return measure([inPackage('dist', 'cli.js'), 'audit', root, ...specs, '--json'], { env });
}

const root = join(scratch, 'project');
cpSync(project, root, { recursive: true, verbatimSymlinks: true });
const whole = await survey(root);
const tenth = values.tenth ? { root: values.tenth, ...(await survey(values.tenth)) } : undefined;
const [editedFile] = whole.parsed[whole.parsed.length >> 1] ?? [];
if (!editedFile) throw new Error(`${project} holds no code to parse`);

const runs: Record<'bare' | 'cold' | 'warm' | 'edited' | 'tenth', Cost[]> = {
  bare: [],
  cold: [],
  warm: [],
  edited: [],
  tenth: [],
};
for (let round = 1; round <= rounds; round++) {
  const cache = emptyCache();
  runs.bare.push(measure([inPackage('bench', 'bare-parse.mjs')], { input: JSON.stringify(whole.parsed) }));
  const cold = audit(root, cache);
  runs.cold.push(cold);
  runs.warm.push(audit(root, cache));
  appendFileSync(editedFile, '\n');
  runs.edited.push(audit(root, cache));
  if (tenth) runs.tenth.push(audit(tenth.root, emptyCache()));
  const [criteria, load] = [JSON.parse(cold.stdout).criteria.length, loadavg()[0]?.toFixed(1)];
  console.log(`Round ${round}: ${criteria} criteria, load ${load} on ${availableParallelism()} cores`);
}

function printRow(name: string, ...cells: string[]): void {
  console.log(name.padEnd(24) + cells.map((cell) => cell.padStart(10)).join(''));
}

function check(name: string, cells: number[], bar?: number): void {
  const isMissed = bar !== undefined && (cells[0] ?? 0) > bar;
  if (isMissed) process.exitCode = 1;
  const [first = '', second = ''] = cells.map((cell) => cell.toFixed(2));
  printRow(name, first, second, String(bar ?? ''), isMissed ? 'MISSED' : '');
}

function ratios(costs: Cost[], to: Cost[], scale = 1): number[] {
  const [a, b] = [summarise(costs), summarise(to)];
  return [(scale * a.wall) / b.wall, (scale * a.cpu) / b.cpu];
}

printRow('', 'wall s', 'CPU s', 'peak MB');
for (const [name, costs] of Object.entries(runs).filter(([, { length }]) => length > 0)) {
  const { wall, cpu, peakMegabytes } = summarise(costs);
  printRow(name, wall.toFixed(2), cpu.toFixed(2), peakMegabytes.toFixed(0));
}
console.log();
printRow('', 'wall', 'CPU', 'bar');
check('cold / bare', ratios(runs.cold, runs.bare), BARS.coldToBare);
check('warm / cold', ratios(runs.warm, runs.cold), BARS.warmToCold);
check('edited / cold', ratios(runs.edited, runs.cold));
if (tenth) {
  check('ten times the tree', ratios(runs.cold, runs.tenth, (10 * tenth.megabytes) / whole.megabytes), BARS.tenfold);
}
check('peak MB', [summarise([...runs.cold, ...runs.warm, ...runs.edited]).peakMegabytes], BARS.megabytes);
