/** The order of suites: those known to be independent side by side, the rest in turn, end-to-end suites last. */
import { availableParallelism } from 'node:os';
import { addTo } from '../base/collections.ts';
import type { Suite } from './suite.ts';
import type { SuiteRun } from './test-run.ts';

export interface Schedule {
  /** The lanes run side by side, and the suites of one lane in turn. */
  lanes: Suite[][];
  /** Then these, one at a time. */
  alone: Suite[];
}

/**
 * One toolchain's suites share its caches and build output, so they make one lane. Toolchains run side by side unless
 * both may use a database or a port. A command may use anything, unless its setting says that it does not.
 */
export function scheduleOf(suites: readonly Suite[]): Schedule {
  const early = suites.filter(({ isEndToEnd }) => !isEndToEnd);
  const sharing = new Set(early.filter(({ isSelfContained }) => !isSelfContained).map(({ toolchain }) => toolchain));
  const lanes = new Map<string | Suite, Suite[]>();
  const alone: Suite[] = [];
  for (const suite of early) {
    const { toolchain, isSelfContained } = suite;
    if (toolchain) addTo(lanes, sharing.has(toolchain) ? 'sharing' : toolchain, suite);
    else if (isSelfContained) addTo(lanes, suite, suite);
    else alone.push(suite);
  }
  return { lanes: [...lanes.values()], alone: [...alone, ...suites.filter(({ isEndToEnd }) => isEndToEnd)] };
}

type RunOne = (suite: Suite) => Promise<SuiteRun | undefined>;

/** A suite that fails beside another may have lost a race for the processor or a port, so it gets a turn alone. */
async function retriedAlone(suite: Suite, first: SuiteRun, runOne: RunOne): Promise<SuiteRun> {
  const again = (await runOne(suite)) ?? first;
  if (again.status !== 'passed') return again;
  const note = 'It failed while another suite was running, and passed when it ran alone.';
  return { ...again, notes: [...(again.notes ?? []), note] };
}

/** The runs, in the order of the suites. */
export async function runInOrder(
  suites: readonly Suite[],
  runOne: RunOne,
  onStatus?: (status: string) => void,
): Promise<SuiteRun[]> {
  const { lanes, alone } = scheduleOf(suites);
  const runs = new Map<Suite, SuiteRun>();
  const running = new Set<Suite>();
  const crowded = new Set<Suite>();
  const announce = (): void => {
    const names = [...running].flatMap(({ name, framework }) => (framework === 'unknown' ? [] : name));
    if (names.length > 0) onStatus?.(`Running ${names.join(', ')}`);
  };
  const watched: RunOne = async (suite) => {
    running.add(suite);
    if (running.size > 1) for (const one of running) crowded.add(one);
    announce();
    const run = await runOne(suite).finally(() => running.delete(suite));
    announce();
    return run;
  };
  async function inTurn(lane: readonly Suite[]): Promise<void> {
    for (const suite of lane) {
      if ([...runs].some(([earlier, { tests }]) => suite.isRepeatOf?.(earlier, tests))) continue;
      const run = await watched(suite);
      if (run) runs.set(suite, run);
    }
  }
  async function takeLanes(): Promise<void> {
    for (let lane = lanes.shift(); lane; lane = lanes.shift()) await inTurn(lane);
  }

  // Every lane must have cleaned up before an abort is passed on.
  const ends = await Promise.allSettled(Array.from({ length: Math.max(2, availableParallelism()) }, takeLanes));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  for (const suite of suites) {
    const run = runs.get(suite);
    if (run?.status === 'failed' && crowded.has(suite)) runs.set(suite, await retriedAlone(suite, run, watched));
  }
  await inTurn(alone);
  return suites.flatMap((suite) => runs.get(suite) ?? []);
}
