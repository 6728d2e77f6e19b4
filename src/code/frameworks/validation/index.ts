import type { Framework } from '../framework.ts';

export const VALIDATION_FRAMEWORKS: readonly Framework[] = [];
