import type { LineRange } from '../../../base/span.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { elementOf, promoted, tuple } from '../common/builders.ts';
import { eachOf, optional, part, repeated } from '../common/parts.ts';
import { lowerAssignment } from '../common/rules.ts';
import { assigning, type Bind, declaring, distributed } from '../common/targets.ts';
import type { Lowering } from '../language.ts';
import { call, definition, operation } from '../nodes.ts';
import { childOfType, childrenOfType, field, fields, type RawNode } from '../raw-node.ts';
import { exportOf, typed } from './types.ts';

function bindingOf(node: RawNode): Bind {
  return childOfType(node, ':=') ? declaring : assigning;
}

/** `:=`, `=` or a compound assignment, also as a case of a `select`. */
export function lowerBinding(node: RawNode, lower: Lowering): SyntaxNode | SyntaxNode[] {
  if (!field(node, 'left')) return lower.many(node.children);
  if (!childOfType(node, ':=', '=')) return lowerAssignment(node, lower);
  return distributed(node, part(node, 'left', lower), part(node, 'right', lower), bindingOf(node));
}

/** Of `for index, item := range items`, only the second is an element. */
export function lowerRange(node: RawNode, lower: Lowering): SyntaxNode[] {
  const [index, item] = eachOf(field(node, 'left')?.children ?? [], lower);
  const iterated = part(node, 'right', lower);
  return [
    ...(index ? distributed(node, index, undefined, bindingOf(node)) : []),
    ...(item ? distributed(node, item, elementOf(iterated), bindingOf(node)) : [iterated]),
  ];
}

function lowerSpec(node: RawNode, value: SyntaxNode | undefined, keywords: string[], lower: Lowering): SyntaxNode[] {
  const names = tuple(node, eachOf(fields(node, 'name'), lower));
  return distributed(node, names, value, (at, target, own) => {
    const identifier = target.kind === 'name' ? target.name : '';
    const modifiers = [...exportOf(identifier), ...keywords];
    return [
      promoted(definition(at, 'variable', identifier, { ...typed(field(node, 'type'), lower), modifiers, value: own })),
    ];
  });
}

export function lowerVariable(node: RawNode, lower: Lowering): SyntaxNode[] {
  return lowerSpec(node, optional(field(node, 'value'), lower), [], lower);
}

/** The expression on other lines, with `iota` as a number. */
function counted(node: SyntaxNode, iota: number, at: LineRange): SyntaxNode {
  const inner = (nodes: SyntaxNode[]) => nodes.map((item) => counted(item, iota, at));
  const { from, to } = at;
  if (node.kind === 'name' && node.name === 'iota') return { kind: 'number', value: iota, from, to };
  if (node.kind === 'operation') return operation(at, node.operator, inner(node.operands));
  if (node.kind === 'call') return call(at, counted(node.callee, iota, at), inner(node.args));
  if (node.kind === 'member') return { ...node, object: node.object && counted(node.object, iota, at), from, to };
  return node.kind === 'list' ? { ...node, items: inner(node.items), from, to } : { ...node, from, to };
}

/** A constant with no value repeats the expression above it. */
export function lowerConstants(node: RawNode, lower: Lowering): SyntaxNode[] {
  let above: SyntaxNode | undefined;
  return childrenOfType(node, 'const_spec').flatMap((spec, position) => {
    const written = field(spec, 'value');
    above = written ? lower.one(written) : above && repeated(above);
    const isPlain = written && !lower.text(written).includes('iota');
    return lowerSpec(spec, isPlain ? above : above && counted(above, position, spec), ['const'], lower);
  });
}
