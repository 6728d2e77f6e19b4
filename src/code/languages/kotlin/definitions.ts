import type { CallNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { returningLone } from '../common/bodies.ts';
import { asCall, construction } from '../common/builders.ts';
import { firstNamed, lastNamed, optional, statementsOf } from '../common/parts.ts';
import { following } from '../common/tokens.ts';
import { typed, typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { call, definition, name } from '../nodes.ts';
import { childOfType, childrenOfType, field, namedChildren, type RawNode } from '../raw-node.ts';
import { argumentsOf, identifierOf } from './expressions.ts';
import { bodyOf, declared, receiverOf, typedName } from './properties.ts';

/** A parameter's modifiers come before it in the list, and its default after. */
function lowerParameters(node: RawNode, lower: Lowering): DefinitionNode[] {
  const children = childOfType(node, 'function_value_parameters')?.children ?? [];
  return children.flatMap((child, position) => {
    if (child.type !== 'parameter') return [];
    const before = children[position - 1];
    const modifiers = before?.type === 'parameter_modifiers' ? before : child;
    const value = children[position + 1]?.type === '=' ? optional(children[position + 2], lower) : undefined;
    const lines = { from: modifiers.from, to: (value ?? child).to };
    return [{ ...typedName(child, 'parameter', lower), ...declared(modifiers, lower), ...lines, value }];
  });
}

export function lowerFunction(node: RawNode, lower: Lowering): SyntaxNode {
  return definition(node, 'function', identifierOf(field(node, 'name'), lower), {
    ...declared(node, lower),
    receiver: receiverOf(node, lower),
    parameters: lowerParameters(node, lower),
    ...typed([following(node, ':')], lower),
    body: bodyOf(node, lower),
  });
}

/** A secondary constructor or an `init` block. */
export function lowerConstructor(node: RawNode, lower: Lowering): SyntaxNode {
  const { annotations, modifiers } = declared(node, lower);
  const delegations = childrenOfType(node, 'constructor_delegation_call').map((one) =>
    call(one, name(one, one.children[0]?.type ?? ''), argumentsOf(one, lower)),
  );
  return definition(node, 'function', node.type === 'anonymous_initializer' ? 'init' : 'constructor', {
    annotations,
    modifiers: [...modifiers, 'constructor'],
    parameters: lowerParameters(node, lower),
    body: [...delegations, ...statementsOf(childOfType(node, 'block'), lower)],
  });
}

export function lowerLambda(node: RawNode, lower: Lowering): SyntaxNode {
  const list = childOfType(node, 'lambda_parameters');
  const parameters = (list ? namedChildren(list) : [])
    .flatMap((one) => (one.type === 'multi_variable_declaration' ? namedChildren(one) : [one]))
    .map((one) => typedName(one, 'parameter', lower));
  const body = returningLone(lower.many(node.children.filter((child) => child !== list)));
  return definition(node, 'function', '', { parameters, body });
}

function lowerClassParameter(node: RawNode, lower: Lowering): DefinitionNode {
  return {
    ...typedName(node, 'parameter', lower),
    ...declared(node, lower),
    value: optional(following(node, '='), lower),
  };
}

/** The grammar takes the body in `class A : B by b { }` for a lambda passed to `b`. */
function lowerDelegate(node: RawNode | undefined, lower: Lowering): SyntaxNode[] {
  const lambda = node?.type === 'call_expression' ? childOfType(node, 'annotated_lambda') : undefined;
  if (!node || !lambda) return lower.many([node]);
  const children = node.children.filter((child) => child !== lambda);
  return lower.many([
    children.length > 1 ? { ...node, children, to: lambda.from } : children[0],
    ...(lastNamed(lambda)?.children ?? []),
  ]);
}

/** The arguments to a base class, or the object that an interface is delegated to. */
function lowerBaseCode(base: RawNode, lower: Lowering): SyntaxNode[] {
  if (base.type === 'explicit_delegation') return lowerDelegate(lastNamed(base), lower);
  const args = argumentsOf(base, lower);
  return args.length > 0 ? [call(base, name(base, 'super'), args)] : [];
}

export function lowerClass(node: RawNode, lower: Lowering): SyntaxNode {
  const { annotations, modifiers } = declared(node, lower);
  const primary = childOfType(node, 'primary_constructor') ?? node;
  const parameters = childrenOfType(childOfType(primary, 'class_parameters') ?? node, 'class_parameter');
  const bases = (childOfType(node, 'delegation_specifiers')?.children ?? []).flatMap((one) => lastNamed(one) ?? []);
  const identifier = identifierOf(field(node, 'name'), lower) || (node.type === 'companion_object' ? 'Companion' : '');
  const baseTypes = bases.map((base) => typesIn([base.type.endsWith('_type') ? base : firstNamed(base)], lower));
  const members = childrenOfType(node, 'class_body', 'enum_class_body', 'ERROR')
    .flatMap(({ children }) => children)
    .flatMap((one) => (one.type === 'enum_entry' ? lowerEnumEntry(one, identifier, lower) : lower.many([one])));
  return definition(node, modifiers.includes('enum') ? 'enum' : 'class', identifier, {
    annotations: primary === node ? annotations : [...annotations, ...declared(primary, lower).annotations],
    modifiers: modifiers.filter((modifier) => modifier !== 'enum'),
    parameters: parameters.map((parameter) => lowerClassParameter(parameter, lower)),
    bases: baseTypes.flatMap((types) => types.slice(0, 1)),
    types: baseTypes.flatMap((types) => types.slice(1)),
    body: [...bases.flatMap((base) => lowerBaseCode(base, lower)), ...members],
  });
}

function lowerEnumEntry(node: RawNode, enumName: string, lower: Lowering): SyntaxNode {
  const members = childOfType(node, 'class_body');
  return definition(node, 'variable', identifierOf(childOfType(node, 'identifier'), lower), {
    ...declared(node, lower),
    value: childOfType(node, 'value_arguments') && construction(node, name(node, enumName), argumentsOf(node, lower)),
    body: members && lower.many([members]),
  });
}

/** Gives the annotations that the patch made into statements to the declaration after them. */
export function lowerSourceFile(node: RawNode, lower: Lowering): SyntaxNode[] {
  const items: SyntaxNode[] = [];
  const annotations: CallNode[] = [];
  for (const child of node.children) {
    const isAnnotation = child.start > 0 && lower.text({ ...child, start: child.start - 1, end: child.start }) === '@';
    for (const item of lower.many([child])) {
      if (isAnnotation) annotations.push(asCall(item));
      else if (item.kind !== 'definition' || !annotations[0]) items.push(...annotations.splice(0), item);
      else
        items.push({
          ...item,
          from: annotations[0].from,
          annotations: [...annotations.splice(0), ...item.annotations],
        });
    }
  }
  return [...items, ...annotations];
}
