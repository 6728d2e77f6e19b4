import type { SyntaxNode } from '../../syntax.ts';
import { elementOf, joined } from '../common/builders.ts';
import { firstNamed, optional, part, repeater, required, statementsOf } from '../common/parts.ts';
import { declaring, distributed } from '../common/targets.ts';
import type { Lowering } from '../language.ts';
import { branch, definition, group } from '../nodes.ts';
import { field, fields, namedChildren, type RawNode } from '../raw-node.ts';
import { hintOf } from './hints.ts';

/** `a = b = 1` gives the value to each. */
export function lowerAssignment(node: RawNode, lower: Lowering): SyntaxNode[] {
  const targets: SyntaxNode[] = [];
  let right: RawNode | undefined = node;
  for (; right?.type === 'assignment'; right = field(right, 'right')) targets.push(part(right, 'left', lower));
  const value = right && repeater(lower.one(right));
  const bound = targets.flatMap((target) => distributed(node, target, value?.(), declaring));
  const type = field(node, 'type');
  if (!type) return bound;
  const hint = hintOf(type, lower);
  return bound.flatMap((item): SyntaxNode[] =>
    item.kind === 'definition' ? [{ ...item, ...hint }] : [item, ...hint.annotations],
  );
}

export function lowerTypeAlias(node: RawNode, lower: Lowering): SyntaxNode {
  const [identifier = ''] = hintOf(field(node, 'left'), lower).types;
  return definition(node, 'variable', identifier, hintOf(field(node, 'right'), lower));
}

/** `open(path) as file`, in a `with`. */
export function lowerAlias(node: RawNode, lower: Lowering): SyntaxNode[] {
  return distributed(node, part(node, 'alias', lower), optional(firstNamed(node), lower), declaring);
}

export function lowerWalrus(node: RawNode, lower: Lowering): SyntaxNode[] {
  return declaring(node, part(node, 'name', lower), part(node, 'value', lower));
}

function loopVariables(node: RawNode, lower: Lowering): SyntaxNode[] {
  const [first, ...others] = fields(node, 'right');
  const iterated = required(node, first, lower);
  const heading = { from: node.from, to: iterated.to };
  return [...distributed(heading, part(node, 'left', lower), elementOf(iterated), declaring), ...lower.many(others)];
}

export function lowerFor(node: RawNode, lower: Lowering): SyntaxNode {
  const body = statementsOf(field(node, 'body'), lower);
  return group(node, [...loopVariables(node, lower), ...body, ...lower.many([field(node, 'alternative')])]);
}

/** A loop whose body is the item, under a branch if there are conditions. */
export function lowerComprehension(node: RawNode, lower: Lowering): SyntaxNode {
  const clauses = namedChildren(node).filter((child) => child.field !== 'body');
  const loops = clauses.filter(({ type }) => type === 'for_in_clause');
  const conditions = lower.many(clauses.filter(({ type }) => type !== 'for_in_clause'));
  const item = lower.many([field(node, 'body')]);
  const body = conditions.length > 0 ? [branch(node, joined(node, '&&', conditions), item)] : item;
  return group(node, [...loops.flatMap((loop) => loopVariables(loop, lower)), ...body]);
}
