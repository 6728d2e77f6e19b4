/** Whether to reuse the implementer's run, to run the related tests, or to run them all. */
import { coverageOnRecord, lastRunFailed, modifiedAt } from '../../spec/kairos/earlier-reports.ts';
import type { Feature } from '../../spec/kairos/feature.ts';
import { type GreenRun, greenRunIn } from '../../spec/kairos/implementation.ts';
import { CONFIG_FILE } from '../../spec/kairos/project-config.ts';
import type { VerifyOverrides } from '../../workflows/tests/options.ts';
import type { SuiteSummary, TestCounts } from '../../workflows/tests/result.ts';

export interface RunPlan {
  overrides: Pick<VerifyOverrides, 'recorded' | 'changed' | 'changedCommand' | 'carried'>;
  /** Why the whole suite runs, where it does. */
  whyFull?: string;
}

/** File systems and editors round the time of a write. */
const CLOCK_SLACK_MILLISECONDS = 2000;
const NOT_MEASURED = { line: null, branch: null, function: null };

function countsOf(suites: GreenRun['suites']): TestCounts {
  const sum = (outcome: 'passed' | 'failed' | 'skipped'): number =>
    suites.reduce((total, suite) => total + suite[outcome], 0);
  return { tests_passed: sum('passed'), tests_failed: sum('failed'), tests_skipped: sum('skipped') };
}

/** The record has no exit code, so none is given. */
function reuse({ suites, command, coverage }: GreenRun, file: string): RunPlan {
  const summaries = suites.map((suite): SuiteSummary => {
    const { framework } = suite;
    const own = suites.length === 1 ? { command, coverage } : { command: null, coverage: NOT_MEASURED };
    return {
      name: framework,
      framework,
      status: 'passed',
      exit_code: null,
      ...countsOf([suite]),
      failures: [],
      ...own,
    };
  });
  const execution = {
    scope: 'full' as const,
    scopeReason: `reused, not run again: the GREEN run in ${file}, as this is the first verification and no file has changed since`,
    framework: suites.map(({ framework }) => framework).join(', '),
    command,
    exit_code: null,
    ...countsOf(suites),
    suites: summaries,
  };
  return { overrides: { recorded: { execution, coverage } } };
}

function full(whyFull: string): RunPlan {
  return { overrides: {}, whyFull };
}

function firstRun(root: string, { implementation, ledger, files }: Feature): RunPlan {
  const green = ledger.exists ? greenRunIn(implementation) : 'the feature has no ledger';
  if (typeof green === 'string' || !implementation) return full(`first verification, and ${green}`);
  const recordedAt = modifiedAt(root, implementation.file) + CLOCK_SLACK_MILLISECONDS;
  const newer = [...files.tests, ...files.sources].find((file) => modifiedAt(root, file) > recordedAt);
  const stale = newer ? `${newer} has changed` : files.absent[0] && `${files.absent[0]} has gone`;
  return stale
    ? full(`first verification, and ${stale} since the recorded GREEN run`)
    : reuse(green, implementation.file);
}

export function planRun(
  root: string,
  feature: Feature,
  { isOrchestrated, isFinalPass }: Record<'isOrchestrated' | 'isFinalPass', boolean>,
): RunPlan {
  const { reports, implementation, files, changedCommand } = feature;
  if (isFinalPass) return full('final pass');
  if (!isOrchestrated) return full('standalone verification');
  if (reports.length === 0) return firstRun(root, feature);
  // What failed may have nothing to do with the latest pass, and would go unseen.
  if (lastRunFailed(root, reports)) return full('the last run failed');
  if (changedCommand === 'off') return full(`test-changed is off in ${CONFIG_FILE}`);
  if (files.latest.length === 0) return full('the latest pass lists no file');
  const record = coverageOnRecord(root, reports, implementation);
  if (!record) return full('no full run with coverage is on record');
  return {
    overrides: { changed: files.latest, changedCommand, carried: { coverage: record.coverage, from: record.file } },
  };
}
