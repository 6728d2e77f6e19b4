import type { TextRange } from '../../syntax.ts';
import { rangeOf } from '../resource.ts';

export interface Token extends TextRange {
  /** A `name` is quoted, so it is never a keyword. A `group` is whatever stands in parentheses. */
  kind: 'word' | 'name' | 'text' | 'number' | 'sign' | 'group';
  /** Without its quotes. */
  value: string;
  /** A word in upper case, or a sign; empty for the rest. */
  key: string;
  items: Token[];
}

const DEEPEST_GROUP = 32;
const TOKEN =
  /(?<comment>--.*|\/\*[\s\S]*?(?:\*\/|$)|(?<!\S)# .*)|[NE]?'(?<text>(?:[^']|'')*)'?|(?<name>"[^"\n]*"|`[^`\n]*`|\[[A-Za-z_][\w ]{0,127}\])|(?<number>(?<![\w)])-?\d+(?:\.\d+)?(?![\w]))|(?<word>[\p{L}\d_]+)|\$\w{0,30}\$|[<>]=|<>|!=|::|\S/gu;

function tokenOf(match: RegExpExecArray): Token {
  const { text, name, number, word } = match.groups ?? {};
  const token = { ...rangeOf(match), key: '', items: [] };
  if (text !== undefined) return { ...token, kind: 'text', value: text.replaceAll("''", "'") };
  if (name) return { ...token, kind: 'name', value: name.slice(1, -1) };
  if (number) return { ...token, kind: 'number', value: number };
  return { ...token, kind: word ? 'word' : 'sign', value: match[0], key: match[0].toUpperCase() };
}

/** The statements of a script. The `;` inside a `$$` body ends none. */
export function readStatements(text: string): { statements: Token[][]; comments: TextRange[] } {
  const statements: Token[][] = [[]];
  const comments: TextRange[] = [];
  const groups: Token[] = [];
  let bodyQuote: string | undefined;
  for (const match of text.matchAll(TOKEN)) {
    if (match.groups?.comment) {
      comments.push(rangeOf(match));
      continue;
    }
    const token = tokenOf(match);
    for (const group of groups) group.end = token.end;
    if (/^\$\w*\$$/.test(token.key) && (bodyQuote ?? token.key) === token.key)
      bodyQuote = bodyQuote ? undefined : token.key;
    const siblings = groups.at(-1)?.items ?? statements.at(-1) ?? [];
    if (!bodyQuote && (token.key === ';' || (token.key === 'GO' && text[token.start - 1] === '\n'))) {
      groups.length = 0;
      statements.push([]);
    } else if (token.key === ')') groups.pop();
    else if (token.key === '(' && groups.length < DEEPEST_GROUP) {
      const group: Token = { ...token, kind: 'group', key: '' };
      siblings.push(group);
      groups.push(group);
    } else siblings.push(token);
  }
  return { statements: statements.filter((tokens) => tokens.length > 0), comments };
}

export function splitAt(tokens: Token[], key: string): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.key === key) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** The tokens after the first run of the given keywords, or undefined if it does not occur. */
export function after(tokens: Token[], ...keys: string[]): Token[] | undefined {
  const at = tokens.findIndex((_, start) => keys.every((key, offset) => tokens[start + offset]?.key === key));
  return at < 0 ? undefined : tokens.slice(at + keys.length);
}

/** The tokens without those of the given keywords that lead them. */
export function skipping(tokens: Token[], ...keys: string[]): Token[] {
  const at = tokens.findIndex(({ key }) => !keys.includes(key));
  return at < 0 ? [] : tokens.slice(at);
}

/** The last part of a name such as `public.users`, and what follows it. */
export function readName(tokens: Token[]): { name: string; rest: Token[] } {
  const named = skipping(tokens, 'IF', 'NOT', 'EXISTS', 'ONLY');
  let at = 0;
  while (named[at + 1]?.key === '.') at += 2;
  return { name: isName(named[at]) ? (named[at]?.value ?? '') : '', rest: named.slice(at + 1) };
}

export function isName(token: Token | undefined): boolean {
  return token?.kind === 'word' || token?.kind === 'name';
}

export function extentOf(tokens: Token[]): TextRange {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}
