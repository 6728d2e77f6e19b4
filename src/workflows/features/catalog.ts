/** What each rule's findings are, unless the user's settings say otherwise. */
import type { FeatureRuleId, FeatureSettings, FeatureSeverity } from '../../base/config/feature-settings.ts';
import type { Category, Confidence, FeatureIssue } from './result.ts';

export const CATALOG: Readonly<Record<FeatureRuleId, readonly [Category, FeatureSeverity, Confidence]>> = {
  'unparsable-file': ['structure', 'error', 'high'],
  'empty-feature': ['structure', 'warning', 'high'],
  'generic-feature-name': ['structure', 'warning', 'high'],
  'orphan-step': ['structure', 'warning', 'high'],
  'swallowed-keyword': ['structure', 'warning', 'high'],
  'background-action': ['structure', 'warning', 'high'],
  'empty-scenario': ['structure', 'warning', 'high'],
  'missing-given': ['structure', 'warning', 'high'],
  'missing-when': ['structure', 'warning', 'high'],
  'missing-then': ['structure', 'warning', 'high'],
  'empty-examples': ['structure', 'warning', 'high'],
  'undeclared-placeholder': ['structure', 'warning', 'high'],
  'unused-column': ['structure', 'suggestion', 'high'],
  'several-whens': ['structure', 'warning', 'medium'],
  'vague-outcome': ['structure', 'warning', 'medium'],
  'only-happy-paths': ['structure', 'suggestion', 'none'],
  'unexplained-suppression': ['structure', 'warning', 'high'],
  'fixed-sleep': ['determinism', 'error', 'medium'],
  'unpinned-clock': ['determinism', 'error', 'high'],
  'scenario-order': ['determinism', 'error', 'medium'],
  'fixed-environment': ['determinism', 'error', 'medium'],
  'unbounded-chance': ['determinism', 'error', 'medium'],
  'uncontrolled-concurrency': ['determinism', 'error', 'medium'],
  'technology-name': ['implementation-coupling', 'warning', 'medium'],
  'code-detail': ['implementation-coupling', 'warning', 'high'],
  'ui-internals': ['implementation-coupling', 'warning', 'medium'],
  'performance-bound': ['implementation-coupling', 'warning', 'medium'],
  'data-layout': ['implementation-coupling', 'warning', 'medium'],
  'uncovered-scenario': ['coverage', 'error', 'high'],
  'partial-scenario': ['coverage', 'warning', 'high'],
  'undefined-step': ['coverage', 'warning', 'high'],
  'ambiguous-step': ['coverage', 'warning', 'high'],
  'unused-definition': ['coverage', 'suggestion', 'high'],
};

/** What a rule gives. It names a confidence only where that differs from the rule's. */
export type Finding = Omit<FeatureIssue, 'severity' | 'category' | 'confidence'> & {
  confidence?: Confidence;
  /** The step's text and the words in it that are at fault, by which repeats are told. */
  wording?: { step: string; phrase: string };
};

/** Undefined if its rule is off. */
export function asIssue(finding: Finding, levels: FeatureSettings['rules'] = {}): FeatureIssue | undefined {
  const { rule, file, line, message, suggestedFix, wording: _, ...rest } = finding;
  const [category, usual, confidence] = CATALOG[rule];
  const severity = levels[rule] ?? usual;
  return severity === 'off'
    ? undefined
    : { rule, severity, confidence, file, line, message, category, suggestedFix, ...rest };
}
