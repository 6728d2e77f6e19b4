import type { Framework } from '../framework.ts';

export const HTTP_FRAMEWORKS: readonly Framework[] = [];
