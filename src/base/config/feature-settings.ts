/** Users write these in specproof.yaml and in suppressions, so they never change. */
export const FEATURE_RULES = [
  'unparsable-file',
  'empty-feature',
  'generic-feature-name',
  'orphan-step',
  'swallowed-keyword',
  'background-action',
  'empty-scenario',
  'missing-given',
  'missing-when',
  'missing-then',
  'empty-examples',
  'undeclared-placeholder',
  'unused-column',
  'several-whens',
  'vague-outcome',
  'only-happy-paths',
  'unexplained-suppression',
  'fixed-sleep',
  'unpinned-clock',
  'scenario-order',
  'fixed-environment',
  'unbounded-chance',
  'uncontrolled-concurrency',
  'technology-name',
  'code-detail',
  'ui-internals',
  'performance-bound',
  'data-layout',
  'uncovered-scenario',
  'partial-scenario',
  'undefined-step',
  'ambiguous-step',
  'unused-definition',
] as const;
export const FEATURE_SEVERITIES = ['error', 'warning', 'suggestion'] as const;
export const PROFILES = ['auto', 'application', 'api', 'cli', 'library'] as const;

export type FeatureRuleId = (typeof FEATURE_RULES)[number];
export type FeatureSeverity = (typeof FEATURE_SEVERITIES)[number];
export type Profile = (typeof PROFILES)[number];

export interface FeatureSettings {
  /** Feature files, folders or patterns. Without any, the whole root is searched. */
  paths?: readonly string[] | undefined;
  /** The dialect of files without a language header. */
  language?: string | undefined;
  /** What the suite is about. Steps may use the terms of its subject. */
  profile?: Profile | undefined;
  /** Words and phrases that the rules for wording pass over. */
  allow?: readonly string[] | undefined;
  rules?: Partial<Record<FeatureRuleId, FeatureSeverity | 'off'>> | undefined;
}
