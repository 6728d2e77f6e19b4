/** The grammar lets a pattern take all that follows: `a is > 5 && b` as `a is > (5 && b)`, `not a and b` as `not (a and b)`. */
import { field, type RawNode } from '../raw-node.ts';

const TIGHTEST_FIRST = [
  ['relational_pattern', 'constant_pattern'],
  ['negated_pattern'],
  ['and_pattern'],
  ['or_pattern'],
  ['is_pattern_expression'],
  ['==', '!='],
  ['&'],
  ['|'],
  ['&&'],
  ['||'],
  ['??'],
  ['conditional_expression'],
];
const LOOSENESS = new Map(TIGHTEST_FIRST.flatMap((types, rank) => types.map((type) => [type, rank])));

function loosenessOf(node: RawNode): number | undefined {
  return LOOSENESS.get(node.type === 'binary_expression' ? (field(node, 'operator')?.type ?? '') : node.type);
}

function replaced(parent: RawNode, child: RawNode, replacement: RawNode): RawNode {
  const children = parent.children.map((item) => (item === child ? { ...replacement, field: child.field } : item));
  return { ...parent, children, from: children[0]?.from ?? parent.from, to: children.at(-1)?.to ?? parent.to };
}

/** If the node's last operand binds more loosely than the node does, that operand goes on top. */
function rotated(node: RawNode): RawNode {
  const last = node.children.at(-1);
  const first = last?.children[0];
  if (!last || !first?.isNamed || (loosenessOf(last) ?? -1) <= (loosenessOf(node) ?? Number.POSITIVE_INFINITY))
    return node;
  return { ...replaced(last, first, rotated(replaced(node, last, first))), field: node.field };
}

/** Puts the patterns under a node right, in place. */
export function regroup(node: RawNode): void {
  if (node.children.length === 0) return;
  for (const child of node.children) regroup(child);
  node.children = node.children.map(rotated);
}
