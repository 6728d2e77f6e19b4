/** Jinja, and the languages that look like it: Django's, Twig and Nunjucks. */
import { piped } from '../scan/expressions.ts';
import { between, comment, type Dialect, type Meaning, type Scan } from '../scan/islands.ts';
import { firstString, included, named, pipedOutput, splitKeyword } from '../scan/meanings.ts';
import { callOn, type Snippet } from '../snippets.ts';

function tag(snippet: Snippet, scan: Scan): Meaning {
  const [keyword, rest] = splitKeyword(snippet);
  const argument = firstString(rest.source);
  if (/^(?:el(?:se)?)?if$/.test(keyword))
    return { role: keyword === 'if' ? 'open' : 'else', value: piped(rest, scan.code) };
  if (keyword === 'else' || keyword === 'empty') return { role: 'else' };
  if (keyword === 'endif' || keyword === 'endfor') return { role: 'close' };
  if (/^(?:extends|include|import|from|embed)$/.test(keyword)) return included(argument, snippet, scan);
  if (argument && /^(?:trans|translate|url|static)$/.test(keyword))
    return { role: 'output', value: callOn(scan.code.linesOf(snippet), keyword, argument) };
  return named(keyword === 'for' ? 'open' : 'code', rest, scan);
}

export const jinja: Dialect = {
  name: 'jinja',
  matches: (path, text) =>
    /\.(?:jinja2?|j2|njk|twig)$/i.test(path) || (/\.html?$/i.test(path) && /\{%|\{# /.test(text)),
  code: '.js',
  syntaxes: [
    comment(/\{#/g, '#}'),
    comment(/\{%-? ?comment\b/g, 'endcomment %}'),
    between(/\{%/g, '%}', tag),
    between(/\{\{-?/g, '}}', (snippet, scan) =>
      pipedOutput({ ...snippet, source: snippet.source.replace(/-$/, '') }, scan),
    ),
  ],
};
