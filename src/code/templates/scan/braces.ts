/** Blocks that are written with braces around markup, as in Razor, Angular, EJS and JSP. */
import type { SyntaxNode } from '../../syntax.ts';
import { namesIn, type Snippet, type SnippetReader } from '../snippets.ts';
import { type Island, type Meaning, type Scan, type Syntax, snippetOf } from './islands.ts';

export type ReadExpression = (snippet: Snippet, code: SnippetReader) => SyntaxNode;

const GAP = /\s*/y;
const STRINGS_AND_COMMENTS = /"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|\/\/.*/g;
const CONDITION = /^(\}\s*else\s+)?if\s*\(([^{}]*)\)\s*\{$/;
const MOST_MARKS = 16;

function afterGap({ text }: Scan, at: number): number {
  GAP.lastIndex = at;
  GAP.test(text);
  return GAP.lastIndex;
}

/** Reads on from a keyword such as `@if` or `} else` to the brace that opens its block. */
export function blockHeader(start: RegExp, readTest: ReadExpression): Syntax {
  return {
    start,
    read(match, scan): Island[] {
      const isContinued = match[0].startsWith('}');
      if (match.index < scan.rawEnd || (isContinued && !scan.braces.at(-1))) return [];
      const opening = afterGap(scan, match.index + match[0].length);
      const closing = scan.text[opening] === '(' ? scan.closerOf(opening) : opening;
      const brace = closing < 0 ? -1 : afterGap(scan, closing);
      if (scan.text[brace] !== '{') return [];
      if (!isContinued) scan.braces.push(true);
      const header = snippetOf(scan, opening + 1, Math.max(opening + 1, closing - 1));
      const island: Island = { role: isContinued ? 'else' : 'open', start: match.index, end: brace + 1 };
      if (match[0].endsWith('if')) return [{ ...island, value: readTest(header, scan.code) }];
      return [{ ...island, nodes: [namesIn(scan.code.linesOf(header), header.source)] }];
    },
  };
}

/** Comes after every other construct that starts with a brace. */
export const BRACE: Syntax = {
  start: /[{}]/g,
  read({ 0: brace, index }, { braces, rawEnd }) {
    if (index < rawEnd) return [];
    if (brace === '{') braces.push(false);
    return brace === '}' && braces.pop() ? [{ role: 'close', start: index, end: index + 1 }] : [];
  },
};

/** Code between `<%` and `%>`, which may open blocks that later ones close. */
export function scriptlet(snippet: Snippet, { code, comments }: Scan): Meaning[] {
  const trimmed = snippet.source.trim();
  const [, continued, test] = CONDITION.exec(trimmed) ?? [];
  if (test !== undefined)
    return [{ role: continued ? 'else' : 'open', value: code.expression({ ...snippet, source: test }) }];
  if (/^\}\s*else\s*\{$/.test(trimmed)) return [{ role: 'else' }];
  let [opened, closed] = [0, 0];
  for (const [brace] of trimmed.replace(STRINGS_AND_COMMENTS, '').matchAll(/[{}]/g)) {
    if (brace === '{') opened++;
    else if (opened > 0) opened--;
    else closed++;
  }
  const parsed = code.statements(snippet, ['{'.repeat(closed), `\n${'}'.repeat(opened)}`]);
  for (const range of parsed.comments) comments.push(range);
  const marks = (role: 'open' | 'close', count: number): Meaning[] => Array(Math.min(count, MOST_MARKS)).fill({ role });
  const nodes = parsed.hasErrors ? [namesIn(code.linesOf(snippet), trimmed)] : parsed.body;
  return [...marks('close', closed), ...marks('open', opened), { role: 'code', nodes }];
}
