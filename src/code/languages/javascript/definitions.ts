import type { CallNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { asCall, functionBody, promoted } from '../common/builders.ts';
import { fieldText, firstNamed, optional } from '../common/parts.ts';
import { outerTypeNames, typeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { definition, name, pair } from '../nodes.ts';
import { childOfType, childrenOfType, field, fields, namedChildren, type RawNode } from '../raw-node.ts';
import { bind, isDestructuring, keyName } from './variables.ts';

const MODIFIERS = new Set([
  'accessibility_modifier',
  'override_modifier',
  'static',
  'readonly',
  'abstract',
  'async',
  'get',
  'set',
  'declare',
  'const',
]);

export function modifiersOf(node: RawNode, lower: Lowering): string[] {
  return node.children.filter((child) => MODIFIERS.has(child.type)).map(lower.text);
}

export function decoratorsOf(node: RawNode, lower: Lowering): CallNode[] {
  return childrenOfType(node, 'decorator').map((decorator) => asCall(lower.one(decorator)));
}

function declared(node: RawNode, lower: Lowering): Partial<DefinitionNode> {
  const types = typeNames(field(node, 'type') ?? field(node, 'return_type'), lower);
  return { annotations: decoratorsOf(node, lower), modifiers: modifiersOf(node, lower), types };
}

function keyOf(node: RawNode): RawNode | undefined {
  return field(node, 'name') ?? field(node, 'property');
}

/** The expression of a computed name, which has no place in the definition. */
function computedKey(node: RawNode, lower: Lowering): SyntaxNode[] {
  const key = keyOf(node);
  return key?.type === 'computed_property_name' ? lower.many([key]) : [];
}

/** A destructured parameter is named for its position (`$0`), and its names are variables that open the body. */
function lowerParameter(node: RawNode, position: number, opening: SyntaxNode[], lower: Lowering): DefinitionNode {
  const written = field(node, 'pattern') ?? field(node, 'left') ?? node;
  const pattern = written.type === 'rest_pattern' ? (firstNamed(written) ?? written) : written;
  const value = optional(field(node, 'value') ?? field(node, 'right'), lower);
  const identifier = isDestructuring(pattern) ? `$${position}` : lower.text(pattern);
  if (isDestructuring(pattern)) {
    for (const bound of bind(pattern, name(pattern, identifier), lower))
      if (bound.kind === 'definition') opening.push(bound);
  }
  return definition(node, 'parameter', identifier, { ...declared(node, lower), value });
}

export function lowerFunction(node: RawNode, lower: Lowering): DefinitionNode {
  const list = field(node, 'parameters');
  const opening: SyntaxNode[] = [];
  const parameters = (list ? namedChildren(list) : fields(node, 'parameter'))
    .map((parameter, position) => lowerParameter(parameter, position, opening, lower))
    .filter((parameter) => parameter.name !== 'this');
  const statements = functionBody(field(node, 'body'), lower);
  const body = statements && opening.length > 0 ? [...opening, ...statements] : statements;
  return definition(node, 'function', keyName(keyOf(node), lower) ?? '', {
    ...declared(node, lower),
    parameters,
    body,
  });
}

export function lowerMethod(node: RawNode, lower: Lowering): SyntaxNode[] {
  const method = lowerFunction(node, lower);
  if (method.name === 'constructor') method.modifiers.push('constructor');
  return [method, ...computedKey(node, lower)];
}

export function lowerObjectMethod(node: RawNode, lower: Lowering): SyntaxNode[] {
  const method = lowerFunction(node, lower);
  return method.name ? [pair(node, method.name, method)] : [method, ...computedKey(node, lower)];
}

export function lowerField(node: RawNode, lower: Lowering): SyntaxNode[] {
  const value = optional(field(node, 'value'), lower);
  const variable = definition(node, 'variable', keyName(keyOf(node), lower) ?? '', { ...declared(node, lower), value });
  return [promoted(variable), ...computedKey(node, lower)];
}

export function decorated(node: DefinitionNode, decorators: CallNode[]): DefinitionNode {
  return { ...node, annotations: [...decorators, ...node.annotations], from: decorators[0]?.from ?? node.from };
}

/** TypeScript's grammar puts a method's decorators before it, in the class's body. */
function lowerMembers(body: RawNode | undefined, lower: Lowering): SyntaxNode[] {
  const members: SyntaxNode[] = [];
  let decorators: CallNode[] = [];
  for (const child of body?.children ?? []) {
    if (child.type === 'decorator') decorators.push(asCall(lower.one(child)));
    else
      for (const item of lower.many([child])) {
        if (item.kind !== 'definition' || decorators.length === 0) members.push(item);
        else {
          members.push(decorated(item, decorators));
          decorators = [];
        }
      }
  }
  return [...members, ...decorators];
}

export function lowerClass(node: RawNode, lower: Lowering): DefinitionNode {
  const parents = (childOfType(node, 'class_heritage')?.children ?? [])
    .flatMap((clause) => (clause.type.endsWith('_clause') ? clause.children : [clause]))
    .filter((parent) => parent.type !== 'type_arguments');
  // A base such as `PartialType(User)` is code that runs.
  const mixins = lower.many(parents.filter((parent) => parent.type === 'call_expression'));
  const body = [...mixins, ...lowerMembers(field(node, 'body'), lower)];
  return definition(node, 'class', fieldText(node, 'name', lower), {
    ...declared(node, lower),
    bases: outerTypeNames(parents, lower),
    body,
  });
}
