import { scriptlet } from '../scan/braces.ts';
import { withSymbols } from '../scan/expressions.ts';
import { between, comment, type Dialect, type Meaning, type Scan } from '../scan/islands.ts';
import { firstString, included, output, statements } from '../scan/meanings.ts';
import type { Snippet } from '../snippets.ts';

function directive(snippet: Snippet, scan: Scan): Meaning {
  return included(/^\s*include\b/.test(snippet.source) ? firstString(snippet.source) : undefined, snippet, scan);
}

/** The expression language's strings may be in single quotes, which Java keeps for characters. */
function expressionLanguage(snippet: Snippet, scan: Scan): Meaning {
  return output({ ...snippet, source: withSymbols(snippet.source).replaceAll("'", '"') }, scan);
}

export const jsp: Dialect = {
  name: 'jsp',
  matches: (path) => /\.jspf?$/i.test(path),
  code: '.java',
  syntaxes: [
    comment(/<%--/g, '--%>'),
    between(/<%@/g, '%>', directive),
    between(/<%=/g, '%>', output),
    between(/<%!/g, '%>', (snippet, scan) => ({ role: 'code', nodes: statements(snippet, scan) })),
    between(/<%/g, '%>', scriptlet),
    between(/\$\{/g, '}', expressionLanguage),
  ],
};
