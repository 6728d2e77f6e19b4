/** What an orchestrator branches on. */
import { NOT_RUN } from '../../spec/kairos/earlier-reports.ts';
import type { TestsResult } from '../../workflows/tests/result.ts';
import { printable } from '../printable.ts';

type Scalar = string | number | null;

export interface ConvergenceSignal {
  issues_critical_high: number;
  ac_gaps: number;
  iteration: number;
}

const REPORT_VERSION = 1;
const PLAIN_WORD = /^(?!(?:true|false|null|yes|no|on|off|y|n)$)[a-z][\w-]*$/i;

/** A JSON string is a YAML string, whatever it holds. */
function scalar(value: Scalar): string {
  if (typeof value !== 'string') return String(value);
  return PLAIN_WORD.test(value) ? value : JSON.stringify(printable(value));
}

function entries(fields: object): string[] {
  return Object.entries(fields).map(([key, value]) => `${key}: ${scalar(value)}`);
}

export function blockMap(name: string, fields: Record<string, Scalar>): string[] {
  return [`${name}:`, ...entries(fields).map((entry) => `  ${entry}`)];
}

export function signalOf({ issues_summary: counts, mapping }: TestsResult, iteration = 1): ConvergenceSignal {
  const gaps = mapping.filter(({ state }) => state === 'gap');
  return { issues_critical_high: counts.critical + counts.high, ac_gaps: gaps.length, iteration };
}

export function frontmatter(result: TestsResult, iteration: number | undefined): string[] {
  const { execution, coverage_summary: coverage } = result;
  const { critical, high, medium, low, total } = result.issues_summary;
  return [
    '---',
    ...entries({ phase: 'test-verify', status: result.status }),
    ...blockMap('execution', {
      scope: execution?.scope ?? NOT_RUN,
      framework: execution?.framework || null,
      command: execution?.command ?? null,
      exit_code: execution?.exit_code ?? null,
      tests_passed: execution?.tests_passed ?? null,
      tests_failed: execution?.tests_failed ?? null,
      tests_skipped: execution?.tests_skipped ?? null,
    }),
    ...blockMap('coverage_summary', {
      status: coverage.status,
      line: coverage.line,
      branch: coverage.branch,
      function: coverage.function,
      uncovered_count: coverage.uncovered_count,
    }),
    `issues_summary: { ${entries({ critical, high, medium, low, total }).join(', ')} }`,
    `convergence_signal: { ${entries(signalOf(result, iteration)).join(', ')} }`,
    `specproof_report: ${REPORT_VERSION}`,
    '---',
  ];
}
