import type { Rule } from '../../rule.ts';
import { inconsistentMock } from './boundaries.ts';
import { mockedSubject } from './mocked-subject.ts';
import { mockNotReset } from './not-reset.ts';
import { overMocking } from './over-mocking.ts';

export const MOCKING_RULES: readonly Rule[] = [mockedSubject, inconsistentMock, mockNotReset, overMocking];
