import { ENDPOINT } from './endpoint.ts';
import { NAMES } from './names.ts';
import { REFERENCES } from './references.ts';
import { SCREEN } from './screen.ts';
import type { SearchStrategy } from './strategy.ts';
import { SYNONYMS } from './synonyms.ts';
import { TEXT } from './text.ts';

/** In the order they run. References come last, since they start from what the others found. */
export const SEARCH_STRATEGIES: readonly SearchStrategy[] = [NAMES, ENDPOINT, SCREEN, TEXT, SYNONYMS, REFERENCES];
