import type { FeatureRuleId, FeatureSeverity } from '../../base/config/feature-settings.ts';
import type { SkippedFile } from '../../code/code-index.ts';
import type { ScenarioState } from '../../link/scenarios/automation.ts';
import type { StepDefinition, StepMatch } from '../../link/steps/step-match.ts';

export const SCHEMA_VERSION = 1;

export type Category = 'determinism' | 'implementation-coupling' | 'structure' | 'coverage';
/** How mechanical the fix is: there is one right fix, a clear direction, or it takes a person. */
export type Confidence = 'high' | 'medium' | 'none';

export interface Place {
  file: string;
  line: number;
}

export interface FeatureIssue extends Place {
  rule: FeatureRuleId;
  severity: FeatureSeverity;
  confidence: Confidence;
  category: Category;
  message: string;
  suggestedFix: string;
  /** The other places of the same wording. */
  repeats?: Place[];
  /** Those that match an ambiguous step, or the one nearest to an undefined step. */
  definitions?: StepDefinition[];
  /** A definition for an undefined step, in the project's language. */
  snippet?: string;
}

/** `total_scenarios` is `covered + partial + uncovered`. Unknown and excluded scenarios are counted beside it. */
export type Coverage = Record<'total_scenarios' | ScenarioState, number>;

export interface ScenarioCoverage {
  name: string;
  line: number;
  state: ScenarioState;
  /** The test that covers it, where step definitions do not. */
  test?: Place;
}

export interface FileCoverage extends Coverage {
  file: string;
  frameworks: string[];
  scenarios: ScenarioCoverage[];
}

export type StepCounts = Record<StepMatch['status'], number>;

/** Steps that are unknown or excluded for one reason, with the place of the first. */
export interface Unchecked extends Place {
  status: 'unknown' | 'excluded';
  reason: string;
  steps: number;
}

export interface FeaturesResult {
  schemaVersion: typeof SCHEMA_VERSION;
  status: 'pass' | 'warn' | 'fail' | 'skip';
  /** The most severe first, then by place. */
  issues: FeatureIssue[];
  coverage: Coverage & { files: FileCoverage[] };
  /** As a runner meets them: with Backgrounds and Examples rows expanded. */
  steps: StepCounts;
  summary: string;
  unchecked: Unchecked[];
  suppressed: (FeatureIssue & { reason: string })[];
  read: {
    /** The feature files that were checked, whether they parse or not. */
    featureFiles: number;
    /** The number of step definitions, by framework. */
    definitions: Record<string, number>;
    skipped: SkippedFile[];
    since?: string;
  };
  notes: string[];
}
