import type { Rule } from '../../rule.ts';

export const ASSERTION_RULES: readonly Rule[] = [];
