import type { LineRange } from '../../../base/span.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { assign, collection, construction, entry, importing, indexing, unary } from '../common/builders.ts';
import { eachOf, fieldText, firstNamed, lastNamed, part, repeater, required, textOf } from '../common/parts.ts';
import { contentParts, dedented, resolveQuotes } from '../common/strings.ts';
import { declaring, distributed } from '../common/targets.ts';
import { splitAt } from '../common/tokens.ts';
import type { Lowering } from '../language.ts';
import {
  branch,
  call,
  definition,
  interpolated,
  member,
  name,
  operation,
  pair,
  resolveEscapes,
  text,
} from '../nodes.ts';
import { childOfType, field, namedChildren, type RawNode } from '../raw-node.ts';

const SPELLINGS = new Map([
  ['.', '+'],
  ['===', '=='],
  ['!==', '!='],
  ['<>', '!='],
  ['and', '&&'],
  ['or', '||'],
  ['instanceof', 'is'],
  ['self', 'this'],
  ['static', 'this'],
  ['parent', 'super'],
]);

function spelled(written: string): string {
  return SPELLINGS.get(written.toLowerCase()) ?? written;
}

/** A name without its namespace. */
export function lowerName(node: RawNode, lower: Lowering): SyntaxNode {
  const written = lower.text(node);
  return name(
    node,
    /^(?:self|static|parent)$/.test(written) ? spelled(written) : written.slice(written.lastIndexOf('\\') + 1),
  );
}

export function lowerBinary(node: RawNode, lower: Lowering): SyntaxNode {
  return operation(node, spelled(fieldText(node, 'operator', lower)), [
    part(node, 'left', lower),
    part(node, 'right', lower),
  ]);
}

export function lowerUpdate(node: RawNode, lower: Lowering): SyntaxNode {
  const operator = fieldText(node, 'operator', lower).replace('.', '+');
  return assign(node, part(node, 'left', lower), part(node, 'right', lower), operator);
}

export function lowerUnary(node: RawNode, lower: Lowering): SyntaxNode {
  return unary(node, fieldText(node, 'operator', lower), required(node, firstNamed(node), lower));
}

/** `a ?: b` gives the first unless it is falsy. */
export function lowerConditional(node: RawNode, lower: Lowering): SyntaxNode {
  const [test, otherwise] = [part(node, 'condition', lower), part(node, 'alternative', lower)];
  return field(node, 'body')
    ? branch(node, test, [part(node, 'body', lower)], [otherwise])
    : operation(node, '||', [test, otherwise]);
}

/** Declares the variables in a name or a list, with or without keys. */
export function bind(at: LineRange, target: SyntaxNode, value: SyntaxNode): SyntaxNode[] {
  if (target.kind !== 'record') return distributed(at, target, value, declaring);
  const source = repeater(value);
  return target.items.flatMap((item) =>
    item.kind === 'pair' ? bind(at, item.value, member(item, source(), item.name)) : [item, source()],
  );
}

/** `a->b`, `a::b`, or an index where the name is computed. */
export function lowerMember(node: RawNode, lower: Lowering): SyntaxNode {
  const [written, key = node] = namedChildren(node);
  const object = required(node, written, lower);
  const at = { from: node.from, to: key.to };
  const isSpelled = key.type === 'name' || node.type === 'scoped_property_access_expression';
  if (isSpelled || key === node) return member(at, object, key === node ? '' : lower.text(key).replace('$', ''));
  return indexing(at, object, [lower.one(key)]);
}

export function argumentsOf(node: RawNode, lower: Lowering): SyntaxNode[] {
  const written = childOfType(node, 'arguments')?.children ?? [];
  return eachOf(
    written.filter(({ type }) => type !== 'variadic_placeholder'),
    lower,
  );
}

export function lowerArgument(node: RawNode, lower: Lowering): SyntaxNode {
  const value = required(node, lastNamed(node), lower);
  return field(node, 'name') ? pair(node, fieldText(node, 'name', lower), value) : value;
}

/** `define('A', 1)` declares a constant. */
export function lowerCall(node: RawNode, lower: Lowering): SyntaxNode {
  const callee = node.type === 'function_call_expression' ? part(node, 'function', lower) : lowerMember(node, lower);
  const args = argumentsOf(node, lower);
  const [constant, value] = args;
  if (callee.kind !== 'name' || callee.name !== 'define' || constant?.kind !== 'text') return call(node, callee, args);
  return definition(node, 'variable', constant.value, { modifiers: ['const'], value });
}

export function lowerNew(node: RawNode, lower: Lowering): SyntaxNode {
  const type = firstNamed(node);
  return construction(
    node,
    required(node, type, lower),
    argumentsOf(type?.type === 'anonymous_class' ? type : node, lower),
  );
}

function lowerElement(at: RawNode, parts: readonly RawNode[], lower: Lowering): SyntaxNode {
  const [key, value] = eachOf(parts, lower);
  return key && value ? entry(at, key, value) : (key ?? name(at, '_'));
}

/** An array is a record if any of its elements has a key. */
export function lowerArray(node: RawNode, lower: Lowering): SyntaxNode {
  const inside = node.children.slice(node.children.findIndex(({ type }) => type === '[' || type === '(') + 1, -1);
  const elements = splitAt(inside, ',').map((run) =>
    run[0]?.type === 'array_element_initializer' ? run[0].children : run,
  );
  if (elements.at(-1)?.length === 0) elements.pop();
  const items = elements.map((parts) =>
    lowerElement({ ...(parts[0] ?? node), to: (parts.at(-1) ?? node).to }, parts, lower),
  );
  return collection(node, elements.some((parts) => parts.some(({ type }) => type === '=>')) ? 'record' : 'list', items);
}

export function lowerString(node: RawNode, lower: Lowering): SyntaxNode {
  const decode = node.type === 'string' ? resolveQuotes : node.type === 'nowdoc' ? String : resolveEscapes;
  const lowered = interpolated(node, contentParts(field(node, 'value') ?? node, decode, lower));
  return lowered.kind === 'text' && node.type.endsWith('doc') ? text(node, dedented(`\n${lowered.value}`)) : lowered;
}

/** A path that starts at the file's own folder, or is written out, is an import. */
export function lowerInclude(node: RawNode, lower: Lowering): SyntaxNode {
  const path = required(node, firstNamed(node), lower);
  if (path.kind === 'text') return importing(node, path.value, []);
  const [folder, rest] = path.kind === 'operation' ? path.operands : [];
  if (folder?.kind === 'name' && folder.name === '__DIR__' && rest?.kind === 'text')
    return importing(node, `.${rest.value}`, []);
  return call(node, name(node, textOf(node.children[0], lower)), [path]);
}
