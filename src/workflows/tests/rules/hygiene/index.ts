import type { Rule } from '../../rule.ts';

export const HYGIENE_RULES: readonly Rule[] = [];
