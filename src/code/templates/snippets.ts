/** The pieces of code in a template, parsed by their own language and placed at their true lines. */

import type { LineRange } from '../../base/span.ts';
import { dotted } from '../languages/common/builders.ts';
import { languageOf } from '../languages/index.ts';
import { call, name, text } from '../languages/nodes.ts';
import { sourceParserOf } from '../languages/parse.ts';
import type { LineFinder } from '../resources/resource.ts';
import { childrenOf, type ParsedFile, type SyntaxNode, type TextRange } from '../syntax.ts';

/** A letter that no one types, which stands in a script or in markup for what the server writes there. */
export const HOLE = 'ǂ';

export type Extension = '.js' | '.ts' | '.cs' | '.java' | '.rb' | '.php';

/** Some code, and where in the template it starts. The source may have been rewritten, so it can be longer or shorter. */
export interface Snippet extends TextRange {
  source: string;
}

export interface SnippetReader {
  linesOf: LineFinder;
  /** Of code that does not parse, only the names are kept. */
  expression(snippet: Snippet): SyntaxNode;
  /** `around` is code that the grammar needs before and after; it holds no line break before. */
  statements(snippet: Snippet, around?: readonly [string, string]): ParsedFile;
}

const AROUND_EXPRESSION: Readonly<Record<Extension, readonly [string, string]>> = {
  '.js': ['return (', '\n);'],
  '.ts': ['return (', '\n);'],
  '.cs': ['return (', '\n);'],
  '.java': ['return (', '\n);'],
  '.php': ['<?php return (', '\n);'],
  '.rb': ['', ''],
};
const HOLES = new RegExp(`${HOLE}+`, 'g');
const STRING_OR_NAME = /'[^'\n]*'|"[^"\n]*"|[A-Za-z_]\w*(?:\??\.[A-Za-z_]\w*){0,8}/g;

/** Visits each node once, although a tree may hold one twice. */
export function forEachNode(nodes: readonly SyntaxNode[], action: (node: SyntaxNode) => void): void {
  const seen = new Set(nodes);
  for (const node of seen) {
    action(node);
    for (const child of childrenOf(node)) seen.add(child);
  }
}

/** Turns a node into another, wherever it is held. */
export function replaceNode(node: SyntaxNode, replacement: SyntaxNode): void {
  Object.assign(node, replacement);
}

export function dottedName(lines: LineRange, path: string): SyntaxNode {
  return dotted(lines, path.split(/\??\./));
}

export function callOn(lines: LineRange, callee: string, argument: string): SyntaxNode {
  return call(lines, name(lines, callee), [text(lines, argument)]);
}

/** A value that is made in some way of these parts. Nothing takes a record for a text or a limit. */
export function unknownValue({ from, to }: LineRange, items: SyntaxNode[]): SyntaxNode {
  return { kind: 'record', items, from, to };
}

/** Keeps alive what some code names, and says nothing of what it does. */
export function namesIn(lines: LineRange, source: string): SyntaxNode {
  const paths = source.match(STRING_OR_NAME)?.filter((found) => !/^['"]/.test(found)) ?? [];
  return unknownValue(
    lines,
    paths.map((path) => dottedName(lines, path)),
  );
}

export async function loadSnippetReader(extension: Extension, linesOf: LineFinder): Promise<SnippetReader> {
  const language = languageOf(`snippet${extension}`);
  const parse = language && (await sourceParserOf(language, `snippet${extension}`));

  const statements: SnippetReader['statements'] = (
    snippet,
    [before, after] = [extension === '.php' ? '<?php ' : '', ''],
  ) => {
    const lines = linesOf(snippet);
    if (!parse) return { body: [namesIn(lines, snippet.source)], comments: [], hasErrors: true };
    const parsed = parse(before + snippet.source + after);
    forEachNode(parsed.body, (node) => {
      node.from = Math.min(node.from + lines.from - 1, lines.to);
      node.to = Math.min(node.to + lines.from - 1, lines.to);
      if (node.kind === 'text') node.value = node.value.replace(HOLES, '{}');
    });
    const placed = (offset: number): number => Math.min(offset - before.length + snippet.start, snippet.end);
    return {
      ...parsed,
      comments: parsed.comments.map(({ start, end }) => ({ start: placed(start), end: placed(end) })),
    };
  };

  function expression(snippet: Snippet): SyntaxNode {
    const { body, hasErrors } = statements(snippet, AROUND_EXPRESSION[extension]);
    const value = body[0]?.kind === 'exit' ? body[0].value : body[0];
    return value && body.length === 1 && !hasErrors ? value : namesIn(linesOf(snippet), snippet.source);
  }

  return { linesOf, statements, expression };
}
