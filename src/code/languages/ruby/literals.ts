import type { SyntaxNode } from '../../syntax.ts';
import { entry } from '../common/builders.ts';
import { fieldText, part } from '../common/parts.ts';
import { contentParts, dedented, resolveQuotes } from '../common/strings.ts';
import type { Lowering } from '../language.ts';
import { group, interpolated, name, pair, resolveEscapes, text } from '../nodes.ts';
import { childOfType, field, type RawNode } from '../raw-node.ts';

/** A heredoc's text comes after the statement that opens it. This moves each body into its opening, in place. */
export function attachHeredocs(node: RawNode, openings: RawNode[] = []): void {
  if (node.type === 'heredoc_beginning') openings.push(node);
  for (const child of node.children) {
    const opening = child.type === 'heredoc_body' ? openings.shift() : undefined;
    attachHeredocs(child, openings);
    if (opening) opening.children = [child];
  }
  if (childOfType(node, 'heredoc_body')) node.children = node.children.filter(({ type }) => type !== 'heredoc_body');
}

export function lowerString(node: RawNode, lower: Lowering): SyntaxNode {
  const pieces = node.type === 'chained_string' ? node.children : [node];
  const parts = pieces.flatMap((piece) =>
    contentParts(piece, /^(?::?'|%q)/.test(lower.text(piece)) ? resolveQuotes : resolveEscapes, lower),
  );
  return interpolated(node, parts);
}

export function lowerHeredoc(node: RawNode, lower: Lowering): SyntaxNode {
  const [body = node] = node.children;
  const lowered = interpolated(
    body,
    contentParts(body, lower.text(node).includes("'") ? String : resolveEscapes, lower),
  );
  return lowered.kind === 'text' ? text(body, dedented(lowered.value.trimEnd())) : lowered;
}

/** One that interpolates is no fixed pattern, so it is a template. */
export function lowerRegex(node: RawNode, lower: Lowering): SyntaxNode {
  const lowered = interpolated(node, contentParts(node, String, lower));
  const flags = lower.text(node.children.at(-1) ?? node).slice(1);
  if (lowered.kind !== 'text') return lowered.kind === 'template' ? { ...lowered, regexFlags: flags } : lowered;
  return { kind: 'pattern', source: lowered.value, flags, from: node.from, to: node.to };
}

/** `{ a: }` is the pair `a: a`. */
export function lowerPair(node: RawNode, lower: Lowering): SyntaxNode {
  const key = fieldText(node, 'key', lower);
  if (field(node, 'value')) return entry(node, part(node, 'key', lower), part(node, 'value', lower));
  return key ? pair(node, key, name(node, key)) : group(node, []);
}
