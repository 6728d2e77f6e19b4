import type { GateSettings } from '../../base/config/settings.ts';
import type { AuditResult } from './result.ts';
import { exactLow } from './score.ts';

export interface GateRule {
  rule: 'gaps' | 'undetermined' | 'score';
  passed: boolean;
  /** The most criteria allowed, or the least score. */
  limit: number;
  actual: number;
}

export interface Gate {
  passed: boolean;
  /** The rules in force. */
  rules: GateRule[];
}

function noneOf(rule: GateRule['rule'], actual: number): GateRule {
  return { rule, passed: actual === 0, limit: 0, actual };
}

/** A least score stands in for the rule against gaps, so that a project can adopt the gate before it has closed them all. */
export function applyGate({ counts }: Pick<AuditResult, 'counts'>, settings: GateSettings): Gate {
  const { failUnder, failOn = failUnder === undefined ? 'gap' : undefined } = settings;
  const rules: GateRule[] = [];
  if (failOn) rules.push(noneOf('gaps', counts.incorrect + counts.partial + counts.missing + counts.conflicted));
  if (failOn === 'undetermined') rules.push(noneOf('undetermined', counts.undetermined));
  if (failUnder !== undefined) {
    const actual = exactLow(counts);
    rules.push({ rule: 'score', passed: actual >= failUnder, limit: failUnder, actual });
  }
  return { passed: rules.every(({ passed }) => passed), rules };
}
