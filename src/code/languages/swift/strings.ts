import type { SyntaxNode } from '../../syntax.ts';
import type { Lowering } from '../language.ts';
import { interpolated, resolveEscapes, text } from '../nodes.ts';
import type { RawNode } from '../raw-node.ts';

const TEXT = /_(?:text|char|part)$/;

/** A multi-line string leaves out its first and last line breaks, and the indentation of its closing quotes. */
function withoutMargin(source: string, margin: string, isFirst: boolean, isLast: boolean): string {
  const flush = source.replaceAll('\r', '').replaceAll(`\n${margin}`, '\n');
  return flush.slice(isFirst && flush.startsWith('\n') ? 1 : 0, isLast && flush.endsWith('\n') ? -1 : undefined);
}

export function lowerString(node: RawNode, lower: Lowering): SyntaxNode {
  const written = lower.text(node);
  const quotes = /^#*"(?:""(?=\s))?/.exec(written)?.[0] ?? '';
  const isRaw = quotes.startsWith('#');
  const margin = quotes.endsWith('"""') ? written.slice(written.lastIndexOf('\n') + 1, -quotes.length) : undefined;
  const [start, end] = [node.start + quotes.length, node.end - quotes.length];

  const runs: RawNode[] = [];
  for (const child of node.children) {
    const isText = TEXT.test(child.type) || child.type === '"';
    const last = runs.at(-1);
    if (isText && last?.type === 'text') Object.assign(last, { end: child.end, to: child.to });
    else runs.push(isText ? { ...child, type: 'text' } : child);
  }
  const parts = runs.flatMap((run) => {
    if (run.type !== 'text') return lower.many([run]);
    let value = lower.text({ ...run, start: Math.max(run.start, start), end: Math.min(run.end, end) });
    if (margin !== undefined) value = withoutMargin(value, margin, run.start <= start, run.end >= end);
    return value ? [text(run, isRaw ? value : resolveEscapes(value))] : [];
  });
  return interpolated(node, parts);
}

export function lowerRegex(node: RawNode, lower: Lowering): SyntaxNode {
  const written = lower.text(node);
  const source = written.slice(written.indexOf('/') + 1, written.lastIndexOf('/'));
  return { kind: 'pattern', source, flags: '', from: node.from, to: node.to };
}
