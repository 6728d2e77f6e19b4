/** What a runner provides, and what it is given. */
import type { Threshold } from '../base/threshold.ts';
import type { ProcessOptions, ProcessResult } from './process.ts';
import type { ProjectFiles } from './results/paths/project-files.ts';
import type { Coverage, Problem, SuiteRun, TestResult } from './test-run.ts';
import type { Workspace } from './workspace.ts';

export interface Runner {
  /** The `framework` of its suites. */
  name: string;
  /** Reads files, and runs nothing. */
  detect(workspace: Workspace): Suite[] | Promise<Suite[]>;
}

/** Paths are relative to the root. */
export interface Suite {
  name: string;
  framework: string;
  /** Empty for the root. */
  folder: string;
  declaredIn: string;
  /** Such as `javascript`. Absent for a command, which may run anything. */
  toolchain?: string;
  /** Whether it is known to need no database, port or build output that another suite may use. */
  isSelfContained?: boolean;
  isEndToEnd?: boolean;
  /** It runs all its tests or none. */
  cannotSelect?: boolean;
  timeoutSeconds?: number | undefined;
  thresholds: Threshold[];
  /** Whether a suite that ran earlier took in this one's tests, as the root of a monorepo may. */
  isRepeatOf?(earlier: Suite, tests: readonly TestResult[]): boolean;
  /** Undefined where a selection holds none of its tests. A `Problem` is why it cannot start. */
  run(request: Request): Promise<Outcome | Problem | undefined>;
}

/** The files under a suite's folder that bear on a change, relative to that folder. */
export interface Selection {
  changed: string[];
  /** The test files that changed, or that use changed code. */
  tests: string[];
}

export interface Execution extends ProcessResult {
  command: string;
}

export type ExecuteOptions = Pick<ProcessOptions, 'env' | 'onStdout'>;

export interface Request {
  project: ProjectFiles;
  folder: string;
  /** The suite's folder on disk. */
  cwd: string;
  /** An empty folder outside the tree, which is removed afterwards. */
  out: string;
  wantsCoverage: boolean;
  selection: Selection | undefined;
  /** Runs a line of shell in the suite's folder, within the suite's time. */
  execute(command: string, options?: ExecuteOptions): Promise<Execution>;
  /** Removes these paths afterwards, unless they exist already. They are relative to the suite's folder. */
  removeIfNew(paths: readonly string[]): void;
}

export interface TestReading {
  tests: TestResult[];
  /** Why the results are missing or cannot be read. */
  unreadable?: string;
  /** A failure that the results record outside any test, such as a file that does not load. */
  problem?: Problem | undefined;
}

export interface CoverageReading {
  coverage: Coverage | null;
  coverageProblem?: Problem;
}

export interface Outcome extends TestReading, CoverageReading {
  execution: Execution;
  /** The command writes no results, so its exit code is all there is. */
  isUncounted?: boolean;
  /** The runner's words for a coverage threshold that was missed, where nothing else made it exit with an error. */
  shortfall?: string | undefined;
  /** Where that threshold is declared. */
  shortfallAt?: SuiteRun['shortfallAt'];
  /** Another reason for an exit code that is no failure of the tests. */
  excuse?: string | undefined;
  /** How a user runs the suite, worded to follow "Run". */
  ownCommand?: string | undefined;
  /** Said after the fix, if the run has a problem. */
  hint?: string | undefined;
  notes?: string[];
}
