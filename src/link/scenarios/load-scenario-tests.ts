import type { Criterion } from '../../spec/criterion.ts';
import type { ScenarioTests } from './scenario-test.ts';
import type { ScenarioOptions } from './scenario-tests.ts';

/** Undefined for a project without feature files, which so loads no Gherkin. */
export async function loadScenarioTests(
  root: string,
  tree: { sawFeatures(): boolean },
  criteria: readonly Criterion[],
  options: ScenarioOptions,
): Promise<ScenarioTests | undefined> {
  if (!options.features?.paths?.length && !tree.sawFeatures()) return undefined;
  return (await import('./scenario-tests.ts')).findScenarioTests(root, criteria, options);
}
