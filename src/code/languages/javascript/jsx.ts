import { decodeHTMLStrict } from 'entities/decode';
import type { PairNode, SyntaxNode } from '../../syntax.ts';
import { flag } from '../common/builders.ts';
import { fieldText, textOf } from '../common/parts.ts';
import type { Lowering } from '../language.ts';
import { pair, text } from '../nodes.ts';
import { field, fields, namedChildren, type RawNode } from '../raw-node.ts';

const TEXT_OR_ATTRIBUTE =
  /(?<!=)[>}](?:[^<>{}]*(?=<\/)|(?:[^<>{}=;()]|(?<=&\w{2,8});){0,2000}(?=[<{]))|\w="[^"\n]{0,2000}"/g;
const STRAY_AMPERSAND = /(?<!&)&(?!&|#?\w{1,30};)/g;

/** The grammars take every `&` in markup for a character reference. Where one is an operator after all, so is `|`. */
export function withoutStrayAmpersands(source: string): string {
  if (!source.includes('</') && !source.includes('/>')) return source;
  return source.replace(TEXT_OR_ATTRIBUTE, (part) => (part.includes('&') ? part.replace(STRAY_AMPERSAND, '|') : part));
}

/** A spread is the attribute `...`. JSX strings have character references and no backslash escapes. */
function lowerAttribute(node: RawNode, lower: Lowering): PairNode {
  if (node.type !== 'jsx_attribute') return pair(node, '...', lower.one(node));
  const [key, value] = namedChildren(node);
  const spelled = textOf(key, lower);
  if (value?.type === 'string')
    return pair(node, spelled, text(value, decodeHTMLStrict(lower.text(value).slice(1, -1))));
  return pair(node, spelled, value ? lower.one(value) : flag(node, true));
}

function lineBreaksIn(source: string): number {
  return source.split('\n').length - 1;
}

/** The words between two children, with white space as a browser shows it. */
function textBetween(before: RawNode, after: RawNode, lower: Lowering): SyntaxNode[] {
  const source = lower.text({ ...before, start: before.end, end: after.start });
  const words = source.trim();
  if (!words) return [];
  const from = before.to + lineBreaksIn(source.slice(0, source.length - source.trimStart().length));
  return [text({ from, to: from + lineBreaksIn(words) }, decodeHTMLStrict(words).replace(/\s+/g, ' '))];
}

function lowerChildren(node: RawNode, lower: Lowering): SyntaxNode[] {
  const marks = node.children.filter(({ type }) => type !== 'jsx_text' && type !== 'html_character_reference');
  return marks.flatMap((mark, index) => {
    const before = marks[index - 1];
    if (!before) return [];
    return [...textBetween(before, mark, lower), ...(mark.field === 'close_tag' ? [] : lower.many([mark]))];
  });
}

export function lowerElement(node: RawNode, lower: Lowering): SyntaxNode {
  const opening = field(node, 'open_tag') ?? node;
  const attributes = fields(opening, 'attribute').map((attribute) => lowerAttribute(attribute, lower));
  const children = opening === node ? [] : lowerChildren(node, lower);
  return {
    kind: 'element',
    tag: fieldText(opening, 'name', lower),
    attributes,
    children,
    from: node.from,
    to: node.to,
  };
}
