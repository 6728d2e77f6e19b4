import { formatSpan, type Span } from '../base/span.ts';
import { type Line, toned } from './lines.ts';
import type { View } from './view.ts';
import { clipped } from './words.ts';

const CONTEXT_LINES = 1;
const MOST_MARKED_LINES = 6;

/** The span's place, then its first lines between their neighbours. */
export function codeFrame(span: Span, width: number, view: View): Line[] {
  const lastMarked = Math.min(span.to, span.from + MOST_MARKED_LINES - 1);
  const isCut = lastMarked < span.to;
  const first = Math.max(1, span.from - CONTEXT_LINES);
  const rows = view
    .linesOf(span.file)
    .slice(first - 1, isCut ? lastMarked : span.to + CONTEXT_LINES)
    .map((text, at) => ({
      number: first + at,
      text: text.replaceAll('\t', '    '),
      isMarked: first + at >= span.from && first + at <= span.to,
    }))
    .filter(({ text, isMarked }) => isMarked || text.trim() !== '');
  const margin = Math.min(...rows.map(({ text }) => text.search(/\S/)).filter((column) => column >= 0));
  const digits = String(rows.at(-1)?.number).length;
  const code = rows.map(({ number, text, isMarked }): Line => {
    const gutter = `${isMarked ? '>' : ' '} ${String(number).padStart(digits)} | `;
    const shown = clipped(text.slice(margin), width - gutter.length);
    return isMarked ? [toned('bold', gutter), shown] : [toned('dim', gutter + shown)];
  });
  const rest = isCut && rows.length > 0 ? [[toned('dim', `${' '.repeat(digits + 2)} | ...`)]] : [];
  return [[toned('cyan', formatSpan(span))], ...code, ...rest];
}
