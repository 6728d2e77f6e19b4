import type { SyntaxNode } from '../../syntax.ts';
import { dedented, interpolatedParts, withSingleBraces } from '../common/strings.ts';
import type { Lowering } from '../language.ts';
import { interpolated, resolveEscapes, text } from '../nodes.ts';
import type { RawNode } from '../raw-node.ts';

function withSingleQuotes(source: string): string {
  return source.replaceAll('""', '"');
}

/** Any string without holes: plain, verbatim (`@"…"`) or raw (`"""…"""`). */
export function lowerString(node: RawNode, lower: Lowering): SyntaxNode {
  const source = lower.text(node).replace(/u8$/i, '');
  if (source.startsWith('@')) return text(node, withSingleQuotes(source.slice(2, -1)));
  const quotes = /^"{3,}/.exec(source)?.[0].length;
  if (!quotes) return text(node, resolveEscapes(source.slice(1, -1)));
  return text(node, dedented(source.slice(quotes, -quotes)).replace(/\n$/, ''));
}

export function lowerInterpolated(node: RawNode, lower: Lowering): SyntaxNode {
  const [prefix, ...children] = node.children;
  const isVerbatim = prefix !== undefined && lower.text(prefix).includes('@');
  const isRaw = children[0]?.type === 'interpolation_quote';
  function decode(source: string): string {
    if (isRaw) return source;
    return withSingleBraces(isVerbatim ? withSingleQuotes(source) : resolveEscapes(source));
  }
  return interpolated(node, interpolatedParts({ ...node, children }, 'interpolation', decode, lower));
}
