import type { SyntaxNode } from '../../syntax.ts';
import { textOf } from '../common/parts.ts';
import { interpolatedParts, withSingleBraces } from '../common/strings.ts';
import type { Lowering } from '../language.ts';
import { interpolated, resolveEscapes } from '../nodes.ts';
import { childOfType, namedChildren, type RawNode } from '../raw-node.ts';

function partsOf(node: RawNode, lower: Lowering): SyntaxNode[] {
  const prefix = textOf(node.children[0], lower);
  function decode(source: string): string {
    const plain = /[ft]/i.test(prefix) ? withSingleBraces(source) : source;
    return /r/i.test(prefix) ? plain : resolveEscapes(plain);
  }
  return interpolatedParts(node, 'interpolation', decode, lower);
}

export function lowerString(node: RawNode, lower: Lowering): SyntaxNode {
  return interpolated(node, partsOf(node, lower));
}

export function lowerAdjacentStrings(node: RawNode, lower: Lowering): SyntaxNode {
  return interpolated(
    node,
    namedChildren(node).flatMap((string) => partsOf(string, lower)),
  );
}

/** A string that stands alone is documentation, and `...` alone is an empty body. */
export function lowerExpressionStatement(node: RawNode, lower: Lowering): SyntaxNode[] {
  const [only, ...others] = node.children;
  if (!only || others.length > 0) return lower.many(node.children);
  const isDocstring = only.type === 'string' && !childOfType(only, 'interpolation');
  if (isDocstring) lower.markComment(only);
  return isDocstring || only.type === 'ellipsis' ? [] : lower.many([only]);
}
