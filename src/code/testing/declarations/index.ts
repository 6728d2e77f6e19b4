import { annotatedTests } from './annotated.ts';
import type { TestFramework } from './framework.ts';
import { goTesting } from './go.ts';
import { javascriptRunners } from './javascript.ts';
import { kotest } from './kotest.ts';
import { otherLanguages } from './other-languages.ts';
import { pythonRunners } from './python.ts';

export const TEST_FRAMEWORKS: readonly TestFramework[] = [
  javascriptRunners,
  pythonRunners,
  goTesting,
  annotatedTests,
  kotest,
  otherLanguages,
];
