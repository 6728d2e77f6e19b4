import type { Rule } from '../../rule.ts';
import { realClock } from './clock.ts';
import { leakedSetting } from './leaked-setting.ts';
import { realNetwork, writeOutsideTemp } from './outside.ts';
import { unseededRandom } from './randomness.ts';
import { sharedState } from './shared-state.ts';
import { fixedSleep } from './sleep.ts';

export const DETERMINISM_RULES: readonly Rule[] = [
  realClock,
  unseededRandom,
  fixedSleep,
  sharedState,
  leakedSetting,
  realNetwork,
  writeOutsideTemp,
];
