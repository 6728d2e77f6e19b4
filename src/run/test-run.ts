/** What came of running tests, or of reading the results that another run left. Paths are relative to the root. */
import type { Threshold } from '../base/threshold.ts';

export interface TestResult {
  /** With the names of its suites before it, joined by ` > `. */
  name: string;
  /** Its Go package, JVM class or Python module, or its file as the report spells it. */
  group?: string;
  file?: string;
  line?: number;
  outcome: 'passed' | 'failed' | 'skipped';
  /** It failed, and then passed when it was run again. */
  isFlaky?: boolean;
  /** Surefire listed it under another class. If it was run again, its own class's report has the last word. */
  isMisfiled?: boolean;
  /** The first line of its first error. */
  error?: string;
}

export interface Tally {
  covered: number;
  total: number;
}

export interface FileCoverage {
  file: string;
  /** Executable lines, ascending. */
  covered: number[];
  uncovered: number[];
  /** Each is null where the tool does not measure it. */
  branches: Tally | null;
  functions: Tally | null;
  /** Set where the lists above do not give the tool's count: Go counts statements, and a summary names no lines. */
  lines?: Tally;
  /** What each tally is the sum of, by place in the file, so that two runs over one file can be merged. */
  parts?: Partial<Record<'lines' | 'branches' | 'functions', Map<string, Tally>>>;
}

export interface Coverage {
  files: FileCoverage[];
  /** Those that match no file under the root, named as the report names them. They count in the totals. */
  unplaced?: FileCoverage[];
  /** Go counts statements. */
  line: Tally | null;
  branch: Tally | null;
  function: Tally | null;
}

/** Why something could not be done, and what to do about it. */
export interface Problem {
  cause: string;
  fix: string;
}

export interface SuiteRun {
  name: string;
  /** `jest`, `vitest`, `node`, `pytest`, `go`, `maven`, `command`, or `results` for files that were read. */
  framework: string;
  /** The file that declares the suite, such as its manifest, or the result file. */
  declaredIn: string;
  /** Null where nothing was run. */
  command: string | null;
  exitCode: number | null;
  /** `unknown` is a run that could not happen, or whose results cannot be trusted; it then has a `problem`. */
  status: 'passed' | 'failed' | 'unknown';
  /** Also set for a run that failed outside any test, such as by an unhandled rejection. */
  problem?: Problem;
  /** What the reader should know about results that stand, such as what their format cannot show. */
  notes?: string[];
  tests: TestResult[];
  /** Null with a `coverageProblem`, or where none was asked for. */
  coverage: Coverage | null;
  coverageProblem?: Problem;
  /** The runner's own words, a line for each coverage threshold that it failed the run for. The tests have not failed. */
  coverageShortfall?: string;
  /** Where its configuration declares them. */
  shortfallAt?: { file: string; line: number } | undefined;
  /** Those that the project's own configuration declares for this suite. */
  thresholds: Threshold[];
}

export interface TestRun {
  /** `related` ran only the tests that a change touches, so its coverage judges nothing. */
  scope: 'full' | 'related';
  /** Why it has that scope. */
  scopeReason: string;
  suites: SuiteRun[];
  /** In a `related` run, the changed source files for which no test was found. */
  unreached: string[];
}
