/** A feature file, as a runner would meet it. */
import type { Background, GherkinDocument, Scenario as ScenarioNode } from '@cucumber/messages';
import type { LineRange } from '../../base/span.ts';

/** `And`, `But` and `*` take the type of the step before them, and are `any` where there is none. */
export type StepType = 'given' | 'when' | 'then' | 'any';

export interface Step {
  /** Without its keyword, and with an Examples row's values filled in. */
  text: string;
  /** As it is written, such as `And` or `Angenommen`. */
  keyword: string;
  type: StepType;
  line: number;
  argument?: 'table' | 'doc-string';
}

/** One run of a scenario: an outline has one for each Examples row. */
export interface Example {
  /** Those of the feature, rule, scenario and Examples block, each with its `@`. */
  tags: string[];
  /** The Backgrounds' steps come first. */
  steps: Step[];
  /** The line of its Examples row. */
  row?: number;
}

export interface Scenario extends LineRange {
  name: string;
  /** The line of its keyword. */
  line: number;
  /** Its own and those that it inherits. */
  tags: string[];
  examples: Example[];
  /** How many runs lie past the limits, and so are not among `examples`. */
  omitted: number;
  /** As it is written. */
  node: ScenarioNode;
  /** The feature's, then the rule's. */
  backgrounds: Background[];
}

export interface Feature {
  /** From the root, with `/`. */
  file: string;
  name: string;
  /** The dialect's code, such as `en` or `de`. */
  language: string;
  scenarios: Scenario[];
  document: GherkinDocument;
  /** The file's text, with `\n` line ends. */
  text: string;
}

/** Why a file is no Gherkin. */
export interface ParseFailure {
  file: string;
  line: number;
  cause: string;
  fix: string;
}
