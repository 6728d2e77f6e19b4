import { between, comment, type Dialect, type Meaning, type Scan, type Syntax, snippetOf } from '../scan/islands.ts';
import { firstString, included, named, negated, output, statements } from '../scan/meanings.ts';
import type { Snippet } from '../snippets.ts';

const BLOCKS =
  'if|unless|isset|auth|guest|can|cannot|canany|error|foreach|forelse|for|while|switch|env|production|hasSection|session';
const BLOCK = new RegExp(`^(end)?(?:${BLOCKS})$`);
const INCLUDE = /^(?:extends|include(?:If|When|Unless|First)?|component|each)$/;
/** These are CSS and Alpine.js. */
const DIRECTIVE = /(?<![\w@])@(?!media|keyframes|font|import|apply|layer|supports)([a-z]\w{1,30})\b(?![=.:-])( ?\()?/gi;

function directive(name: string, args: Snippet, scan: Scan): Meaning {
  if (name === 'if' || name === 'elseif')
    return { role: name === 'if' ? 'open' : 'else', value: scan.code.expression(args) };
  if (name === 'unless') return { role: 'open', value: negated(scan.code.expression(args)) };
  if (name === 'empty' || name === 'endempty')
    return named(name === 'endempty' ? 'close' : args.source ? 'open' : 'else', args, scan);
  if (name.startsWith('else')) return named('else', args, scan);
  if (name === 'lang') return output({ ...args, source: `__(${args.source})` }, scan);
  if (INCLUDE.test(name)) return included(firstString(args.source)?.replaceAll('.', '/'), args, scan);
  const [isBlock, isEnd] = BLOCK.exec(name) ?? [];
  return named(isEnd ? 'close' : isBlock ? 'open' : 'code', args, scan);
}

const directives: Syntax = {
  start: DIRECTIVE,
  read({ 0: whole, 1: name = '', 2: opening, index }, scan) {
    const inside = index + whole.length;
    const end = opening ? scan.closerOf(inside - 1) : inside;
    if (end < 0) return [];
    return [{ ...directive(name, snippetOf(scan, inside, Math.max(inside, end - 1)), scan), start: index, end }];
  },
};

function php(snippet: Snippet, scan: Scan): Meaning {
  return { role: 'code', nodes: statements(snippet, scan) };
}

export const blade: Dialect = {
  name: 'blade',
  matches: (path) => /\.blade\.php$/i.test(path),
  code: '.php',
  syntaxes: [
    comment(/\{\{--/g, '--}}'),
    between(/\{\{/g, '}}', output),
    between(/\{!!/g, '!!}', output),
    between(/@php\b(?! ?\()/g, '@endphp', php),
    between(/<\?php/g, '?>', php),
    directives,
  ],
};
