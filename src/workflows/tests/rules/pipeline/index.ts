import type { Rule } from '../../rule.ts';

export const PIPELINE_RULES: Rule[] = [];
