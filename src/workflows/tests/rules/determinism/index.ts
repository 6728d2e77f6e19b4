import type { Rule } from '../../rule.ts';

export const DETERMINISM_RULES: readonly Rule[] = [];
