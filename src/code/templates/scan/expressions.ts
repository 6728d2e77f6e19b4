/** The expression languages of templates are close enough to JavaScript to be rewritten to it. */
import { call } from '../../languages/nodes.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { forEachNode, replaceNode, type Snippet, type SnippetReader } from '../snippets.ts';

const OPERATORS = new Map(
  Object.entries({ and: '&&', or: '||', not: '!', gt: '>', lt: '<', ge: '>=', le: '<=', eq: '==', ne: '!=' }),
);
const STRING = String.raw`'[^'\n]{0,400}'|"[^"\n]{0,400}"`;
const WORD_OPERATOR = new RegExp(`${STRING}|(?<![\\w.$])(?:and|or|not|gt|lt|ge|le|eq|ne)(?=[\\s(])`, 'g');
const ARGUMENT = String.raw`:\s{0,9}(?:${STRING}|\{[^{}]{0,400}\}|[\w.]{1,80})`;
const FILTER_WITH_ARGUMENTS = new RegExp(
  String.raw`${STRING}|(?<!\|)\|\s{0,9}(\w{1,40})((?:\s{0,9}${ARGUMENT}){1,5})`,
  'g',
);
const UNCHANGING_FILTER = /^(?:safe|e|escape|raw|async)$/;

export function withSymbols(source: string): string {
  return source.replace(WORD_OPERATOR, (found) => OPERATORS.get(found) ?? found);
}

function applyFilter(node: SyntaxNode): void {
  const [input, filter] = node.kind === 'operation' && node.operator === '|' ? node.operands : [];
  if (!input || !filter) return;
  if (filter.kind === 'call') replaceNode(node, call(node, filter.callee, [input, ...filter.args]));
  else if (filter.kind !== 'name') return;
  else if (!UNCHANGING_FILTER.test(filter.name)) replaceNode(node, call(node, filter, [input]));
  else {
    replaceNode(node, input);
    applyFilter(node);
  }
}

/** `a | f:b` and `a | f(b)` are both `f(a, b)`. */
export function piped(snippet: Snippet, code: SnippetReader): SyntaxNode {
  const source = withSymbols(snippet.source)
    .replace(FILTER_WITH_ARGUMENTS, (found, filter?: string, args = '') => {
      const values = args.match(new RegExp(ARGUMENT, 'g'))?.map((arg: string) => arg.slice(1));
      return filter ? `| ${filter}(${values})` : found;
    })
    .replace(/\| ?default\(/g, '?? (');
  const value = code.expression({ ...snippet, source });
  forEachNode([value], applyFilter);
  return value;
}

const LITERAL_SUBSTITUTION = /^\s*\|([^|]*)\|\s*$/;
const LINK = /@\{([^(){}'$]*(?:\{\w+\}[^(){}]*){0,9})(?:\([^()]*\))?\}/g;
const MESSAGE = /#\{([\w.-]+)(?:\([^()]*\))?\}/g;
const VARIABLE = /[$*]\{([^{}]*)\}/g;

/** Thymeleaf's: `${variable}`, `#{message}`, `@{/link}` and `|text with ${holes}|`. */
export function standardExpression(snippet: Snippet, code: SnippetReader): SyntaxNode {
  const plain = snippet.source
    .replace(LINK, (_, path: string) => JSON.stringify(path))
    .replace(/(?<=[{\s(!])#(?=\w)/g, '')
    .replaceAll('?:', '??');
  const [, substituted] = LITERAL_SUBSTITUTION.exec(plain) ?? [];
  const source =
    substituted === undefined
      ? withSymbols(plain.replace(MESSAGE, "t('$1')").replace(VARIABLE, '($1)'))
      : `\`${substituted.replace(VARIABLE, '${$1}').replace(MESSAGE, "${t('$1')}")}\``;
  return code.expression({ ...snippet, source });
}
