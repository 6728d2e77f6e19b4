import { lstatSync, rmSync } from 'node:fs';
import { attempt } from '../base/errors.ts';
import { join } from '../base/paths.ts';
import { withCleanUp, withTemporaryFolder } from './clean-up.ts';
import { judgeOutcome } from './judge-outcome.ts';
import { runProcess } from './process.ts';
import type { ProjectFiles } from './results/paths/project-files.ts';
import type { Outcome, Request, Selection, Suite } from './suite.ts';
import type { Problem, SuiteRun } from './test-run.ts';

export const DEFAULT_TIMEOUT_SECONDS = 30 * 60;

export interface SuiteOptions {
  project: ProjectFiles;
  wantsCoverage: boolean;
  selection?: Selection | undefined;
  timeoutSeconds?: number | undefined;
  signal?: AbortSignal | undefined;
}

function reportOf(suite: Suite, outcome: Outcome | Problem, seconds: number): SuiteRun {
  const { name, framework, declaredIn, thresholds } = suite;
  const blank = { name, framework, declaredIn, thresholds, command: null, exitCode: null, tests: [], coverage: null };
  if (!('execution' in outcome)) return { ...blank, status: 'unknown', problem: outcome };
  const { execution, tests, coverage, coverageProblem, shortfall, excuse } = outcome;
  const ran = { ...blank, command: execution.command, exitCode: execution.exitCode, ...judgeOutcome(outcome, seconds) };
  // What a run leaves when it breaks off is part of a count at best. Skipped tests are all accounted for.
  if (ran.status === 'unknown') {
    return execution.exitCode === 0 && !outcome.unreadable ? { ...ran, tests } : ran;
  }
  const notes = [...(outcome.notes ?? []), ...(excuse ? [excuse] : [])];
  return {
    ...ran,
    tests,
    coverage,
    ...(coverageProblem && { coverageProblem }),
    ...(shortfall && { coverageShortfall: shortfall, shortfallAt: outcome.shortfallAt }),
    ...(notes.length > 0 && { notes }),
  };
}

/** So that two runs give the same report, it names neither the temporary folder nor where the tree lies. */
function withoutLocations(run: SuiteRun, root: string, out: string): SuiteRun {
  const plain = (text: string): string => text.replaceAll(out, '{out}').replaceAll(join(root, '/'), '');
  for (const problem of [run.problem, run.coverageProblem]) if (problem) problem.cause = plain(problem.cause);
  if (run.coverageShortfall) run.coverageShortfall = plain(run.coverageShortfall);
  return { ...run, command: run.command && plain(run.command) };
}

/** Undefined where a selection holds none of the suite's tests. */
export function runSuite(suite: Suite, options: SuiteOptions): Promise<SuiteRun | undefined> {
  const { project, wantsCoverage, selection, signal } = options;
  const { folder } = suite;
  const cwd = join(project.root, folder);
  const seconds = suite.timeoutSeconds ?? options.timeoutSeconds ?? DEFAULT_TIMEOUT_SECONDS;
  const deadline = performance.now() + seconds * 1000;
  const leftovers: string[] = [];
  const execute: Request['execute'] = async (command, more) => {
    const timeoutSeconds = Math.max(0, deadline - performance.now()) / 1000;
    return { command, ...(await runProcess(command, [], { ...more, cwd, isShell: true, timeoutSeconds, signal })) };
  };
  const removeIfNew: Request['removeIfNew'] = (paths) => {
    const isAbsent = (location: string): boolean =>
      attempt(() => lstatSync(location, { throwIfNoEntry: false }) === undefined) ?? false;
    for (const path of paths) if (isAbsent(join(cwd, path))) leftovers.push(join(cwd, path));
  };
  const removeLeftovers = (): void => {
    for (const location of leftovers) attempt(() => rmSync(location, { recursive: true, force: true, maxRetries: 3 }));
  };
  return withTemporaryFolder((out) =>
    withCleanUp(removeLeftovers, async () => {
      const outcome = await suite.run({ project, folder, cwd, out, wantsCoverage, selection, execute, removeIfNew });
      return outcome && withoutLocations(reportOf(suite, outcome, seconds), project.root, out);
    }),
  );
}
