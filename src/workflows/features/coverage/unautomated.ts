/** Scenarios that nobody has begun to automate. */
import { addTo } from '../../../base/collections.ts';
import { FEATURE_SEVERITIES } from '../../../base/config/feature-settings.ts';
import type { Scenario } from '../../../spec/gherkin/feature.ts';
import type { FeatureIssue, FileCoverage } from '../result.ts';

const PUT_OFF = /^@(?:todo|wip|pending|draft|manual)$/i;
/** Fewer are as quickly read one by one, with a snippet for each step. */
const MANY_SCENARIOS = 3;

export const isPutOff = ({ tags }: Scenario): boolean => tags.some((tag) => PUT_OFF.test(tag));

const rankOf = ({ severity }: FeatureIssue): number => FEATURE_SEVERITIES.indexOf(severity);

/** A file with no automation at all has one fault, and not one for each scenario and step. */
export function withUnautomatedFilesGrouped(issues: FeatureIssue[], files: readonly FileCoverage[]): FeatureIssue[] {
  const bare = new Set(files.flatMap(({ file, uncovered, scenarios }) => (uncovered === scenarios.length ? file : [])));
  const uncovered = new Map<string, FeatureIssue[]>();
  for (const issue of issues)
    if (issue.rule === 'uncovered-scenario' && bare.has(issue.file)) addTo(uncovered, issue.file, issue);
  return issues.flatMap((issue) => {
    const same = uncovered.get(issue.file) ?? [];
    const [first] = same;
    if (!first || same.length < MANY_SCENARIOS) return issue;
    if (issue.rule === 'undefined-step') return rankOf(issue) < rankOf(first) ? issue : [];
    if (issue !== first) return issue.rule === first.rule ? [] : issue;
    return {
      ...issue,
      message: 'The file has no automation: no step of its scenarios is defined, and no test names one.',
      suggestedFix: 'Define their steps, write tests with their names, or tag the feature @todo or @manual.',
    };
  });
}
