/** What the constructs of several template languages mean alike. */
import { importing } from '../../languages/common/builders.ts';
import { operation } from '../../languages/nodes.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { namesIn, type Snippet } from '../snippets.ts';
import { piped } from './expressions.ts';
import type { IslandRole, Meaning, Scan } from './islands.ts';

export function output(snippet: Snippet, { code }: Scan): Meaning {
  return { role: 'output', value: code.expression(snippet) };
}

export function pipedOutput(snippet: Snippet, { code }: Scan): Meaning {
  return { role: 'output', value: piped(snippet, code) };
}

/** Of a construct that is not understood, the names are kept. */
export function named(role: IslandRole, snippet: Snippet, { code }: Scan): Meaning {
  return { role, nodes: [namesIn(code.linesOf(snippet), snippet.source)] };
}

export function included(path: string | undefined, snippet: Snippet, { code }: Scan): Meaning {
  return { role: 'code', nodes: path ? [importing(code.linesOf(snippet), path, [])] : [] };
}

export function statements(
  snippet: Snippet,
  { code, comments }: Scan,
  around?: readonly [string, string],
): SyntaxNode[] {
  const parsed = code.statements(snippet, around);
  for (const range of parsed.comments) comments.push(range);
  return parsed.body;
}

export function firstString(source: string): string | undefined {
  return /(["'])(.{1,400}?)\1/.exec(source)?.[2];
}

export function negated(test: SyntaxNode): SyntaxNode {
  return operation(test, '!', [test]);
}

/** A construct's keyword, with its sign if it has one, and the code after it. */
export function splitKeyword(snippet: Snippet): [keyword: string, rest: Snippet] {
  const [whole = '', keyword = ''] = /^[\s~+-]*(else if\b|:else if\b|[#/:@>^]?\w*)/.exec(snippet.source) ?? [];
  const source = snippet.source.slice(whole.length).replace(/[~+-]$/, '');
  return [keyword, { source, start: snippet.start + whole.length, end: snippet.end }];
}
