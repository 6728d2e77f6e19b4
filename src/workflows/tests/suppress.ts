/** `specproof-ignore RULE: reason`, in a comment of a test or source file. */
import { memoized } from '../../base/collections.ts';
import type { IndexedFile } from '../../code/code-index.ts';
import type { SuppressionFact } from '../../code/testing/test-facts.ts';
import { CATALOG } from './catalog/index.ts';
import type { Issue } from './issue.ts';
import type { Examination } from './rule.ts';

const SUPPRESSION_RULE = 'unexplained-suppression';

/** A run that is red, or did not happen, is never READY. */
const OF_THE_RUN = /^(?:failing-test|failing-suite|suite-not-run)$/;

const isKnown = (rule: string): boolean => Object.hasOwn(CATALOG, rule);
const isComplete = ({ rules, reason }: SuppressionFact): boolean => rules.length > 0 && /[\p{L}\p{N}]/u.test(reason);

/** It holds for its line of code, for a test or function that starts there, and for the test that it stands in. */
function covers({ line, target, isFileWide }: SuppressionFact, { outline }: IndexedFile, at: number): boolean {
  if (isFileWide || at === target) return true;
  const { tests = [], steps = [] } = outline.testing ?? {};
  const started = [...tests, ...outline.definitions.slice(1), ...steps.flat()].filter(({ from }) => from === target);
  const around = tests.findLast(({ from, to }) => from <= line && line <= to);
  return [...started, ...(around ? [around] : [])].some(({ from, to }) => from <= at && at <= to);
}

function complaintAbout({ line, rules }: SuppressionFact, file: string): Issue {
  const lack = rules.length > 0 ? `of ${rules.join(', ')} gives no reason` : 'names no rule';
  return {
    rule: SUPPRESSION_RULE,
    severity: 'medium',
    category: 'hygiene',
    file,
    line,
    description: `The suppression ${lack}, so it suppresses nothing.`,
    fix: `Write \`specproof-ignore ${rules.join(', ') || 'RULE'}: why the finding does not apply\`, or remove the comment.`,
  };
}

export function suppress(
  found: readonly Issue[],
  { suite, tests, sources }: Examination,
): { issues: Issue[]; suppressed: (Issue & { reason: string })[] } {
  const issues: Issue[] = [];
  const suppressed: (Issue & { reason: string })[] = [];
  const validIn = memoized((file: IndexedFile) => file.outline.suppressions?.filter(isComplete) ?? []);
  for (const issue of found) {
    const file = suite.index.file(issue.file);
    const by = file && validIn(file).find((one) => one.rules.includes(issue.rule) && covers(one, file, issue.line));
    const misspelt = file && validIn(file).find((one) => !one.rules.some(isKnown) && covers(one, file, issue.line));
    if (by && !OF_THE_RUN.test(issue.rule)) suppressed.push({ ...issue, reason: by.reason });
    else if (by) issues.push({ ...issue, fix: `${issue.fix} A failure cannot be suppressed.` });
    else if (misspelt)
      issues.push({
        ...issue,
        fix: `${issue.fix} The suppression on line ${misspelt.line} names no rule; this one is ${issue.rule}.`,
      });
    else issues.push(issue);
  }
  const testCode =
    tests.length === suite.tests.length ? suite.index.files.filter(suite.isTestFile) : tests.map(({ file }) => file);
  for (const { path, outline } of new Set([...testCode, ...sources]))
    for (const one of outline.suppressions ?? []) if (!isComplete(one)) issues.push(complaintAbout(one, path));
  return { issues, suppressed };
}
