/** The fields with underscores are named as in a KAIROS report. */
import type { Span } from '../../base/span.ts';
import type { Threshold } from '../../base/threshold.ts';
import type { SkippedFile } from '../../code/code-index.ts';
import type { ReviewSummary } from '../../judge/review/question.ts';
import type { LinkedTest } from '../../link/tests/linked-test.ts';
import type { BrowserCheck } from '../../run/browser/browser-check.ts';
import type { Problem, SuiteRun, TestResult } from '../../run/test-run.ts';
import type { Mode } from '../../spec/kairos/expectations.ts';
import type { Category, Issue, Severity } from './issue.ts';

export const TESTS_SCHEMA_VERSION = 1;

export type CheckStatus = 'PASS' | 'FAIL' | 'UNKNOWN';

/** Null where no run gave a count. */
export interface TestCounts {
  tests_passed: number | null;
  tests_failed: number | null;
  tests_skipped: number | null;
}

/** Truncated to one decimal; null where not measured. */
export interface Percentages {
  line: number | null;
  branch: number | null;
  function: number | null;
}

export interface SuiteSummary extends TestCounts, Pick<SuiteRun, 'name' | 'framework' | 'command' | 'status'> {
  exit_code: number | null;
  failures: TestResult[];
  coverage: Percentages;
  problem?: Problem;
  coverageProblem?: Problem;
}

export interface Execution extends TestCounts {
  scope: 'full' | 'targeted';
  /** Why it has that scope, or where reused results come from. */
  scopeReason: string;
  framework: string;
  command: string | null;
  /** The first that is not zero. */
  exit_code: number | null;
  suites: SuiteSummary[];
}

/** `actual` and `isMet` are null where the figure was not measured. */
export interface JudgedThreshold extends Threshold {
  actual: number | null;
  isMet: boolean | null;
}

export interface CoverageSummary extends Percentages {
  status: CheckStatus;
  uncovered_count: number | null;
  thresholds: JudgedThreshold[];
  /** The report that the figures were carried over from, after a targeted run. */
  carriedFrom?: string;
}

export interface Uncovered extends Span {
  kind: 'dead-code' | 'unreachable' | 'missing-test' | 'intentional';
  reason: string;
}

export interface Mapping {
  id: string;
  text: string;
  source: Span;
  place?: string | undefined;
  state: 'covered' | 'manual' | 'later' | 'gap';
  tests: LinkedTest[];
  /** For `manual` the constraint's ID, for `later` the slice, and for a gap what is missing. */
  note?: string;
  /** For a gap, the tests that speak of it without being shown to check it, nearest first. */
  leads?: Pick<LinkedTest, 'name' | 'file' | 'line'>[];
}

export interface TestsResult {
  schemaVersion: typeof TESTS_SCHEMA_VERSION;
  status: 'READY' | 'NEEDS_FIXES' | 'STATIC_OK';
  mode: Mode;
  inventory: {
    testFiles: number;
    /** Absent if the project has none. */
    featureFiles?: number;
    tests: number;
    sourceFiles: number;
    specs: string[];
    skipped: SkippedFile[];
    /** No runner is known for the tests' languages, and no suite is configured. */
    lacksRunner?: boolean;
  };
  /** Null with `--static`. */
  execution: Execution | null;
  coverage_summary: CoverageSummary;
  checks: Record<Category, CheckStatus>;
  /** Worst first. */
  issues: Issue[];
  issues_summary: Record<Severity | 'total', number>;
  suppressed: (Issue & { reason: string })[];
  uncovered: Uncovered[];
  mapping: Mapping[];
  /** Only where the project has stored judgements. */
  review?: ReviewSummary;
  /** Only where a page was asked for. It bears on no check. */
  browser?: BrowserCheck;
  /** What was not checked, and why. */
  notes: string[];
}
