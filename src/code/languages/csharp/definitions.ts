import type { DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { elementOf, functionBody, promoted } from '../common/builders.ts';
import { eachOf, fieldText, optional, part, statementsOf } from '../common/parts.ts';
import { declaring, distributed } from '../common/targets.ts';
import { innerTypeNames, outerTypeNames, typeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { call, definition, group, name } from '../nodes.ts';
import { childOfType, childrenOfType, field, namedChildren, type RawNode } from '../raw-node.ts';
import { declared, initialValue, parametersIn } from './declared.ts';

function bodyOf(node: RawNode, lower: Lowering): SyntaxNode[] | undefined {
  const body = field(node, 'body') ?? childOfType(node, 'block', 'arrow_expression_clause');
  return body
    ? functionBody(body, lower)
    : childOfType(node, 'preproc_if') && lower.many(childrenOfType(node, 'preproc_if'));
}

export function lowerFunction(node: RawNode, lower: Lowering): DefinitionNode {
  const parts = declared(node, lower);
  const parameters = parametersIn(childOfType(node, 'parameter_list', 'implicit_parameter'), lower);
  const receiver = parameters[0]?.modifiers.includes('this') ? parameters[0].types[0] : undefined;
  if (receiver) parts.modifiers.push('extension');
  if (node.type === 'constructor_declaration') parts.modifiers.push('constructor');
  const statements = bodyOf(node, lower);
  const body = statements && [...lower.many([childOfType(node, 'constructor_initializer')]), ...statements];
  const identifier = fieldText(node, 'name', lower) || (node.type.includes('operator') ? 'operator' : '');
  return definition(node, 'function', identifier, { ...parts, parameters, receiver, body });
}

/** A property, indexer or event is a function if any of its accessors has code, and else a variable. */
export function lowerProperty(node: RawNode, lower: Lowering): DefinitionNode {
  const parts = declared(node, lower);
  const bodies = [node, ...(field(node, 'accessors')?.children ?? [])].map((accessor) => bodyOf(accessor, lower));
  const isComputed = bodies.some(Boolean);
  return definition(node, isComputed ? 'function' : 'variable', fieldText(node, 'name', lower) || 'this', {
    ...parts,
    parameters: parametersIn(field(node, 'parameters'), lower),
    value: initialValue(node, parts.types, lower),
    body: isComputed ? bodies.flatMap((body) => body ?? []) : undefined,
  });
}

/** An enum's member, or a variable declared inside an expression, as after `out`. */
export function lowerVariable(node: RawNode, lower: Lowering): DefinitionNode {
  const value = optional(field(node, 'value'), lower);
  return definition(node, 'variable', fieldText(node, 'name', lower), { ...declared(node, lower), value });
}

export function lowerVariables(node: RawNode, lower: Lowering): SyntaxNode[] {
  const declaration = childOfType(node, 'variable_declaration') ?? node;
  return childrenOfType(declaration, 'variable_declarator').flatMap((declarator) => {
    const parts = declared(node, lower, field(declaration, 'type'));
    const value = initialValue(declarator, parts.types, lower);
    const pattern = childOfType(declarator, 'tuple_pattern');
    if (pattern) return distributed(node, lower.one(pattern), value, declaring);
    return [promoted(definition(node, 'variable', fieldText(declarator, 'name', lower), { ...parts, value }))];
  });
}

export function lowerForEach(node: RawNode, lower: Lowering): SyntaxNode {
  const iterated = part(node, 'right', lower);
  const types = typeNames(field(node, 'type'), lower);
  const variables = distributed(
    { from: node.from, to: iterated.to },
    part(node, 'left', lower),
    elementOf(iterated),
    declaring,
  ).map((item) => (item.kind === 'definition' ? { ...item, types } : item));
  return group(node, [...variables, ...statementsOf(field(node, 'body'), lower)]);
}

function superCall(bases: RawNode, lower: Lowering): SyntaxNode[] {
  const list = childOfType(childOfType(bases, 'primary_constructor_base_type') ?? bases, 'argument_list');
  return list ? [call(list, name(list, 'super'), eachOf(list.children, lower))] : [];
}

export function lowerClass(node: RawNode, lower: Lowering): DefinitionNode {
  const parts = declared(node, lower);
  parts.modifiers.push(...childrenOfType(node, 'interface', 'record').map(lower.text));
  const list = childOfType(node, 'base_list');
  const isEnum = node.type === 'enum_declaration';
  const parents = list && !isEnum ? namedChildren(list) : [];
  return definition(node, isEnum ? 'enum' : 'class', fieldText(node, 'name', lower), {
    ...parts,
    parameters: parametersIn(childOfType(node, 'parameter_list'), lower),
    bases: outerTypeNames(parents, lower),
    types: innerTypeNames(parents, lower),
    body: [...(list ? superCall(list, lower) : []), ...lower.many([field(node, 'body')])],
  });
}

/** The members of an `extension(Type value) { … }` block, each with that receiver. */
export function lowerExtension(node: RawNode, lower: Lowering): SyntaxNode[] {
  const [receiver] = declared(childOfType(node, 'receiver_parameter') ?? node, lower).types;
  return lower
    .many([childOfType(node, 'extension_body')])
    .map((item) =>
      item.kind === 'definition' ? { ...item, receiver, modifiers: [...item.modifiers, 'extension'] } : item,
    );
}
