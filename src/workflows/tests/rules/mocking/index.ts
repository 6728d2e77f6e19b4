import type { Rule } from '../../rule.ts';

export const MOCKING_RULES: readonly Rule[] = [];
