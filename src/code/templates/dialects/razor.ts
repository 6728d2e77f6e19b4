/** Razor views and pages, and Blazor components. */
import { PAGE_DIRECTIVE } from '../../frameworks/ui/blazor.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { BRACE, blockHeader } from '../scan/braces.ts';
import { comment, type Dialect, type Island, passedOver, type Scan, type Syntax, snippetOf } from '../scan/islands.ts';
import { firstString, included, named, output, statements } from '../scan/meanings.ts';
import { callOn, type Snippet } from '../snippets.ts';

const KEYWORDS = 'if|foreach|for|while|switch|using|lock|try';
const MEMBER = /[?!]?\.[A-Za-z_]\w*/y;
const HOLDS_MARKUP = /^[ \t]*(?:<[A-Za-z]|@:)/m;
const PARTIAL = /^(?:await )?Html\.(?:Render)?Partial/;

/** The members of a component stand at the top of its file, where its markup can name them. */
function members(snippet: Snippet, scan: Scan): SyntaxNode[] {
  return statements(snippet, scan, ['class Component {', '\n}']).flatMap((node) =>
    node.kind === 'definition' && node.name === 'Component' ? (node.body ?? []) : [node],
  );
}

const directive: Syntax = {
  start:
    /@(page|inject|model|inherits|layout|implements|attribute|namespace|rendermode|typeparam|\w+TagHelper|using(?! ?\())(?=\s|$).*/g,
  read({ 0: line, 1: name = '', index }, scan) {
    const range = { start: index, end: index + line.length };
    const rest = snippetOf(scan, index + name.length + 1, range.end);
    const route = name === 'page' ? firstString(rest.source) : undefined;
    if (route) return [{ ...range, role: 'code', nodes: [callOn(scan.code.linesOf(range), PAGE_DIRECTIVE, route)] }];
    if (name === 'inject')
      return [{ ...range, role: 'code', nodes: members({ ...rest, source: `${rest.source};` }, scan) }];
    return [{ ...range, ...(name === 'using' ? { role: 'code' } : named('code', rest, scan)) }];
  },
};

const codeBlock: Syntax = {
  start: /@(?:(code|functions)\s{0,40}|(section \w{1,60}\s{0,40}))?\{/g,
  read({ 0: head, 1: holdsMembers, 2: isSection, index }, scan): Island[] {
    const inside = index + head.length;
    const end = isSection ? -1 : scan.closerOf(inside - 1);
    const body = snippetOf(scan, inside, end < 0 ? inside : end - 1);
    if (end >= 0 && holdsMembers) return [{ role: 'code', start: index, end, nodes: members(body, scan) }];
    if (end >= 0 && !HOLDS_MARKUP.test(body.source))
      return [{ role: 'code', start: index, end, nodes: statements(body, scan) }];
    scan.braces.push(true);
    return [{ role: 'open', start: index, end: inside }];
  },
};

/** The end of the next member, call or index in an implicit expression such as `@Model.Items[0].Name`, or -1. */
function linkEnd(from: number, scan: Scan): number {
  MEMBER.lastIndex = from;
  if (MEMBER.test(scan.text)) return MEMBER.lastIndex;
  return /[([]/.test(scan.text.charAt(from)) ? scan.closerOf(from) : -1;
}

const expression: Syntax = {
  start: /(?<![\w@])@(?:(?=\()|(?:await )?[A-Za-z_]\w*(?![\w:=-]*=["'])\b)/g,
  read({ 0: head, index }, scan) {
    let end = head === '@' ? scan.closerOf(index + 1) : index + head.length;
    if (end < 0) return [];
    for (let next = head === '@' ? -1 : linkEnd(end, scan); next >= 0; next = linkEnd(end, scan)) end = next;
    const snippet = snippetOf(scan, index + 1, end);
    const meaning = PARTIAL.test(snippet.source)
      ? included(firstString(snippet.source), snippet, scan)
      : output(snippet, scan);
    return [{ ...meaning, start: index, end }];
  },
};

/** Inside a block, code needs no `@`. */
function insideBlock({ start, read }: Syntax): Syntax {
  return { start, read: (match, scan) => (scan.braces.at(-1) && match.index >= scan.rawEnd ? read(match, scan) : []) };
}

const codeLine: Syntax = {
  start: /(?<=^[ \t]{0,200})(?:\/\/.*|var .*|(?:case [^<\n]*|default):|[A-Za-z_][^\n]*(?<!&#?\w{1,8});(?=[ \t\r]*$))/gm,
  read({ 0: line, index }, scan) {
    const snippet = snippetOf(scan, index, index + line.length);
    return [{ ...named(line.startsWith('//') ? 'comment' : 'code', snippet, scan), start: index, end: snippet.end }];
  },
};

const script: Syntax = {
  start: /<script\b/g,
  read({ index }, scan) {
    scan.rawEnd = scan.find('</script', index);
    return [];
  },
};

const header = (start: RegExp): Syntax => blockHeader(start, (test, code) => code.expression(test));

export const razor: Dialect = {
  name: 'razor',
  matches: (path) => /\.(?:razor|cshtml)$/i.test(path),
  code: '.cs',
  hasComponents: true,
  syntaxes: [
    comment(/@\*/g, '*@'),
    passedOver(/<style\b/g, '</style'),
    script,
    directive,
    codeBlock,
    header(new RegExp(`@(?:${KEYWORDS})\\b`, 'g')),
    header(/\}\s{0,400}(?:else\s{1,9}if|else|catch|finally)\b/g),
    insideBlock(header(new RegExp(`(?<=^[ \\t]{0,200})(?:${KEYWORDS})\\b`, 'gm'))),
    insideBlock(codeLine),
    expression,
    BRACE,
  ],
};
