/** What a step framework tells the matcher. `cucumber-js.ts` and `godog.ts` show two ways of filling it in. */
import type { Place } from '../../../code/steps/code-file.ts';
import type { Sources } from '../../../code/steps/sources.ts';
import type { Example, Feature, Scenario, Step, StepType } from '../../../spec/gherkin/feature.ts';
import type { StepPattern } from '../patterns/pattern.ts';

/** One run of a scenario. Its tags are `example.tags`. */
export interface Run {
  feature: Feature;
  scenario: Scenario;
  example: Example;
}

export interface Definition extends Place {
  /** Its text or source may hold `HOLE`. The steps that it could then match are unknown. */
  pattern: StepPattern;
  /** By default the pattern's text, or its regex between slashes. */
  shown?: string;
  /** Where keywords count, the types of step that it takes. A step of the type `any` fits all. */
  types?: readonly StepType[];
  /** For a definition that is tied to tags or to a scenario. Undefined where that could not be resolved. */
  appliesTo?(run: Run, step: Step): boolean | undefined;
  /** Why it may not count, which makes the steps that it matches unknown. A clause: `it is registered in a loop`. */
  doubt?: string;
  /** It may be registered in place of another, so it makes no step ambiguous. */
  isConditional?: boolean;
  /** Why the runner rejects it, so that it matches nothing. A clause, which becomes a note. */
  fault?: string;
}

/** One way in which a feature file is run. */
export interface Suite {
  /** Give feature files with the same definitions the same set: each distinct text is matched once for a set. */
  definitions: ReadonlySet<Definition>;
  /** Definitions that may be loaded too. A step that only they match is unknown. */
  possible?: ReadonlySet<Definition>;
  /** No configuration or convention says that `definitions` are loaded, so a file that no step uses may be another suite's. */
  isGuessed?: boolean;
  /** Why there may be definitions that are not seen. A step that matches none is then unknown, for this reason. */
  gap?: string;
  /** Why the project's configuration does not run a scenario in this suite, if it does not. */
  leavesOut?(run: Run): string | undefined;
  /** Narrows several matches, which come in the order of `definitions`. More than one left is ambiguous. */
  choose?(matches: readonly Definition[], run: Run, step: Step): readonly Definition[];
  /** Why a step that has these matches, once they are narrowed, is unknown all the same. */
  doubts?(matches: readonly Definition[], run: Run, step: Step): string | undefined;
  /** For steps that the framework itself defines. */
  defines?(step: Step): boolean;
}

export interface Reading {
  definitions: readonly Definition[];
  /**
   * Every suite that runs a feature file, or would but for a filter; none if the file is not this framework's. A step
   * must be defined in each suite that runs its scenario. Where several frameworks claim a file, the one that defines
   * most of its steps has it.
   */
  suitesOf(file: string): readonly Suite[] | Promise<readonly Suite[]>;
  /** For a runner that does not match a step's text as Gherkin gives it. */
  textOf?(step: Step): string;
  /** The texts of the steps that code calls, without keywords. They may hold `HOLE`. */
  called?: readonly string[];
  /** The configuration that was read. A change to one of these files may change any step's match. */
  settings?: readonly string[];
  notes?: readonly string[];
}

export interface StepFramework {
  /** As users know it. */
  name: string;
  /** Undefined where the project shows no sign of the framework. Every framework is asked, so find that out cheaply. */
  read(sources: Sources, features: readonly Feature[]): Promise<Reading | undefined>;
  /** A definition for an undefined step, in the language and style of `beside`, a definition of its suite. */
  snippet?(step: Step, beside: Definition | undefined): string;
}
