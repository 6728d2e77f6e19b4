/** Composite literals: a slice or array is a list, a map is a record, and anything else is a construction. */
import type { SyntaxNode } from '../../syntax.ts';
import { collection, construction, entry, withTypeArguments } from '../common/builders.ts';
import { firstNamed, required } from '../common/parts.ts';
import type { Lowering } from '../language.ts';
import { pair } from '../nodes.ts';
import { field, namedChildren, type RawNode } from '../raw-node.ts';
import { innerType } from './types.ts';

const SEQUENCES = new Set(['slice_type', 'array_type', 'implicit_length_array_type']);

/** An inner literal may leave out its type, which the outer one then gives. */
function lowerElement(node: RawNode, type: RawNode | undefined, lower: Lowering): SyntaxNode {
  const inner = firstNamed(node);
  if (inner?.type !== 'literal_value') return lower.one(node);
  const own = type?.type === 'pointer_type' ? innerType(type) : type;
  return lowerLiteral(inner, inner, own?.type === 'struct_type' ? undefined : own, lower);
}

function lowerItem(node: RawNode, type: RawNode | undefined, lower: Lowering): SyntaxNode {
  const held = type && innerType(type);
  const [key, value] = [field(node, 'key'), field(node, 'value')];
  if (!key || !value) return lowerElement(node, held, lower);
  const namesField = !held && firstNamed(key)?.type === 'identifier';
  const lowered = lowerElement(value, held, lower);
  return namesField ? pair(node, lower.text(key), lowered) : entry(node, lower.one(key), lowered);
}

function lowerLiteral(at: RawNode, body: RawNode | undefined, type: RawNode | undefined, lower: Lowering): SyntaxNode {
  const items = body ? namedChildren(body).map((item) => lowerItem(item, type, lower)) : [];
  if (type && SEQUENCES.has(type.type)) return collection(at, 'list', items);
  if (!type) return collection(at, items.some(({ kind }) => kind === 'pair') ? 'record' : 'list', items);
  if (type.type === 'map_type') return collection(at, 'record', items);
  const callee = required(at, type, lower);
  const placed = at === body ? { ...callee, from: at.from, to: at.from } : callee;
  return withTypeArguments(construction(at, placed, items), field(type, 'type_arguments'), lower);
}

export function lowerComposite(node: RawNode, lower: Lowering): SyntaxNode {
  return lowerLiteral(node, field(node, 'body'), field(node, 'type'), lower);
}
