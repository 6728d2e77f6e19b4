import type { Rule } from '../../rule.ts';
import { uncoveredBehaviour } from './uncovered-behaviour.ts';

export const COVERAGE_RULES: Rule[] = [uncoveredBehaviour];
