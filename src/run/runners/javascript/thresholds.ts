/** The coverage thresholds of Jest, Vitest, nyc and c8. */
import { posix } from '../../../base/paths.ts';
import type { Threshold } from '../../../base/threshold.ts';
import type { SuiteRun } from '../../test-run.ts';
import { thresholdAt } from '../../thresholds.ts';
import type { Workspace } from '../../workspace.ts';
import { type Entry, entriesIn } from './object-literals.ts';
import { configsOf, vitestConfigs } from './packages.ts';

const METRICS = new Map<string, Threshold['metric']>([
  ['lines', 'line'],
  ['branches', 'branch'],
  ['functions', 'function'],
]);
const ISTANBUL_CONFIGS = [
  '.nycrc',
  '.nycrc.json',
  '.nycrc.yml',
  '.nycrc.yaml',
  'nyc.config.js',
  'nyc.config.cjs',
  '.c8rc',
  '.c8rc.json',
];
const FLAG = /--(coverage\.thresholds\.)?(?:(lines|branches|functions)[= ](\d+(?:\.\d+)?)|100\b)/g;

function declared(name: string, value: string | undefined, place: Parameters<typeof thresholdAt>[2]): Threshold[] {
  if (name === '100')
    return value === 'true' ? [...METRICS.values()].flatMap((one) => thresholdAt(one, 100, place)) : [];
  const metric = METRICS.get(name);
  return metric ? thresholdAt(metric, Number(value), place) : [];
}

function under(parent: RegExp, file: string, text: string, entries = entriesIn(text)): Threshold[] {
  return entries
    .filter(({ keys }) => parent.test(keys.slice(0, -1).join(' ')))
    .flatMap(({ keys, value, offset }) => declared(keys.at(-1) ?? '', value, { file, text, offset }));
}

/** In the scripts of a manifest that start one of these programs. */
function inScripts(file: string, text: string, programs: RegExp): Threshold[] {
  return entriesIn(text)
    .filter(({ keys, value }) => keys[0] === 'scripts' && programs.test(value ?? ''))
    .flatMap(({ value = '', offset }) =>
      [...value.matchAll(FLAG)].flatMap(([, , name = '100', percent = 'true']) =>
        declared(name, percent, { file, text, offset }),
      ),
    );
}

/** A threshold for some paths takes them out of the global one, which is then no longer about the suite's total. */
export function jestThresholds(folder: string, workspace: Workspace, config?: string): Threshold[] {
  const { read } = workspace;
  const files = config ? [config] : [...configsOf('jest', folder, workspace), posix.join(folder, 'package.json')];
  return files.flatMap((file) => {
    const entries = entriesIn(read(file));
    const isForPaths = entries.some(({ keys }) => keys.at(-2) === 'coverageThreshold' && keys.at(-1) !== 'global');
    return isForPaths ? [] : under(/(^| )coverageThreshold global$/, file, read(file), entries);
  });
}

export function vitestThresholds(folder: string, workspace: Workspace, config?: string): Threshold[] {
  const { read } = workspace;
  const manifest = posix.join(folder, 'package.json');
  const inConfigs = (config ? [config] : vitestConfigs(folder, workspace)).flatMap((file) =>
    under(/(^| )coverage thresholds$/, file, read(file)),
  );
  return [...inConfigs, ...inScripts(manifest, read(manifest), /\bvitest\b/)];
}

function entriesOfYaml(text: string): Entry[] {
  return [...text.matchAll(/^(\w+): *([\w.]+)/gm)].map(({ 1: key = '', 2: value, index }) => ({
    keys: [key],
    value,
    offset: index,
  }));
}

/** nyc and c8 hold to their numbers only where `check-coverage` is on. */
export function istanbulThresholds(folder: string, { read }: Workspace): Threshold[] {
  const manifest = posix.join(folder, 'package.json');
  const configs = ISTANBUL_CONFIGS.map((name) => posix.join(folder, name));
  const all = [manifest, ...configs].map(read).join('\n');
  if (!/check-?coverage(?!["']?\s*[:=]\s*false)|--100\b|"100": *true/i.test(all)) return [];
  return [
    ...configs.flatMap((file) =>
      under(/^$/, file, read(file), /\.ya?ml$/.test(file) ? entriesOfYaml(read(file)) : undefined),
    ),
    ...under(/^(nyc|c8)$/, manifest, read(manifest)),
    ...inScripts(manifest, read(manifest), /\b(nyc|c8)\b/),
  ];
}

/** Where Jest's or Vitest's thresholds are set, also those that hold only for some paths. */
export function placeOfThresholds(
  runner: string,
  folder: string,
  workspace: Workspace,
  config?: string,
): SuiteRun['shortfallAt'] {
  const usual =
    runner === 'vitest'
      ? vitestConfigs(folder, workspace)
      : [...configsOf('jest', folder, workspace), posix.join(folder, 'package.json')];
  for (const file of config ? [config] : usual) {
    const text = workspace.read(file);
    const entry = entriesIn(text).find(({ keys }) =>
      /(^| )(coverageThreshold|coverage thresholds)$/.test(keys.join(' ')),
    );
    if (entry) return { file, line: text.slice(0, entry.offset).split('\n').length };
  }
  return undefined;
}

export function thresholdsOfPackage(folder: string, workspace: Workspace): Threshold[] {
  return [jestThresholds, vitestThresholds, istanbulThresholds].flatMap((find) => find(folder, workspace));
}
