/** Handlebars and Mustache, and Go's templates, which also call helpers without parentheses. */
import type { SyntaxNode } from '../../syntax.ts';
import { between, comment, type Dialect, type Meaning, type Scan } from '../scan/islands.ts';
import { firstString, included, named, negated, splitKeyword } from '../scan/meanings.ts';
import type { Snippet } from '../snippets.ts';

const TOKEN = /(?:\w{1,40}=)?(?:"[^"]{0,400}"|'[^']{0,400}')|[^\s~]+/g;
const GO_ACTION = /\{\{-? ?(?:end|define|template|range)\b/;

function helperCall(snippet: Snippet, { code }: Scan): SyntaxNode {
  const tokens = snippet.source.match(TOKEN)?.filter((token) => token !== '-') ?? [];
  const [helper = '', ...args] = tokens.map((token) => token.replace(/^\w+=|^\$?\./, ''));
  return code.expression({ ...snippet, source: args.length > 0 ? `${helper}(${args})` : helper });
}

function mustache(snippet: Snippet, scan: Scan): Meaning {
  const [keyword, rest] = splitKeyword(snippet);
  if (keyword === '#if' || keyword === 'if') return { role: 'open', value: helperCall(rest, scan) };
  if (keyword === '#unless') return { role: 'open', value: negated(helperCall(rest, scan)) };
  if (keyword === 'else if') return { role: 'else', value: helperCall(rest, scan) };
  if (keyword === 'else' || keyword === '^') return { role: 'else' };
  if (keyword.startsWith('/') || keyword === 'end') return { role: 'close' };
  if (keyword.startsWith('>')) return included(/[\w./-]+/.exec(snippet.source)?.[0], snippet, scan);
  if (keyword === 'template') return included(firstString(rest.source), snippet, scan);
  if (/^[#^]|^(?:range|with|block|define)$/.test(keyword)) return named('open', snippet, scan);
  return { role: 'output', value: helperCall(snippet, scan) };
}

export const handlebars: Dialect = {
  name: 'handlebars',
  matches: (path, text) =>
    /\.(?:hbs|handlebars|mustache)$/i.test(path) ||
    (/\.html?$/i.test(path) && (GO_ACTION.test(text) || /\{\{(?:[#>]| ?\.[A-Z])/.test(text))),
  code: '.js',
  syntaxes: [
    comment(/\{\{~?!--/g, '--}}'),
    comment(/\{\{(?:~?!|-? ?\/\*)/g, '}}'),
    between(/\{\{\{/g, '}}}', mustache),
    between(/\{\{/g, '}}', mustache),
  ],
};
