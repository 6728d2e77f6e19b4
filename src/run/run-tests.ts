import type { SuiteSetting } from '../base/config/settings.ts';
import { resolve } from '../base/paths.ts';
import { findSuites } from './find-suites.ts';
import type { Scope } from './related/choose-scope.ts';
import { projectFiles } from './results/paths/project-files.ts';
import { runSuite } from './run-suite.ts';
import { runInOrder } from './schedule.ts';
import type { TestRun } from './test-run.ts';
import { openWorkspace } from './workspace.ts';

export interface RunOptions {
  /** Each stands in for the suites that are found in its folder, unless it is end-to-end. */
  suites?: readonly SuiteSetting[] | undefined;
  /** Runs only the tests that these files bear on, unless one of them calls for all. Relative to the root. */
  changed?: readonly string[] | undefined;
  /** `off`, or a command with `{files}` that runs the tests for the changed files. */
  changedCommand?: string | undefined;
  /** True by default. A run of the related tests never measures it. */
  coverage?: boolean | undefined;
  /** For each suite. */
  timeoutSeconds?: number | undefined;
  /** Where not to look for suites, written as in `.gitignore`. */
  exclude?: readonly string[] | undefined;
  /** Ends the run, which then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** A line that says what is running now. */
  onStatus?: ((status: string) => void) | undefined;
}

/** A suite that cannot run is reported as `unknown`. Only a root or a setting that makes no sense throws. */
export async function runTests(root: string, options: RunOptions = {}): Promise<TestRun> {
  const { changed, coverage = true, timeoutSeconds, signal, onStatus } = options;
  signal?.throwIfAborted();
  const workspace = openWorkspace(resolve(root), options.exclude);
  const found = await findSuites(workspace, options.suites);
  const { scope, scopeReason, suites, selections, unreached }: Scope = changed
    ? await (await import('./related/choose-scope.ts')).chooseScope(workspace, found, { ...options, changed })
    : { scope: 'full', scopeReason: 'every suite was asked for', suites: found, unreached: [] };
  const project = projectFiles(workspace.root);
  const wantsCoverage = coverage && scope === 'full';
  const runs = await runInOrder(
    suites,
    (suite) => runSuite(suite, { project, wantsCoverage, selection: selections?.get(suite), timeoutSeconds, signal }),
    onStatus,
  );
  return { scope, scopeReason, suites: runs, unreached };
}
