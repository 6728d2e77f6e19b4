import type { CallNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { functionBody, promoted } from '../common/builders.ts';
import { lastNamed, optional } from '../common/parts.ts';
import { following } from '../common/tokens.ts';
import { typed, typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { call, definition, name } from '../nodes.ts';
import { childOfType, childrenOfType, type RawNode } from '../raw-node.ts';
import { argumentsOf, identifierOf } from './expressions.ts';

const KEYWORDS = new Set(['val', 'var', 'interface', 'object', 'companion']);

/** One annotation, or several in `@[A B]`. The target in `@field:A` leaves no trace. */
export function lowerAnnotations(node: RawNode, lower: Lowering): CallNode[] {
  return childrenOfType(node, 'constructor_invocation', 'user_type').map((one) =>
    call(node, name(one, typesIn([childOfType(one, 'user_type') ?? one], lower)[0] ?? ''), argumentsOf(one, lower)),
  );
}

export function declared(node: RawNode, lower: Lowering): Pick<DefinitionNode, 'annotations' | 'modifiers'> {
  const written = node.children.flatMap((child) => (child.type.endsWith('modifiers') ? child.children : [child]));
  return {
    annotations: written.filter(({ type }) => type === 'annotation').flatMap((one) => lowerAnnotations(one, lower)),
    modifiers: written.filter(({ type }) => type.endsWith('_modifier') || KEYWORDS.has(type)).map(lower.text),
  };
}

export function receiverOf(node: RawNode, lower: Lowering): string | undefined {
  const dot = node.children.findIndex(({ type }) => type === '.');
  return dot > 0 ? typesIn([node.children[dot - 1]], lower)[0] : undefined;
}

export function bodyOf(node: RawNode, lower: Lowering): SyntaxNode[] | undefined {
  return functionBody(lastNamed(childOfType(node, 'function_body')), lower);
}

/** A name with its optional type, as a variable or parameter. */
export function typedName(node: RawNode, role: 'variable' | 'parameter', lower: Lowering): DefinitionNode {
  return definition(
    node,
    role,
    identifierOf(childOfType(node, 'identifier'), lower),
    typed([following(node, ':')], lower),
  );
}

/** The variable or variables that a node declares. */
export function declare(node: RawNode, value: SyntaxNode | undefined, lower: Lowering): SyntaxNode[] {
  const holder = childOfType(node, 'multi_variable_declaration') ?? node;
  const variables = childrenOfType(holder, 'variable_declaration').map((one) => typedName(one, 'variable', lower));
  const [first, ...others] = variables;
  if (!first || !value) return value ? [value] : variables;
  return [{ ...first, value, to: Math.max(first.to, value.to) }, ...others];
}

function lowerAccessor(node: RawNode, lower: Lowering): DefinitionNode[] {
  const body = bodyOf(node, lower);
  if (!body) return [];
  const parameters = node.type === 'setter' ? [{ ...typedName(node, 'parameter', lower), to: node.from }] : [];
  const { annotations } = declared(node, lower);
  return [definition(node, 'function', '', { annotations, modifiers: [node.type.slice(0, 3)], parameters, body })];
}

/** A property with only a getter is a function. A stored one holds its accessors. */
export function lowerProperty(node: RawNode, lower: Lowering): SyntaxNode[] {
  const value = optional(following(node, '=') ?? lastNamed(childOfType(node, 'property_delegate')), lower);
  const [first, ...others] = declare(node, value, lower);
  if (first?.kind !== 'definition') return first ? [first] : [];
  const property = {
    ...first,
    ...declared(node, lower),
    receiver: receiverOf(node, lower),
    from: node.from,
    to: node.to,
  };
  const accessors = childrenOfType(node, 'getter', 'setter').flatMap((one) => lowerAccessor(one, lower));
  const getter = value ? undefined : accessors.find(({ modifiers }) => modifiers.includes('get'));
  if (!getter) return [accessors.length > 0 ? { ...property, body: accessors } : promoted(property), ...others];
  const annotations = [...property.annotations, ...getter.annotations];
  const body = [...(getter.body ?? []), ...accessors.filter((accessor) => accessor !== getter)];
  return [{ ...property, role: 'function', annotations, modifiers: [...property.modifiers, 'get'], body }];
}
