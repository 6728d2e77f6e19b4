import type { SuiteSetting } from '../base/config/settings.ts';
import type { TestRun } from './test-run.ts';

export interface RunOptions {
  /** In place of the suites that would be detected. */
  suites?: readonly SuiteSetting[] | undefined;
  /** Runs only the tests that these files bear on, unless one of them calls for all. */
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

export async function runTests(_root: string, _options: RunOptions = {}): Promise<TestRun> {
  return { scope: 'full', scopeReason: 'no suite was found', suites: [], unreached: [] };
}
