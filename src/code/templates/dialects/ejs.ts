import { scriptlet } from '../scan/braces.ts';
import { between, comment, type Dialect, type Meaning, type Scan } from '../scan/islands.ts';
import { firstString, included, output } from '../scan/meanings.ts';
import type { Snippet } from '../snippets.ts';

/** Without the sign that trims white space after the tag. */
function bare(snippet: Snippet): Snippet {
  return { ...snippet, source: snippet.source.replace(/;? ?[-_]?$/, '') };
}

function written(snippet: Snippet, scan: Scan): Meaning {
  const isInclude = /^\s*(?:await )?(?:include|layout|partial)\(/.test(snippet.source);
  return isInclude ? included(firstString(snippet.source), snippet, scan) : output(bare(snippet), scan);
}

export const ejs: Dialect = {
  name: 'ejs',
  matches: (path, text) => /\.ejs$/i.test(path) || (/\.html?$/i.test(path) && /<%[=-]/.test(text)),
  code: '.js',
  syntaxes: [
    comment(/<%#/g, '%>'),
    between(/<%[=-]/g, '%>', written),
    between(/<%_?/g, '%>', (snippet, scan) => scriptlet(bare(snippet), scan)),
  ],
};
