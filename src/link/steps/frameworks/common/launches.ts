/** The suites of runners that are started with feature paths, code paths and tags, as Cucumber's own are. */
import { memoized, unique } from '../../../../base/collections.ts';
import type { Sources } from '../../../../code/steps/sources.ts';
import { HOLE } from '../../../../code/steps/value.ts';
import { splitCommands } from '../../../../run/shell.ts';
import type { Run, Suite } from '../framework.ts';
import { chooseNearest, featureMatcher, foldersAbove, fromRoot } from './places.ts';
import { isSelection, sharedFilters, tagFilter } from './tags.ts';

export interface Arguments {
  /** Of features. None means the runner's default. */
  paths: string[];
  /** Of step code. None means the runner's default. */
  glue: string[];
  tags: string[];
}

/** A profile, or a command that starts the runner. */
export interface Launch extends Arguments {
  /** Where it is written. */
  file: string;
  /** Where its paths start. */
  folder: string;
  /** The runner takes it when no other is named. */
  isDefault?: boolean;
  /** It is a script or a task, not a profile. */
  isCommand?: boolean;
}

/** The definitions that a feature file gets from these paths, which are from the root. With none, from the default. `isStarted`: the project shows how it starts the runner. */
export type Load = (
  glue: readonly string[],
  feature: string,
  isStarted: boolean,
) => Promise<Omit<Suite, 'leavesOut'> | undefined>;

/** Tags that mark what is not expected to pass, or what one person is working on. */
const UNFINISHED = /@(?:wip|todo|skip|ignore|pending|manual|draft|broken|disabled|only|focus|debug|dev|this|current)/i;

/** The words of each command in a line. */
export function wordsOf(line: string): string[][] {
  return splitCommands(line).map((words) => words.map(({ text }) => text));
}

/** `valued` matches the options that take a value. What is neither an option nor a value is a path. */
export function readCommandLine(
  words: readonly string[],
  valued: RegExp,
): { paths: string[]; values(option: RegExp): string[] } {
  const paths: string[] = [];
  const options: [name: string, value: string][] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const [, name = '', value] = /^(-[^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    if (name) options.push([name, value ?? (valued.test(name) ? (words[++at] ?? '') : '')]);
    // `@rerun.txt` lists failures, and `A=b` sets a variable.
    else if (!/^@|^\w+=/.test(word)) paths.push(word.replace(/(?::\d+)+$/, '').replace(/\$[\w{(].*/s, HOLE));
  }
  return { paths, values: (option) => options.filter(([name]) => option.test(name)).map(([, value]) => value) };
}

export function mergeArguments(all: readonly Arguments[]): Arguments {
  const gather = (key: keyof Arguments): string[] => unique(all.flatMap((one) => one[key]));
  return { paths: gather('paths'), glue: gather('glue'), tags: gather('tags') };
}

function selects({ tags }: Launch): boolean {
  return isSelection(tags);
}

/** A profile that only changes the format, lifts the filter or picks unfinished scenarios says nothing of what must pass. */
function counts(launch: Launch, all: readonly Launch[]): boolean {
  const usual = all.find(({ isDefault, folder }) => isDefault && folder === launch.folder);
  if (launch === usual) return true;
  if (selects(launch))
    return !launch.tags.some((tags) => UNFINISHED.test(tags.replace(/(?:not\s+|~)(?:\([^)]*\)|@\S+)/g, '')));
  return (
    !usual ||
    selects(usual) ||
    (['paths', 'glue'] as const).some((key) => launch[key].some((path) => !usual[key].includes(path)))
  );
}

export function launchSuites(
  sources: Sources,
  all: readonly Launch[],
  packageOf: (file: string) => string,
  load: Load,
): (file: string) => Promise<Suite[]> {
  const launches = all.filter((launch) => counts(launch, all));
  const matcherOf = memoized(({ folder, paths }: Launch) => featureMatcher(sources, folder, paths));
  const filterOf = memoized(({ tags, file, folder, isDefault }: Launch) => {
    const commands = isDefault ? all.filter((one) => one.isCommand && one.folder === folder) : [];
    const [own, added] = [
      tagFilter(tags, file),
      tagFilter(sharedFilters(commands.map((one) => one.tags)), commands[0]?.file ?? ''),
    ];
    return (run: Run) => own(run) ?? added(run);
  });
  const glueOf = ({ folder, glue }: Launch): string[] => glue.map((path) => fromRoot(folder, path));

  async function suiteOf(file: string, glue: readonly string[], leavesOut: Suite['leavesOut']): Promise<Suite[]> {
    const isStarted = all.some(({ folder }) => file.startsWith(folder));
    const loaded = await load(glue, file, isStarted);
    return loaded ? [{ ...loaded, leavesOut }] : [];
  }

  return async (file) => {
    const folder = foldersAbove(file).find(
      (one) => one === packageOf(file) || launches.some((launch) => launch.folder === one),
    );
    const near = launches.filter((launch) => launch.folder === folder);
    const covering = launches.filter((launch) => matcherOf(launch)?.(file) ?? near.includes(launch));
    const usual = near.find(({ isDefault }) => isDefault);
    if (covering.length === 0 && usual) return suiteOf(file, [], () => `it is outside the paths in ${usual.file}`);
    const firm = covering.filter((launch) => matcherOf(launch) || selects(launch));
    const suites: Suite[] = [];
    for (const launch of firm) suites.push(...(await suiteOf(file, glueOf(launch), filterOf(launch))));
    // The rest are given their features on the command line, so any of them may be the one that runs this file.
    const loose = covering.filter((launch) => !firm.includes(launch));
    if (loose.length === 0 && firm.some((launch) => launch.isDefault || !selects(launch))) return suites;
    const others = loose.length > 0 ? loose : firm;
    const glue = others.every((launch) => launch.glue.length > 0) ? unique(others.flatMap(glueOf)) : [];
    const rest = await suiteOf(file, glue, (run) => {
      const reasons = loose.map((launch) => filterOf(launch)(run));
      if (reasons.length > 0 && reasons.every(Boolean)) return reasons[0];
      return firm.some((launch) => !filterOf(launch)(run)) ? 'another profile runs it' : undefined;
    });
    const isSplit = new Set(others.map((launch) => String(launch.glue))).size > 1;
    return [...rest.map((suite) => (isSplit ? { ...suite, choose: chooseNearest } : suite)), ...suites];
  };
}
