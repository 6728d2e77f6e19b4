import type { Step } from '@cucumber/messages';
import type { FeatureRuleId, Profile } from '../../../../base/config/feature-settings.ts';
import type { Feature, Scenario, StepType } from '../../../../spec/gherkin/feature.ts';
import type { Confidence } from '../../result.ts';
import type { Quote, Wording } from './wording.ts';

/** What a suite may be about, other than an application. */
export type Subject = Exclude<Profile, 'auto' | 'application'>;

export interface Reading extends Wording {
  type: StepType;
  /** See `valuesOf`. */
  values: Quote[];
}

export interface Hit {
  /** The words that are at fault. */
  phrase: string;
  /** Finishes a sentence that starts with the step. */
  fault: string;
  fix: string;
  /** Suites with these subjects may speak so. */
  allowedIn?: readonly Subject[];
  confidence?: Confidence;
  /** Whether something else in the scenario or the feature makes it harmless. */
  isExcused?(setting: Setting, step: Step): boolean;
}

export interface Setting {
  feature: Feature;
  scenario: Scenario;
  /** The feature's file name and name, and then the scenario's tags, as words. */
  topic: string;
  /** The text of the Backgrounds' and the scenario's steps, a line each. */
  steps: string;
  /** As `steps`, without the outcomes. */
  setUp: string;
  /** The source of a step's definition. It is empty where that is not known. */
  codeOf(step: Step): string;
}

export interface WordingRule {
  id: FeatureRuleId;
  /** It depends on nothing but its argument, so each wording is read once. */
  read(reading: Reading): Hit | undefined;
  /** For a step with a table or a doc string. */
  readArgument?(step: Step, reading: Reading): Hit | undefined;
}
