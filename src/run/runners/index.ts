import type { Runner } from '../suite.ts';
import { GO } from './go.ts';
import { JEST } from './javascript/jest.ts';
import { NODE_TEST } from './javascript/node-test.ts';
import { VITEST } from './javascript/vitest.ts';
import { MAVEN } from './maven/maven.ts';
import { PYTEST } from './python/pytest.ts';

export const RUNNERS: readonly Runner[] = [JEST, VITEST, NODE_TEST, PYTEST, GO, MAVEN];
