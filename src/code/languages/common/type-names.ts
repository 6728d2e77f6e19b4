import type { Lowering } from '../language.ts';
import type { RawNode } from '../raw-node.ts';
import { firstNamed, lastNamed } from './parts.ts';

const NAMES = new Set([
  'identifier',
  'type_identifier',
  'property_identifier',
  'predefined_type',
  'integral_type',
  'floating_point_type',
  'boolean_type',
  'void_type',
]);
const QUALIFIED = new Set([
  'nested_type_identifier',
  'scoped_type_identifier',
  'qualified_type',
  'qualified_name',
  'alias_qualified_name',
  'member_expression',
  'member_type',
  'attribute',
]);
/** Python writes constrained types as calls, and JavaScript mixins. Their arguments are values. */
const CALLS = new Set(['call', 'call_expression']);
const NOT_TYPES = new Set([
  'annotation',
  'marker_annotation',
  'array_rank_specifier',
  'argument_list',
  'keyword_argument',
]);
const LABELLED = new Set([
  'property_signature',
  'method_signature',
  'index_signature',
  'tuple_element',
  'parameter_declaration',
  'type_predicate',
]);

function collect(node: RawNode | undefined, lower: Lowering, names: string[]): string[] {
  if (!node?.isNamed || node.field === 'pattern' || NOT_TYPES.has(node.type)) return names;
  if (NAMES.has(node.type)) names.push(lower.text(node));
  else if (QUALIFIED.has(node.type)) collect(lastNamed(node), lower, names);
  else if (CALLS.has(node.type)) collect(firstNamed(node), lower, names);
  else {
    const hasLabel = LABELLED.has(node.type);
    for (const child of node.children) if (!hasLabel || child.field !== 'name') collect(child, lower, names);
  }
  return names;
}

/** Outermost first and unqualified: `List<a.User>` gives List, User. */
export function typeNames(node: RawNode | undefined, lower: Lowering): string[] {
  return collect(node, lower, []);
}

/** The outermost name of each type, as for a list of bases. */
export function outerTypeNames(nodes: readonly RawNode[], lower: Lowering): string[] {
  return nodes.flatMap((node) => typeNames(node, lower).slice(0, 1));
}

/** The type arguments of a list of bases: User for `Repository<User>`. */
export function innerTypeNames(nodes: readonly RawNode[], lower: Lowering): string[] {
  return nodes.flatMap((node) => typeNames(node, lower).slice(1));
}

function collectQualified(node: RawNode | undefined, lower: Lowering, names: string[]): void {
  if (!node || NOT_TYPES.has(node.type)) return;
  if (QUALIFIED.has(node.type)) names.push(lower.text(node));
  else for (const child of node.children) collectQualified(child, lower, names);
}

/** The types that are written with their module, where the last name alone would not find them. */
export function qualifiedTypeNames(nodes: readonly (RawNode | undefined)[], lower: Lowering): string[] | undefined {
  const names: string[] = [];
  for (const node of nodes) collectQualified(node, lower, names);
  return names.length > 0 ? names : undefined;
}
