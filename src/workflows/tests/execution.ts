/** A run's counts, for each suite and in all. */
import { unique } from '../../base/collections.ts';
import type { SuiteRun, TestResult, TestRun } from '../../run/test-run.ts';
import { percentagesOf } from './coverage.ts';
import type { Execution, SuiteSummary, TestCounts } from './result.ts';

/** A suite that could not run, or that writes no results, has no count, which is not a count of zero. */
function countsOf(suites: readonly SuiteRun[]): TestCounts {
  const counted = suites.filter(({ tests }) => tests.length > 0);
  const having = (wanted: TestResult['outcome']): number | null =>
    counted.length > 0
      ? counted.flatMap(({ tests }) => tests).filter(({ outcome }) => outcome === wanted).length
      : null;
  return { tests_passed: having('passed'), tests_failed: having('failed'), tests_skipped: having('skipped') };
}

function summaryOf(suite: SuiteRun): SuiteSummary {
  const { name, framework, command, status, exitCode, tests, coverage, problem, coverageProblem } = suite;
  return {
    name,
    framework,
    command,
    status,
    exit_code: exitCode,
    ...countsOf([suite]),
    failures: tests.filter(({ outcome }) => outcome === 'failed'),
    coverage: percentagesOf(coverage),
    problem,
    coverageProblem,
  };
}

export function executionOf({ scope, scopeReason, suites }: TestRun): Execution {
  const codes = suites.flatMap(({ exitCode }) => exitCode ?? []);
  return {
    scope: scope === 'full' ? 'full' : 'targeted',
    scopeReason,
    framework: unique(suites.map(({ framework }) => framework)).join(', '),
    command: suites.flatMap(({ command }) => command ?? []).join('; ') || null,
    exit_code: codes.find((code) => code !== 0) ?? codes[0] ?? null,
    ...countsOf(suites),
    suites: suites.map(summaryOf),
  };
}
