/** Reading from the source text what a grammar's tree gives in too many shapes, or not at all. */
import type { DefinitionNode, SyntaxNode } from '../../syntax.ts';
import type { Lowering } from '../language.ts';
import { name } from '../nodes.ts';
import type { RawNode } from '../raw-node.ts';
import { dotted } from './builders.ts';

const TYPE_WORD = /\/\/.*|(@?[\p{L}_$][\p{L}\p{N}_$]*)([.\\](?!\.|Type\b)|:)?/gu;
const NOT_A_TYPE = /^(?:@.*|_|in|out|suspend|some|any|each|inout|async|throws|sending|required|null)$/;
const PATH = /[\p{L}_$][\p{L}\p{N}_$]*(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*/gu;
const COMMENT_LINE = /^[ \t]*\/?\*.*|\/\/.*/gm;
const WORD = /[\p{L}_][\p{L}\p{N}_]*/gu;

/** The text from the start of one node to the end of another. */
export function textAcross(first: RawNode | undefined, last: RawNode | undefined, lower: Lowering): string {
  return first && last ? lower.text({ ...first, end: last.end }) : '';
}

/** The type names in adjacent nodes, outermost first, without qualifiers and labels: `List<a.User>` gives List, User. */
export function typesIn(nodes: readonly (RawNode | undefined)[], lower: Lowering): string[] {
  const names: string[] = [];
  for (const [, word, after] of textAcross(nodes[0], nodes.at(-1), lower).matchAll(TYPE_WORD))
    if (word && (!after || (after === ':' && /^[A-Z]/.test(word))) && !NOT_A_TYPE.test(word)) names.push(word);
  return names;
}

/** A declaration's type. Nested types often share a name, so those written with their holder are also references. */
export function typed(
  nodes: readonly (RawNode | undefined)[],
  lower: Lowering,
): Pick<DefinitionNode, 'types' | 'references'> {
  const written = textAcross(nodes[0], nodes.at(-1), lower);
  const references = written.includes('.') ? written.match(PATH)?.filter((path) => path.includes('.')) : undefined;
  return { types: typesIn(nodes, lower), ...(references?.length && { references }) };
}

/** The type in a type test, with its qualifiers and without its arguments. */
export function testedType(node: RawNode, lower: Lowering): SyntaxNode {
  const path = lower
    .text(node)
    .match(PATH)
    ?.find((one) => !NOT_A_TYPE.test(one));
  return dotted(node, path?.split('.') ?? []);
}

/** For code whose structure is lost or of no use: what it names still counts as used. */
export function lowerWords(node: RawNode, lower: Lowering): SyntaxNode[] {
  return [...new Set(lower.text(node).replace(COMMENT_LINE, '').match(WORD))].map((word) => name(node, word));
}

/** What the parser could read around a syntax error, and the words of what it skipped. */
export function lowerError(node: RawNode, lower: Lowering): SyntaxNode[] {
  const items: SyntaxNode[] = [];
  let [start, from] = [node.start, node.from];
  for (const child of [...node.children, undefined]) {
    const skipped = { ...node, start, from, end: child?.start ?? node.end, to: Math.max(from, child?.from ?? node.to) };
    for (const item of [...lowerWords(skipped, lower), ...lower.many([child])]) items.push(item);
    [start, from] = [child?.end ?? start, child?.to ?? from];
  }
  return items;
}

export function lowerTypeNames(node: RawNode, lower: Lowering): SyntaxNode[] {
  return typesIn([node], lower).map((type) => name(node, type));
}

export function blank(source: string): string {
  return ' '.repeat(source.length);
}
