/** What matching steps to their definitions gives. */
import type { SkippedFile } from '../../code/code-index.ts';
import type { Step } from '../../spec/gherkin/feature.ts';

export interface StepDefinition {
  file: string;
  line: number;
  framework: string;
  /** As it would be shown to the user. */
  pattern: string;
}

export type StepMatch =
  /** `definition` is absent where the framework itself defines the step, as Karate does. */
  | { status: 'defined'; definition?: StepDefinition }
  | { status: 'ambiguous'; definitions: StepDefinition[] }
  /** `snippet` is a definition for it, in the project's language. With an `obstacle`, `nearest` matches but does not count. */
  | { status: 'undefined'; nearest?: StepDefinition; snippet?: string; obstacle?: string }
  /** `reason` says what could not be resolved, or what configuration leaves the step out. */
  | { status: 'unknown' | 'excluded'; reason: string };

export interface StepMatches {
  /** For every step of every example of the features that were given. */
  of(step: Step): StepMatch;
  /** The frameworks that run a feature file. None if no definitions or runner are found for it. */
  frameworksOf(file: string): string[];
  definitions: StepDefinition[];
  /** Only those that are certainly used by no step. */
  unused: StepDefinition[];
  /** Notes on the definitions that no step matches, and that are not certainly unused. */
  withheld: string[];
  /** The feature files whose steps these files define or could define, for `--since`. `ofSteps` gained or lost a line of step code. */
  servedBy(changed: readonly string[], ofSteps?: readonly string[]): string[];
  skipped: SkippedFile[];
  notes: string[];
}
