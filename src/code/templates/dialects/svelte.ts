import { type Dialect, type Meaning, SCRIPTS_AND_STYLES, type Scan, type Syntax, snippetOf } from '../scan/islands.ts';
import { named, output, splitKeyword } from '../scan/meanings.ts';
import type { Snippet } from '../snippets.ts';

function meaningOf(snippet: Snippet, scan: Scan): Meaning {
  const [keyword, rest] = splitKeyword(snippet);
  if (keyword === '#if' || keyword === ':else if')
    return { role: keyword === '#if' ? 'open' : 'else', value: scan.code.expression(rest) };
  if (keyword === '@html') return output(rest, scan);
  if (keyword.startsWith('#')) return named('open', rest, scan);
  if (keyword.startsWith(':')) return named('else', rest, scan);
  if (keyword.startsWith('/')) return { role: 'close' };
  return keyword.startsWith('@') ? named('code', rest, scan) : output(snippet, scan);
}

const tag: Syntax = {
  start: /\{/g,
  read({ index }, scan) {
    const end = scan.closerOf(index);
    return end < 0 ? [] : [{ ...meaningOf(snippetOf(scan, index + 1, end - 1), scan), start: index, end }];
  },
};

export const svelte: Dialect = {
  name: 'svelte',
  matches: (path) => /\.svelte$/i.test(path),
  code: '.ts',
  hasComponents: true,
  syntaxes: [...SCRIPTS_AND_STYLES, tag],
};
