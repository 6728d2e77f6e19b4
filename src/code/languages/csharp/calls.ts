/** Members, calls and constructions. */
import type { CallNode, SyntaxNode } from '../../syntax.ts';
import { collection, construction, entry, indexing, withTypeArguments } from '../common/builders.ts';
import { eachOf, firstNamed, itemsOf, lastNamed, optional, part, required, textOf } from '../common/parts.ts';
import { lowerFirst, lowerLast } from '../common/rules.ts';
import type { Lowering } from '../language.ts';
import { call, member, pair } from '../nodes.ts';
import { childOfType, field, namedChildren, type RawNode } from '../raw-node.ts';

/** The last name of `a.b?.C<D>`, with its type arguments. */
function lastNameOf(node: RawNode | undefined): RawNode | undefined {
  if (node?.type === 'conditional_access_expression') return lastNameOf(lastNamed(node));
  return (node && field(node, 'name')) ?? node;
}

function memberName(node: RawNode, lower: Lowering): string {
  const last = lastNameOf(node);
  return textOf(last?.type === 'generic_name' ? firstNamed(last) : last, lower);
}

function typeArgumentsOf(node: RawNode | undefined): RawNode | undefined {
  const last = lastNameOf(node);
  return last && childOfType(last, 'type_argument_list');
}

export function lowerMember(node: RawNode, lower: Lowering): SyntaxNode {
  const object = lowerFirst(node, lower);
  const index = childOfType(node, 'element_binding_expression');
  if (index) return indexing(node, object, eachOf(index.children, lower));
  return member(node, object, memberName(node, lower));
}

export function lowerArgument(node: RawNode, lower: Lowering): SyntaxNode {
  const label = field(node, 'name');
  return label ? pair(node, lower.text(label), lowerLast(node, lower)) : lowerLast(node, lower);
}

function argumentsOf(node: RawNode, lower: Lowering): SyntaxNode[] {
  return eachOf(childOfType(node, 'argument_list', 'attribute_argument_list')?.children ?? [], lower);
}

/** An invocation, an attribute, or a constructor's `: base(…)`. */
export function lowerCall(node: RawNode, lower: Lowering): CallNode {
  return withTypeArguments(
    call(node, lowerFirst(node, lower), argumentsOf(node, lower)),
    typeArgumentsOf(firstNamed(node)),
    lower,
  );
}

/** `A = 1`, `["a"] = 1` and `{ "a", 1 }` are entries. */
function isEntry(node: RawNode): boolean {
  return (
    node.type === 'assignment_expression' ||
    (node.type === 'initializer_expression' && namedChildren(node).length === 2)
  );
}

function lowerEntry(node: RawNode, lower: Lowering): SyntaxNode {
  const key = firstNamed(node);
  const value = lowerLast(node, lower);
  const isMember = key?.type === 'identifier' && node.type !== 'initializer_expression';
  return isMember ? pair(node, lower.text(key), value) : entry(node, required(node, key, lower), value);
}

export function lowerInitializer(node: RawNode, lower: Lowering): SyntaxNode {
  const written = namedChildren(node);
  const isRecord = written.length > 0 && written.every(isEntry);
  return collection(
    node,
    isRecord ? 'record' : 'list',
    isRecord ? written.map((item) => lowerEntry(item, lower)) : eachOf(written, lower),
  );
}

/** The members that an initialiser sets are named arguments; the items of a collection are one list. */
export function lowerNew(node: RawNode, lower: Lowering): SyntaxNode {
  const initial = optional(childOfType(node, 'initializer_expression'), lower);
  const added =
    initial?.kind === 'record' || (initial?.kind === 'list' && initial.items.length === 0)
      ? initial.items
      : initial
        ? [initial]
        : [];
  const created = construction(node, part(node, 'type', lower), [...argumentsOf(node, lower), ...added]);
  return withTypeArguments(created, typeArgumentsOf(field(node, 'type')), lower);
}

export function lowerNewArray(node: RawNode, lower: Lowering): SyntaxNode {
  const type = field(node, 'type') ?? node;
  return (
    optional(childOfType(node, 'initializer_expression'), lower) ??
    construction(node, part(type, 'type', lower), itemsOf(type, 'rank', lower))
  );
}

/** `new { A = 1, user.Name }` has the pairs A and Name. */
export function lowerAnonymousObject(node: RawNode, lower: Lowering): SyntaxNode {
  const items = node.children.flatMap((child, index): SyntaxNode[] => {
    if (!child.isNamed || node.children[index + 1]?.type === '=') return [];
    const label = node.children[index - 1]?.type === '=' ? node.children[index - 2] : undefined;
    const value = lower.one(child);
    if (label) return [pair({ from: label.from, to: child.to }, lower.text(label), value)];
    return [value.kind === 'name' || value.kind === 'member' ? pair(child, value.name, value) : value];
  });
  return collection(node, 'record', items);
}

/** `a with { B = 1 }` is as a spread of `a` and the new entries. */
export function lowerWith(node: RawNode, lower: Lowering): SyntaxNode {
  return collection(
    node,
    'record',
    namedChildren(node).map((item) => (item.type === 'with_initializer' ? lowerEntry(item, lower) : lower.one(item))),
  );
}
