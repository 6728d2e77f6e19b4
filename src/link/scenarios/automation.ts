/** How far step definitions automate a scenario. */
import type { Scenario, Step } from '../../spec/gherkin/feature.ts';
import type { StepMatch, StepMatches } from '../steps/step-match.ts';

export type ScenarioState = 'covered' | 'partial' | 'uncovered' | 'unknown' | 'excluded';

export interface MatchedStep {
  step: Step;
  match: StepMatch;
  /** The line of its Examples row. */
  row?: number | undefined;
}

export interface Automation {
  state: ScenarioState;
  steps: MatchedStep[];
}

/** Reqnroll's and SpecFlow's plug-in fills in Examples from a file. */
const EXTERNAL_DATA = /^@(DataSource|property)[:=]/i;

export function hasExternalRows({ tags, node }: Scenario): boolean {
  return [...tags, ...node.examples.flatMap((block) => block.tags.map(({ name }) => name))].some((tag) =>
    EXTERNAL_DATA.test(tag),
  );
}

export function isKarate(file: string, matches: StepMatches): boolean {
  return matches.frameworksOf(file).some((name) => /karate/i.test(name));
}

function stateOf(scenario: Scenario, steps: readonly MatchedStep[]): ScenarioState {
  const has = (status: StepMatch['status']): boolean => steps.some(({ match }) => match.status === status);
  const isSomeDefined = has('defined') || has('ambiguous');
  if (has('undefined')) return isSomeDefined || has('unknown') ? 'partial' : 'uncovered';
  if (has('unknown')) return 'unknown';
  if (!isSomeDefined && has('excluded')) return 'excluded';
  if (scenario.omitted > 0 || (steps.length === 0 && hasExternalRows(scenario))) return 'unknown';
  return isSomeDefined ? 'covered' : 'uncovered';
}

export function automationOf(scenario: Scenario, file: string, matches: StepMatches): Automation {
  const isFilledLater = hasExternalRows(scenario);

  function matchOf(step: Step): StepMatch {
    const match = matches.of(step);
    if (!isFilledLater || match.status !== 'undefined' || !/<[^<>]+>/.test(step.text)) return match;
    return { status: 'unknown', reason: 'its values come from an external data source' };
  }

  const steps = scenario.examples.flatMap(({ steps, row }) =>
    steps.map((step) => ({ step, match: matchOf(step), row })),
  );
  // Karate takes an outline's rows from an expression in its header.
  const isDynamic = steps.length === 0 && scenario.node.steps.length > 0 && isKarate(file, matches);
  return { state: isDynamic ? 'covered' : stateOf(scenario, steps), steps };
}
