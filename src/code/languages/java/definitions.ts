import type { CallNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { asCall, construction, elementOf, functionBody, promoted } from '../common/builders.ts';
import { fieldText, itemsOf, optional, part, statementsOf, textOf } from '../common/parts.ts';
import { innerTypeNames, outerTypeNames, typeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { definition, group, name } from '../nodes.ts';
import { childOfType, childrenOfType, field, fields, namedChildren, type RawNode } from '../raw-node.ts';

function annotationsOf(node: RawNode, lower: Lowering): CallNode[] {
  return lower.many(childrenOfType(node, 'annotation', 'marker_annotation')).map(asCall);
}

function declared(
  node: RawNode,
  lower: Lowering,
  type = field(node, 'type'),
): Pick<DefinitionNode, 'annotations' | 'modifiers' | 'types'> {
  const written = childOfType(node, 'modifiers');
  return {
    annotations: [...(written ? annotationsOf(written, lower) : []), ...annotationsOf(node, lower)],
    modifiers: written?.children.filter((child) => !child.isNamed).map(lower.text) ?? [],
    types: typeNames(type, lower).filter((identifier) => identifier !== 'var'),
  };
}

function lowerParameter(node: RawNode, lower: Lowering): DefinitionNode {
  const rest = childOfType(node, 'variable_declarator');
  const type = rest && namedChildren(node).at(-2);
  return definition(node, 'parameter', textOf(field(rest ?? node, 'name') ?? node, lower), declared(node, lower, type));
}

function parametersOf(node: RawNode, lower: Lowering): DefinitionNode[] {
  const list = field(node, 'parameters');
  const written = list?.type === 'identifier' ? [list] : (list?.children ?? []);
  return written
    .filter((item) => item.isNamed && item.type !== 'receiver_parameter')
    .map((item) => lowerParameter(item, lower));
}

export function lowerFunction(node: RawNode, lower: Lowering): DefinitionNode {
  const parts = declared(node, lower);
  if (node.type.includes('constructor')) parts.modifiers.push('constructor');
  return definition(node, 'function', fieldText(node, 'name', lower), {
    ...parts,
    parameters: parametersOf(node, lower),
    value: optional(field(node, 'value'), lower),
    body: functionBody(field(node, 'body'), lower),
  });
}

export function lowerVariable(
  node: RawNode,
  lower: Lowering,
  value = optional(field(node, 'value'), lower),
): DefinitionNode {
  return definition(node, 'variable', fieldText(node, 'name', lower), { ...declared(node, lower), value });
}

export function lowerVariables(node: RawNode, lower: Lowering): SyntaxNode[] {
  return fields(node, 'declarator').map((declarator) => {
    const value = optional(field(declarator, 'value'), lower);
    return promoted(
      definition(node, 'variable', fieldText(declarator, 'name', lower), { ...declared(node, lower), value }),
    );
  });
}

export function lowerForEach(node: RawNode, lower: Lowering): SyntaxNode {
  const iterated = part(node, 'value', lower);
  const variable = { ...lowerVariable(node, lower, elementOf(iterated)), to: iterated.to };
  return group(node, [variable, ...statementsOf(field(node, 'body'), lower)]);
}

/** `BASIC(5)` is a variable whose value constructs the enum. */
function lowerConstant(node: RawNode, enumName: string, lower: Lowering): DefinitionNode {
  const value = field(node, 'arguments') && construction(node, name(node, enumName), itemsOf(node, 'arguments', lower));
  const members = field(node, 'body');
  return { ...lowerVariable(node, lower, value), body: members && lower.many([members]) };
}

export function lowerClass(node: RawNode, lower: Lowering): DefinitionNode {
  const identifier = fieldText(node, 'name', lower);
  const parents = childrenOfType(node, 'superclass', 'super_interfaces', 'extends_interfaces').flatMap((clause) =>
    namedChildren(childOfType(clause, 'type_list') ?? clause),
  );
  const parts = declared(node, lower);
  if (childOfType(node, 'interface', '@interface')) parts.modifiers.push('interface');
  if (node.type === 'record_declaration') parts.modifiers.push('record');
  return definition(node, node.type === 'enum_declaration' ? 'enum' : 'class', identifier, {
    ...parts,
    parameters: parametersOf(node, lower),
    bases: outerTypeNames(parents, lower),
    types: innerTypeNames(parents, lower),
    body: (field(node, 'body')?.children ?? []).flatMap((item) =>
      item.type === 'enum_constant' ? [lowerConstant(item, identifier, lower)] : lower.many([item]),
    ),
  });
}
