/** Named types, and what a declaration's type says. */
import type { CallNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { fieldText, firstNamed } from '../common/parts.ts';
import { outerTypeNames, qualifiedTypeNames, typeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { call, definition, name, resolveEscapes, text } from '../nodes.ts';
import { childOfType, childrenOfType, field, fields, type RawNode } from '../raw-node.ts';

const TAG = /(?:^|\s)([\w-]+):"((?:[^"\\]|\\.)*)"/g;

/** A capital letter is what exports a name. */
export function exportOf(identifier: string): string[] {
  return /^\p{Lu}/u.test(identifier) ? ['export'] : [];
}

/** What a pointer points to, or a slice or map holds. */
export function innerType(type: RawNode): RawNode | undefined {
  return type.type === 'pointer_type' ? firstNamed(type) : (field(type, 'element') ?? field(type, 'value'));
}

function holdsMany(type: RawNode): boolean {
  const inner = innerType(type);
  return inner !== undefined && (type.type !== 'pointer_type' || holdsMany(inner));
}

function innermost(type: RawNode): RawNode {
  const inner = innerType(type);
  return inner ? innermost(inner) : type;
}

/** A struct that is written in place is a nameless class in the body. */
export function typed(
  type: RawNode | undefined,
  lower: Lowering,
): Pick<DefinitionNode, 'types' | 'references' | 'body'> {
  if (!type) return { types: [] };
  const struct = innermost(type);
  if (struct.type === 'struct_type') return { types: [], body: [lower.one(struct)] };
  return { types: typeNames(type, lower), references: qualifiedTypeNames([type], lower) };
}

function tagsOf(node: RawNode, lower: Lowering): CallNode[] {
  const [tags] = lower.many([field(node, 'tag')]);
  if (tags?.kind !== 'text') return [];
  return [...tags.value.matchAll(TAG)].map(([, key = '', value = '']) =>
    call(tags, name(tags, key), [text(tags, resolveEscapes(value))]),
  );
}

export function lowerField(node: RawNode, lower: Lowering): SyntaxNode[] {
  return fields(node, 'name').map((written, index) => {
    const type = field(node, 'type');
    const parts = index === 0 ? typed(type, lower) : { types: typeNames(type, lower) };
    const modifiers = type && holdsMany(type) ? ['collection'] : [];
    return definition(node, 'variable', lower.text(written), { ...parts, modifiers, annotations: tagsOf(node, lower) });
  });
}

/** Embedded types are bases. */
export function lowerShape(node: RawNode, lower: Lowering): DefinitionNode {
  const members = childrenOfType(
    childOfType(node, 'field_declaration_list') ?? node,
    'field_declaration',
    'method_elem',
    'type_elem',
  );
  const embedded = members.filter((item) => !field(item, 'name'));
  return definition(node, 'class', '', {
    modifiers: node.type === 'interface_type' ? ['interface'] : [],
    bases: outerTypeNames(embedded, lower),
    references: qualifiedTypeNames(embedded, lower),
    body: lower.many(members.filter((item) => field(item, 'name'))),
  });
}

export function lowerTypeSpec(node: RawNode, lower: Lowering): SyntaxNode {
  const identifier = fieldText(node, 'name', lower);
  const type = field(node, 'type');
  const isShape = type?.type === 'struct_type' || type?.type === 'interface_type';
  const shape = isShape ? lowerShape(type, lower) : definition(node, 'class', '', { body: [], ...typed(type, lower) });
  return { ...shape, name: identifier, modifiers: [...exportOf(identifier), ...shape.modifiers], from: node.from };
}
