import type { LineRange } from '../../base/span.ts';
import type { Expression } from '../expression.ts';
import type { FileFacts } from '../facts.ts';
import type { TextRange } from '../syntax.ts';

export interface Reading {
  facts: FileFacts;
  comments: TextRange[];
  /** It holds records, not settings or code, so nothing in it is evidence. */
  isData?: boolean;
}

/** Reads one format that has no grammar here. Of malformed text it gives what it could read. */
export interface ResourceReader {
  name: string;
  /** Tested against the path from the root. */
  files: RegExp;
  /** Files in this format are often dumps or records, so one that cannot be read hides no source. */
  mayBeData?(path: string): boolean;
  read(path: string, text: string): Reading | Promise<Reading>;
}

export type Scalar = string | number | boolean | null;

export function expressionOf(value: Scalar): Expression {
  if (typeof value === 'string') return { kind: 'text', value };
  if (typeof value !== 'number') return { kind: 'flag', value };
  // JSON, in which facts are cached, has no infinity.
  return Number.isFinite(value) ? { kind: 'number', value: value || 0 } : { kind: 'opaque' };
}

/** The value of bare text in a format without types. `007` and `1.10` stay text: a number would change them. */
export function scalarOf(text: string): Scalar {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return /^-?\d/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

export function rangeOf(match: RegExpExecArray): TextRange {
  return { start: match.index, end: match.index + match[0].length };
}

export type LineFinder = (range: TextRange) => LineRange;

export function lineFinderOf(text: string): LineFinder {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0 && at + 1 < text.length; at = text.indexOf('\n', at + 1))
    starts.push(at + 1);
  function lineAt(offset: number): number {
    let [low, high] = [1, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
  return ({ start, end }) => ({ from: lineAt(start), to: lineAt(Math.max(start, end - 1)) });
}

/** The text with spaces in place of the ranges, which are in order. Offsets and lines stay as they were. */
export function blankOut(text: string, ranges: readonly TextRange[]): string {
  let [blanked, at] = ['', 0];
  for (const { start, end } of ranges) {
    blanked += text.slice(at, start) + text.slice(start, end).replace(/[^\n]/g, ' ');
    at = end;
  }
  return blanked + text.slice(at);
}
