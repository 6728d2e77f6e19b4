import type { Rule } from '../../rule.ts';
import {
  assertionOnlyInCatch,
  incompleteAssertion,
  swallowedAssertion,
  unawaitedAssertion,
  unreachableAssertion,
} from './ineffective.ts';
import { noAssertion } from './no-assertion.ts';
import { assertsStructure, duplicateTest } from './over-testing.ts';
import { independentAssertion, snapshotOnly, trivialAssertion } from './weak.ts';

export const ASSERTION_RULES: readonly Rule[] = [
  noAssertion,
  trivialAssertion,
  independentAssertion,
  snapshotOnly,
  incompleteAssertion,
  swallowedAssertion,
  unreachableAssertion,
  unawaitedAssertion,
  assertionOnlyInCatch,
  duplicateTest,
  assertsStructure,
];
