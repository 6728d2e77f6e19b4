/** A scenario as a criterion's test. This part loads no Gherkin, since every audit needs it. */

import { addTo, lazy } from '../../base/collections.ts';
import { squeezed } from '../../base/text.ts';
import type { TestResult, TestRun } from '../../run/test-run.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { LinkedTest } from '../tests/linked-test.ts';
import { outcomeOf } from '../tests/outcomes.ts';

export interface ScenarioTest {
  /** The criterion's key. */
  criterion: string;
  /** The names of the feature and of the scenario. */
  feature: string;
  name: string;
  file: string;
  line: number;
  /** Why it proves nothing, worded to follow its name. */
  flaw?: string;
  /** The flaw is only that its steps could not be matched. */
  isUnknown?: boolean;
}

export interface ScenarioTests {
  /** How many feature files the project has. */
  files: number;
  tests: ScenarioTest[];
}

export type LinkedScenario = Pick<ScenarioTest, 'flaw' | 'isUnknown'> & { test: LinkedTest };

/** Runners join a name's words in their own ways, and some keep only its letters. */
/** What runners put after the name of an outline's row, or before a scenario's. */
const ROW = /(?:\s+(?:--\s+@\d.*|-\s+(?:Examples?|#\d).*|\((?:outline )?example.*|#\d[\d.]*)|#\d+|\(.*\)|\[.*\])$/is;
const MOST_NAME_PARTS = 8;
const LEAD = /^(?:test_|Scenario(?: Outline)?:\s*)/;

function isNamed(scenario: string, title: string): boolean {
  const [first = '', ...others] = scenario.split(/<[^<>]+>/).map(squeezed);
  const bare = title.replace(LEAD, '');
  return [bare, bare.replace(ROW, '')].map(squeezed).some((name) => {
    if (others.length === 0) return name === first;
    return (
      name.startsWith(first) && name.endsWith(others.at(-1) ?? '') && others.every((piece) => name.includes(piece))
    );
  });
}

/** Cucumber puts a Rule's name before the scenario's, and the Examples' after it. */
function afterEachDash(title: string): string[] {
  const parts = title.split(' - ').slice(0, MOST_NAME_PARTS);
  return parts.flatMap((_, from) => parts.slice(from).map((_, more) => parts.slice(from, from + more + 1).join(' - ')));
}

/** Returns the function that gives a criterion's scenarios, with their outcomes in a run. */
export function createScenarioLinker(
  scenarios: ScenarioTests | undefined,
  run: TestRun | null | undefined,
): (criterion: Criterion) => LinkedScenario[] {
  const byCriterion = new Map<string, ScenarioTest[]>();
  for (const test of scenarios?.tests ?? []) addTo(byCriterion, test.criterion, test);
  const results = lazy(() =>
    (run?.suites ?? [])
      .flatMap(({ tests }) => tests)
      .map((result) => ({ result, place: squeezed(`${result.group ?? ''} ${result.name}`) })),
  );

  function resultsOf({ feature, name, file }: ScenarioTest): TestResult[] {
    const marks = [feature, file.replace(/^.*\/|\.feature.*$/g, '')].map(squeezed).filter(Boolean);
    // godog's subtests carry no name of a feature.
    const near = results()
      .filter(
        ({ result, place }) =>
          result.file === file || /\bTest\w*(?: > |\/)/.test(result.name) || marks.some((mark) => place.includes(mark)),
      )
      .map(({ result }) => result);
    const named = (titlesOf: (name: string) => string[]): TestResult[] =>
      near.filter((result) => titlesOf(result.name).some((title) => isNamed(name, title)));
    const whole = named((written) => written.split(/ > |::|(?<=\bTest\w*)\//));
    return whole.length > 0 ? whole : named(afterEachDash);
  }

  return (criterion) =>
    (byCriterion.get(criterion.key) ?? []).map((scenario) => {
      const { feature, name, file, line, flaw, isUnknown } = scenario;
      const outcome = outcomeOf(resultsOf(scenario));
      const test: LinkedTest = {
        name: feature ? `${feature} > ${name}` : name,
        file,
        line,
        by: 'id',
        ...(outcome && { outcome }),
      };
      // A run that passes it has found the definitions that could not be resolved here.
      if (isUnknown && outcome === 'passed') return { test };
      return { test, flaw: flaw ?? (outcome === 'skipped' ? 'was skipped in the run' : undefined), isUnknown };
    });
}
