import type { Rule } from '../../rule.ts';
import { criterionGap } from './criterion-gap.ts';

export const COMPREHENSIVENESS_RULES: Rule[] = [criterionGap];
