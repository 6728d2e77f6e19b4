import { cucumberJs } from './cucumber-js.ts';
import type { StepFramework } from './framework.ts';

// biome-ignore format: one to a line.
export const STEP_FRAMEWORKS: readonly StepFramework[] = [
  cucumberJs,
];
