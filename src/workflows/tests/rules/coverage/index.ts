import type { Rule } from '../../rule.ts';

export const COVERAGE_RULES: Rule[] = [];
