import { pair } from '../../languages/nodes.ts';
import { type CallNode, calledName, type PairNode, positionalArguments, type SyntaxNode } from '../../syntax.ts';
import { between, comment, type Dialect, type Meaning, type Scan } from '../scan/islands.ts';
import { firstString, included, named, negated, splitKeyword, statements } from '../scan/meanings.ts';
import type { Snippet } from '../snippets.ts';

const OPENS_BLOCK = /\bdo(?: ?\|[^|]{0,80}\|)?$/;
const FIELD_HELPER =
  /^(?:(text|email|password|number|url|search|date|telephone|phone)_field|text_?area|select)(?:_tag)?$/;

/** Rails' helpers write these elements. */
function helperElement(call: CallNode): SyntaxNode {
  const helper = calledName(call);
  const [first, second] = positionalArguments(call);
  const options = call.args
    .flatMap((arg) => (arg.kind === 'record' ? arg.items : [arg]))
    .filter((item) => item.kind === 'pair');
  const stated = (name: string, value: SyntaxNode | undefined): PairNode[] => (value ? [pair(value, name, value)] : []);
  const element = (tag: string, attributes: PairNode[], content?: SyntaxNode): SyntaxNode => ({
    kind: 'element',
    tag,
    attributes: [...attributes, ...options],
    children: content ? [content] : [],
    from: call.from,
    to: call.to,
  });
  if (helper === 'link_to' && second) return element('a', stated('href', second), first);
  if (/^(?:button_to|submit|button)(?:_tag)?$/.test(helper)) return element('button', stated('action', second), first);
  if (/^label(?:_tag)?$/.test(helper)) return element('label', stated('for', first), second);
  const [isField, type] = FIELD_HELPER.exec(helper) ?? [];
  if (!isField) return call;
  const typed = type ? stated('type', { kind: 'text', value: type, from: call.from, to: call.from }) : [];
  return element(type ? 'input' : 'textarea', [...stated('name', first), ...typed]);
}

function partial(snippet: Snippet, scan: Scan): Meaning {
  return included(firstString(snippet.source)?.replace(/\w+$/, '_$&'), snippet, scan);
}

function embedded(snippet: Snippet, scan: Scan): Meaning {
  const isOutput = snippet.source.startsWith('=');
  const bare = { ...snippet, source: snippet.source.replace(/^(?:==?|-)|-$/g, (sign) => ' '.repeat(sign.length)) };
  const [keyword, rest] = splitKeyword(bare);
  if (keyword === 'if' || keyword === 'elsif')
    return { role: keyword === 'if' ? 'open' : 'else', value: scan.code.expression(rest) };
  if (keyword === 'unless') return { role: 'open', value: negated(scan.code.expression(rest)) };
  if (keyword === 'else' || keyword === 'when') return named('else', rest, scan);
  if (keyword === 'end') return { role: 'close' };
  if (/^(?:case|while|for)$/.test(keyword) || OPENS_BLOCK.test(bare.source.trimEnd())) return named('open', bare, scan);
  if (keyword === 'render') return partial(rest, scan);
  if (!isOutput) return { role: 'code', nodes: statements(bare, scan) };
  const value = scan.code.expression(bare);
  return { role: 'output', value: value.kind === 'call' ? helperElement(value) : value };
}

export const erb: Dialect = {
  name: 'erb',
  matches: (path) => /\.erb$/i.test(path),
  code: '.rb',
  syntaxes: [comment(/<%#/g, '%>'), between(/<%/g, '%>', embedded)],
};
