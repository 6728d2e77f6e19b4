import type { Rule } from '../../rule.ts';
import { intentMismatch } from './intent-mismatch.ts';
import { missingPlannedTest } from './missing-planned-test.ts';
import { redContradicted, writtenAfterCode } from './tdd.ts';
import { untestedDelta } from './untested-delta.ts';

export const PIPELINE_RULES: Rule[] = [
  untestedDelta,
  intentMismatch,
  missingPlannedTest,
  redContradicted,
  writtenAfterCode,
];
