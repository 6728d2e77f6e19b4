import type { Rule } from '../../rule.ts';
import { consoleNoise, emptyTest } from './bodies.ts';
import { startedPerTest, testedAtThreeLevels } from './cost.ts';
import { duplicateName } from './duplicate-name.ts';
import { focusedTest, unexplainedSkip } from './marks.ts';

export const HYGIENE_RULES: readonly Rule[] = [
  focusedTest,
  unexplainedSkip,
  emptyTest,
  consoleNoise,
  duplicateName,
  startedPerTest,
  testedAtThreeLevels,
];
