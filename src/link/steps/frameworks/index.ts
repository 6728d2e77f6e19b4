import { behave } from './behave.ts';
import { cucumberJs } from './cucumber-js.ts';
import type { StepFramework } from './framework.ts';
import { pytestBdd } from './pytest-bdd.ts';

// biome-ignore format: one to a line.
export const STEP_FRAMEWORKS: readonly StepFramework[] = [
  cucumberJs,
  behave,
  pytestBdd,
];
