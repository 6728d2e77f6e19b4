import type { Framework } from '../framework.ts';

export const UI_FRAMEWORKS: readonly Framework[] = [];
