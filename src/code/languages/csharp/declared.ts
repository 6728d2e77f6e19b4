/** What every kind of declaration has: attributes, modifiers, a type and parameters. */
import { calledName, type DefinitionNode, type SyntaxNode } from '../../syntax.ts';
import { asCall } from '../common/builders.ts';
import { fieldText, optional } from '../common/parts.ts';
import { typeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { definition, name } from '../nodes.ts';
import { childrenOfType, field, type RawNode } from '../raw-node.ts';

export type Declared = Pick<DefinitionNode, 'annotations' | 'modifiers' | 'types' | 'references'>;

function attributesOf(node: RawNode): RawNode[] {
  return node.children.flatMap((child) => {
    if (child.type === 'attribute') return [child];
    return /attribute_list$/.test(child.type) ? attributesOf(child) : [];
  });
}

export function declared(
  node: RawNode,
  lower: Lowering,
  type = field(node, 'type') ?? field(node, 'returns'),
): Declared {
  const annotations = lower.many(attributesOf(node)).map(asCall);
  return {
    annotations,
    modifiers: [
      ...childrenOfType(node, 'modifier').map(lower.text),
      ...(type?.type === 'nullable_type' ? ['nullable'] : []),
    ],
    types: typeNames(type, lower),
    references: annotations.length > 0 ? annotations.map((one) => `${calledName(one)}Attribute`) : undefined,
  };
}

/** What follows the `=`. In `User user = new()`, the construction takes the declared type. */
export function initialValue(node: RawNode, [type]: string[], lower: Lowering): SyntaxNode | undefined {
  const written = node.children.find((child, index) => child.isNamed && node.children[index - 1]?.type === '=');
  const value = optional(written, lower);
  if (!type || written?.type !== 'implicit_object_creation_expression' || value?.kind !== 'call') return value;
  return { ...value, callee: name({ from: value.from, to: value.from }, type) };
}

function lowerParameter(node: RawNode, lower: Lowering): DefinitionNode {
  const parts = declared(node, lower);
  return definition(node, 'parameter', fieldText(node, 'name', lower), {
    ...parts,
    value: initialValue(node, parts.types, lower),
  });
}

export function parametersIn(list: RawNode | undefined, lower: Lowering): DefinitionNode[] {
  if (!list) return [];
  if (list.type === 'implicit_parameter') return [definition(list, 'parameter', lower.text(list))];
  const parameters = childrenOfType(list, 'parameter').map((parameter) => lowerParameter(parameter, lower));
  // The grammar leaves the parts of a `params` parameter loose in the list.
  const rest = field(list, 'name');
  if (!rest) return parameters;
  return [
    ...parameters,
    definition({ from: list.from, to: rest.to }, 'parameter', lower.text(rest), declared(list, lower)),
  ];
}
