import type { CallNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { returningLone } from '../common/bodies.ts';
import { promoted } from '../common/builders.ts';
import { fieldText, firstNamed, lastNamed, optional } from '../common/parts.ts';
import { after, following, splitAt } from '../common/tokens.ts';
import { typed, typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { call, definition, name } from '../nodes.ts';
import { childOfType, childrenOfType, field, fields, type RawNode } from '../raw-node.ts';
import { identifierOf, labelled } from './expressions.ts';
import { destructure } from './patterns.ts';

const KEYWORDS = new Set(['value_binding_pattern', 'async', 'class']);
const SPECIAL_NAMES = new Map([
  ['deinit_declaration', 'deinit'],
  ['subscript_declaration', 'subscript'],
]);

export function lowerAttribute(node: RawNode, lower: Lowering): CallNode {
  const args = labelled(after(node, '(').slice(0, -1), lower);
  const [type = '', ...typeArguments] = typesIn([firstNamed(node)], lower);
  return { ...call(node, name(node, type), args), ...(typeArguments.length > 0 && { typeArguments }) };
}

function declared(node: RawNode, lower: Lowering): Pick<DefinitionNode, 'annotations' | 'modifiers'> {
  const written = node.children.flatMap((child) => (child.type === 'modifiers' ? child.children : [child]));
  const keywords = written.filter((one) => one.type.endsWith('_modifier') || (KEYWORDS.has(one.type) && !one.field));
  return {
    annotations: written.filter(({ type }) => type === 'attribute').map((one) => lowerAttribute(one, lower)),
    modifiers: keywords.map(lower.text),
  };
}

/** A parameter's attributes come before it in the list, and its default after. */
function lowerParameters({ children }: RawNode, lower: Lowering): DefinitionNode[] {
  return children.flatMap((child, position) => {
    if (child.type !== 'parameter' && child.type !== 'lambda_parameter') return [];
    const value = children[position + 1]?.type === '=' ? optional(children[position + 2], lower) : undefined;
    const identifier = identifierOf(field(child, 'name') ?? child, lower);
    return [
      definition({ from: child.from, to: (value ?? child).to }, 'parameter', identifier, {
        ...typed(after(child, ':'), lower),
        value,
      }),
    ];
  });
}

/** The getter's statements, then any other accessor as a function written in place. */
function computedBody(node: RawNode, lower: Lowering): SyntaxNode[] {
  const getter = childOfType(node, 'computed_getter') ?? node;
  const statements = returningLone(lower.many(childrenOfType(getter, 'statements', 'ERROR')));
  return [...statements, ...lower.many(childrenOfType(node, 'computed_setter', 'computed_modify'))];
}

export function lowerAccessor(node: RawNode, lower: Lowering): SyntaxNode {
  const parameters = childrenOfType(node, 'simple_identifier').map((one) =>
    definition(one, 'parameter', lower.text(one)),
  );
  return definition(node, 'function', '', {
    parameters,
    body: lower.many(childrenOfType(node, 'statements', 'ERROR')),
  });
}

export function lowerFunction(node: RawNode, lower: Lowering): SyntaxNode {
  const parts = declared(node, lower);
  if (node.type === 'init_declaration') parts.modifiers.push('constructor');
  const { types, references } = typed(
    [after(node, '->').find(({ field: label }) => label === 'name' || label === 'return_type')],
    lower,
  );
  const [block, computed] = [childOfType(node, 'function_body'), childOfType(node, 'computed_property')];
  const statements = block && lower.many(block.children);
  const body = computed
    ? computedBody(computed, lower)
    : statements && types.length > 0
      ? returningLone(statements)
      : statements;
  const identifier = SPECIAL_NAMES.get(node.type) ?? identifierOf(field(node, 'name'), lower);
  return definition(node, 'function', identifier, {
    ...parts,
    parameters: lowerParameters(node, lower),
    types,
    references,
    body,
  });
}

export function lowerClosure(node: RawNode, lower: Lowering): SyntaxNode {
  const signature = childOfType(node, 'lambda_function_type');
  const list = signature && childOfType(signature, 'lambda_function_type_parameters');
  const captured = childrenOfType(field(node, 'captures') ?? node, 'capture_list_item').flatMap((item) => {
    const value = optional(following(item, '='), lower);
    return value ? [definition(item, 'variable', fieldText(item, 'name', lower), { value })] : [];
  });
  return definition(node, 'function', '', {
    parameters: list ? lowerParameters(list, lower) : [],
    types: signature ? typesIn(after(signature, '->'), lower) : [],
    body: [...captured, ...returningLone(lower.many(childrenOfType(node, 'statements', 'ERROR')))],
  });
}

function lowerBinding(node: RawNode, binding: RawNode, lower: Lowering): SyntaxNode[] {
  const pattern = childOfType(binding, 'pattern');
  const value = optional(following(binding, '='), lower);
  const identifier = pattern && childOfType(pattern, 'simple_identifier');
  const annotation = childOfType(binding, 'type_annotation');
  if (!identifier)
    return [...lower.many([annotation]), ...(value ? destructure(pattern?.children ?? [], value, lower) : [])];
  const variable = definition(binding, 'variable', identifierOf(identifier, lower), {
    ...declared(node, lower),
    ...typed([annotation], lower),
  });
  const computed = childOfType(binding, 'computed_property');
  if (computed)
    return [
      { ...variable, role: 'function', modifiers: [...variable.modifiers, 'get'], body: computedBody(computed, lower) },
    ];
  const observers = childOfType(binding, 'willset_didset_block');
  return [promoted({ ...variable, value, body: observers && lower.many([observers]) })];
}

/** Each of the declaration's parts between commas, as a node. */
function declarators(node: RawNode): RawNode[] {
  return splitAt(node.children, ',').map((children) => ({
    ...node,
    children,
    from: children[0]?.from ?? node.from,
    to: children.at(-1)?.to ?? node.to,
  }));
}

export function lowerProperty(node: RawNode, lower: Lowering): SyntaxNode[] {
  return declarators(node).flatMap((binding) => lowerBinding(node, binding, lower));
}

export function lowerEnumCases(node: RawNode, lower: Lowering): SyntaxNode[] {
  return declarators(node).map((one) => {
    const associated = splitAt(childOfType(one, 'enum_type_parameters')?.children.slice(1, -1) ?? [], ',').map((item) =>
      splitAt(item, '='),
    );
    const defaults = lower.many(associated.flatMap(([, value = []]) => value));
    return definition(one, 'variable', identifierOf(field(one, 'name'), lower), {
      ...declared(node, lower),
      ...typed(
        associated.flatMap(([type = []]) => type),
        lower,
      ),
      value: optional(following(one, '='), lower),
      body: defaults.length > 0 ? defaults : undefined,
    });
  });
}

/** An extension has the name of the type that it extends. */
export function lowerType(node: RawNode, lower: Lowering): SyntaxNode {
  const { annotations, modifiers } = declared(node, lower);
  const keyword = fieldText(node, 'declaration_kind', lower);
  if (keyword !== 'class' && keyword !== 'enum') modifiers.push(keyword === 'protocol' ? 'interface' : keyword);
  const bases = childrenOfType(node, 'inheritance_specifier').map((base) => typesIn([base], lower));
  const constraints = childrenOfType(node, 'type_constraints').flatMap((one) => typesIn(one.children.slice(1), lower));
  return definition(node, keyword === 'enum' ? 'enum' : 'class', typesIn([field(node, 'name')], lower)[0] ?? '', {
    annotations,
    modifiers,
    bases: bases.flatMap((types) => types.slice(0, 1)),
    types: bases.flatMap((types) => types.slice(1)),
    ...(constraints.length > 0 && { references: constraints }),
    body: lower.many([...childrenOfType(node, 'ERROR'), ...fields(node, 'body')]),
  });
}

export function lowerTypeAlias(node: RawNode, lower: Lowering): SyntaxNode {
  return definition(node, 'class', fieldText(node, 'name', lower), {
    ...declared(node, lower),
    ...typed([lastNamed(node)], lower),
    body: [],
  });
}
