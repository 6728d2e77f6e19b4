import type { CallNode, DefinitionNode, SyntaxNode } from '../../syntax.ts';
import { assign, functionBody, promoted } from '../common/builders.ts';
import { fieldText, firstNamed, lastNamed, optional, required, textOf } from '../common/parts.ts';
import { following, splitAt } from '../common/tokens.ts';
import { typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { definition, exit, member, name } from '../nodes.ts';
import { childOfType, childrenOfType, field, type RawNode } from '../raw-node.ts';
import { calling, dottedName } from './expressions.ts';

const TYPE_PARTS = ['type_identifier', 'type_arguments', 'void_type', 'function_type', 'record_type'];
const MODIFIER =
  /^(?:static|late|external|factory|get|set|required|abstract|sealed|base|interface|mixin|extension|async|(?:const|final)_builtin)$/;
const HERITAGE = /^(?:superclass|interfaces|mixins|mixin_application(?:_class)?)$/;
const PARAMETER_LISTS = new Set(['formal_parameter_list', 'optional_formal_parameters']);

export function declaredTypes(node: RawNode, lower: Lowering): string[] {
  return typesIn(childrenOfType(node, ...TYPE_PARTS), lower);
}

export function lowerAnnotation(node: RawNode, lower: Lowering): CallNode {
  return calling(dottedName(childOfType(node, 'scoped_identifier') ?? node, lower), node, lower);
}

function declared(node: RawNode, lower: Lowering): Pick<DefinitionNode, 'annotations' | 'modifiers' | 'types'> {
  return {
    annotations: childrenOfType(node, 'annotation').map((annotation) => lowerAnnotation(annotation, lower)),
    modifiers: node.children.filter(({ type }) => MODIFIER.test(type)).map(lower.text),
    types: declaredTypes(node, lower),
  };
}

/** A parameter's `required` comes before it in the list, and its default after. */
function lowerParameters(list: RawNode | undefined, lower: Lowering): DefinitionNode[] {
  const parameters: DefinitionNode[] = [];
  let before = '';
  for (const child of list?.children ?? []) {
    const last = parameters.at(-1);
    if (PARAMETER_LISTS.has(child.type)) parameters.push(...lowerParameters(child, lower));
    else if (child.type === 'formal_parameter') {
      const holder = childOfType(child, 'constructor_param', 'super_formal_parameter') ?? child;
      const identifier = textOf(childrenOfType(holder, 'identifier').at(-1), lower);
      const parameter = definition(child, 'parameter', identifier, declared(child, lower));
      if (before === 'required') parameter.modifiers.push(before);
      parameters.push(parameter);
    } else if (child.isNamed && last) Object.assign(last, { value: lower.one(child), to: child.to });
    before = child.type;
  }
  return parameters;
}

export function lowerLambda(node: RawNode, lower: Lowering): SyntaxNode {
  return definition(node, 'function', '', {
    parameters: lowerParameters(field(node, 'parameters'), lower),
    body: functionBody(lastNamed(field(node, 'body')), lower) ?? [],
  });
}

/** `super(a)`, `this.named(a)` or `field = a`, after a constructor's colon. */
export function lowerInitializer(node: RawNode, lower: Lowering): SyntaxNode | SyntaxNode[] {
  const identifier = childOfType(node, 'identifier');
  if (node.type === 'field_initializer') {
    const target = member(node, name(node, 'this'), textOf(identifier, lower));
    return assign(node, target, required(node, lastNamed(node), lower));
  }
  if (!childOfType(node, 'arguments')) return lower.many(node.children);
  const self = required(node, firstNamed(node), lower);
  return calling(identifier ? member(node, self, lower.text(identifier)) : self, node, lower);
}

function lowerFunction(node: RawNode, signature: RawNode, lower: Lowering): DefinitionNode {
  const whole = {
    ...node,
    children: node.children.flatMap((child) => (child === signature ? child.children : [child])),
  };
  // After an `=` comes the constructor that a factory redirects to.
  const [head = [], target] = splitAt(whole.children, '=');
  const parts = declared({ ...node, children: head }, lower);
  const written = childOfType(node, 'function_body');
  let body = functionBody(lastNamed(written), lower);
  if (signature.type.includes('constructor')) {
    parts.modifiers.push('constructor');
    const redirect = target ? [exit(signature, 'return', dottedName({ ...signature, children: target }, lower))] : [];
    body = [...redirect, ...lower.many(childrenOfType(node, 'initializers', 'redirection')), ...(body ?? [])];
  }
  if (written?.children[0]?.type.startsWith('async')) parts.modifiers.push('async');
  const identifier = head.findLast(({ type }) => type === 'identifier' || type === 'binary_operator');
  const parameters = lowerParameters(childOfType(signature, 'formal_parameter_list'), lower);
  return definition(node, 'function', identifier ? lower.text(identifier) : 'operator', { ...parts, parameters, body });
}

export function lowerVariables(node: RawNode, declarators: readonly RawNode[], lower: Lowering): SyntaxNode[] {
  return declarators.map((declarator, position) => {
    const [identifier, value] = [childOfType(declarator, 'identifier') ?? declarator, following(declarator, '=')];
    const parts = declared(node, lower);
    const lines = { from: position === 0 ? node.from : declarator.from, to: declarator.to };
    return promoted(definition(lines, 'variable', lower.text(identifier), { ...parts, value: optional(value, lower) }));
  });
}

/** A function, constructor or run of variables, in a class or at the top of a file. */
export function lowerMember(node: RawNode, lower: Lowering): SyntaxNode[] {
  const signature = node.children.find(({ type }) => type.endsWith('_signature'));
  const list = node.children.find(({ type }) => /(?:declaration|identifier)_list$/.test(type));
  if (!signature && !list) return lower.many(node.children);
  // Only a syntax error leaves anything else here.
  const others = node.children.filter(({ type }) => /^chain$|_(?:statement|expression|literal)$/.test(type));
  const defined = signature
    ? [lowerFunction(node, signature, lower)]
    : lowerVariables(node, list?.children.filter(({ isNamed }) => isNamed) ?? [], lower);
  return [...defined, ...lower.many(others)];
}

function lowerEnumConstant(node: RawNode, enumName: string, lower: Lowering): SyntaxNode {
  const holder = childOfType(node, 'argument_part') ?? node;
  const value = childOfType(holder, 'arguments') && { ...calling(name(node, enumName), holder, lower), isNew: true };
  return definition(node, 'variable', fieldText(node, 'name', lower), { ...declared(node, lower), types: [], value });
}

/** The names of the bases, or their type arguments. */
function inHeritage(node: RawNode, type: 'type_identifier' | 'type_arguments', lower: Lowering): string[] {
  return node.children.flatMap((child, position) => {
    if (HERITAGE.test(child.type)) return inHeritage(child, type, lower);
    return child.type === type && node.children[position + 1]?.type !== '.' ? typesIn([child], lower) : [];
  });
}

export function lowerClass(node: RawNode, lower: Lowering): DefinitionNode {
  const identifier = textOf(childOfType(childOfType(node, 'mixin_application_class') ?? node, 'identifier'), lower);
  const members = childrenOfType(node, 'class_body', 'extension_body', 'enum_body', 'ERROR')
    .flatMap(({ children }) => children)
    .flatMap((one) => (one.type === 'enum_constant' ? lowerEnumConstant(one, identifier, lower) : lower.many([one])));
  const type = definition(node, node.type === 'enum_declaration' ? 'enum' : 'class', identifier, {
    ...declared(node, lower),
    bases: inHeritage(node, 'type_identifier', lower),
    types: inHeritage(node, 'type_arguments', lower),
    body: members,
  });
  if (node.type !== 'extension_declaration') return type;
  const [receiver = ''] = type.bases;
  const body = members.map((one) =>
    one.kind === 'definition' && !one.modifiers.includes('static') ? { ...one, receiver } : one,
  );
  return { ...type, name: type.name || receiver, bases: [], body };
}
