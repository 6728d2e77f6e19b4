import type { Definition } from '../../../../code/code-index.ts';
import type { Expression } from '../../../../code/expression.ts';
import type { Examination } from '../../rule.ts';
import { surveyOf } from '../test-code/survey.ts';

const SECONDS_IN: [RegExp, number][] = [
  [/NANO|nanoTime|hrtime|_ns$/, 1e-9],
  [/MILLI|timeout$/i, 1e-3],
  [/SECONDS/, 1],
  [/MINUTES/, 60],
];

/** A length of time, where it is known. A bare number is in the unit of `user`, the call that takes or gives it. */
export function secondsOf(
  written: Expression,
  scope: Definition,
  examination: Examination,
  user: string,
): number | undefined {
  const { value, unit } = examination.suite.index.evaluate(surveyOf(examination).settled(written, scope), scope) ?? {};
  if (typeof value !== 'number') return undefined;
  if (unit === 'seconds') return value;
  const usual = scope.file.outline.language === 'python' ? 1 : 1e-3;
  return value * (SECONDS_IN.find(([pattern]) => pattern.test(user))?.[1] ?? usual);
}
