import type { Rule } from '../rule.ts';
import { ASSERTION_RULES } from './assertions/index.ts';
import { COMPREHENSIVENESS_RULES } from './comprehensiveness/index.ts';
import { COVERAGE_RULES } from './coverage/index.ts';
import { DETERMINISM_RULES } from './determinism/index.ts';
import { EXECUTION_RULES } from './execution/index.ts';
import { HYGIENE_RULES } from './hygiene/index.ts';
import { MOCKING_RULES } from './mocking/index.ts';
import { PIPELINE_RULES } from './pipeline/index.ts';

export const RULES: readonly Rule[] = [
  ...EXECUTION_RULES,
  ...COMPREHENSIVENESS_RULES,
  ...COVERAGE_RULES,
  ...ASSERTION_RULES,
  ...DETERMINISM_RULES,
  ...HYGIENE_RULES,
  ...MOCKING_RULES,
  ...PIPELINE_RULES,
];
