import { LIMITS } from '../base/limits.ts';

export type Content = { text: string } | { reason: string };

export function withinLimits(text: string): Content {
  const lines = text.split('\n', LIMITS.specLines + 1);
  if (lines.length > LIMITS.specLines) return { reason: `longer than ${LIMITS.specLines} lines; split it` };
  const long = lines.findIndex((line) => line.length > LIMITS.specLineCharacters);
  return long < 0
    ? { text }
    : { reason: `line ${long + 1} is longer than ${LIMITS.specLineCharacters} characters; split it` };
}
