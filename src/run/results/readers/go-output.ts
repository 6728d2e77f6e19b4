import { firstLine } from '../input/values.ts';

const FRAMING = /^\s*(?:=== [A-Z]+|--- [A-Z]+:|(?:PASS|FAIL|ok)(?:\s|$)|coverage: |exit status |# )/;
const TESTIFY_ERROR = /^\s+Error: {2,}\t/;

const RANKS = { text: 1, log: 2, error: 3, crash: 4 };

const MOST_LINES = 20;

/** Most versions of Go do not tell a test's errors from its logs, so the lines most likely to be errors are kept. */
export interface GoOutput {
  lines: string[];
  rank: number;
}

export function noOutput(): GoOutput {
  return { lines: [], rank: 0 };
}

function rankOf(text: string): number {
  if (/^(?:panic: |fatal error: |WARNING: DATA RACE)/.test(text)) return RANKS.crash;
  if (TESTIFY_ERROR.test(text)) return RANKS.error;
  return /^\s+\S+\.go:\d+: \S/.test(text) ? RANKS.log : RANKS.text;
}

export function keepLine(output: GoOutput, text: string, isError = false): void {
  const rank = isError && !/\.go:\d+: \s*$/.test(text) ? RANKS.error : rankOf(text);
  const isWanted =
    rank > output.rank || (rank === RANKS.log && rank === output.rank && output.lines.length < MOST_LINES);
  const line = isWanted && !FRAMING.test(text) ? firstLine(text.replace(TESTIFY_ERROR, '')) : undefined;
  if (!line) return;
  output.lines = rank > output.rank ? [line] : [...output.lines, line];
  output.rank = rank;
}

export function isCrash(output: GoOutput): boolean {
  return output.rank === RANKS.crash;
}
