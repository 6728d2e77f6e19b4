/** Adds what no test notices to the findings of `tests`. */
import { join } from '../../base/paths.ts';
import { warningsOf } from '../../report/prove/summary.ts';
import { whyNoAnswer } from '../../workflows/prove/conclude.ts';
import { SURVIVOR_RULE } from '../../workflows/prove/plan.ts';
import type { ProveResult } from '../../workflows/prove/result.ts';
import { openSources } from '../../workflows/prove/sources.ts';
import { survivorFindings } from '../../workflows/prove/survivors.ts';
import { CATEGORIES, type Issue } from '../../workflows/tests/issue.ts';
import type { TestsResult } from '../../workflows/tests/result.ts';
import { checksOf, countIssues, statusOf, worstFirst } from '../../workflows/tests/verdict.ts';
import { type ProjectOptions, proveProject } from './prove-project.ts';

export type ProvedTests = TestsResult & { mutation?: Omit<ProveResult, 'schemaVersion'> };

function issuesOf(mutation: ProveResult): Issue[] {
  const category = 'assertion_strength';
  const issues = survivorFindings(mutation).map(
    ({ breaksCriterion, ...finding }): Issue => ({
      rule: SURVIVOR_RULE,
      severity: breaksCriterion ? 'high' : 'medium',
      category,
      ...finding,
    }),
  );
  const fix = whyNoAnswer(mutation);
  const { file = mutation.criteria?.[0]?.source.file ?? '.' } = mutation.mutants[0] ?? {};
  const description = 'Mutants were asked for, but they could not show whether the tests notice a fault.';
  return fix
    ? [...issues, { rule: 'mutants-not-run', severity: 'high', category, file, line: 1, description, fix }]
    : issues;
}

function notesOn({ scope, counts, suites }: ProveResult): string[] {
  const tally = Object.entries(counts).flatMap(([name, count]) =>
    count > 0 && name !== 'total' ? `${count} ${name}` : [],
  );
  return [`Mutants of ${scope}: ${tally.join(', ') || 'none'}.`, ...suites.flatMap(warningsOf)];
}

function withMutation(result: TestsResult, proved: ProveResult): ProvedTests {
  const { schemaVersion: _, ...mutation } = proved;
  const issues = [...result.issues, ...issuesOf(proved)].sort(worstFirst);
  const lacking = CATEGORIES.filter((category) => result.checks[category] === 'UNKNOWN');
  const counted = { ...result, issues, issues_summary: countIssues(issues) };
  return {
    ...counted,
    status: statusOf(counted),
    checks: checksOf(issues, result.coverage_summary.status, lacking),
    notes: [...result.notes, ...notesOn(proved)],
    mutation,
  };
}

/** `only` are the files that a pipeline has limited the check to, relative to the root. */
export async function proveTests(
  root: string,
  result: TestsResult,
  options: ProjectOptions,
  only: readonly string[] | undefined,
): Promise<ProvedTests> {
  const sources = only && openSources(root, options);
  const files = only?.filter((file) => sources?.textOf(file)).map((file) => join(root, file));
  if (files?.length === 0)
    return { ...result, notes: [...result.notes, 'None of the files is source that can be mutated.'] };
  return withMutation(result, await proveProject(root, { ...options, files }));
}
