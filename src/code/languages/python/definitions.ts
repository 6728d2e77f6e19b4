import { calledName, type DefinitionNode, type SyntaxNode } from '../../syntax.ts';
import { asCall, functionBody } from '../common/builders.ts';
import { fieldText, firstNamed, optional, statementsOf, textOf } from '../common/parts.ts';
import { qualifiedTypeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { call, definition, name } from '../nodes.ts';
import { childOfType, childrenOfType, field, namedChildren, type RawNode } from '../raw-node.ts';
import { hintOf } from './hints.ts';
import { assignOuterNames } from './outer-names.ts';

const ENUM_BASE = /^(?:Int|Str)?(?:Enum|Flag)$|^(?:Text|Integer)Choices$/;

function lowerParameter(node: RawNode, lower: Lowering): DefinitionNode {
  const identifier = textOf(field(node, 'name') ?? firstNamed(node) ?? node, lower).replace(/^\*+/, '');
  const value = optional(field(node, 'value'), lower);
  return definition(node, 'parameter', identifier, { ...hintOf(field(node, 'type'), lower), value });
}

export function lowerFunction(node: RawNode, lower: Lowering): DefinitionNode {
  const identifier = fieldText(node, 'name', lower);
  const parameters = (field(node, 'parameters')?.children ?? [])
    .filter((child) => child.isNamed && !child.type.endsWith('_separator'))
    .map((parameter) => lowerParameter(parameter, lower))
    .filter((parameter, position) => position > 0 || (parameter.name !== 'self' && parameter.name !== 'cls'));
  const modifiers = childOfType(node, 'async') ? ['async'] : [];
  if (identifier === '__init__') modifiers.push('constructor');
  const body = functionBody(field(node, 'body'), lower);
  assignOuterNames(field(node, 'body'), body ?? [], lower);
  return definition(node, 'function', identifier, {
    ...hintOf(field(node, 'return_type'), lower),
    modifiers,
    parameters,
    body,
  });
}

/** Python has no way to declare a method but to give it an empty body. */
function asDeclaration(node: SyntaxNode): SyntaxNode {
  return node.kind === 'definition' && node.role === 'function' && node.body?.length === 0
    ? { ...node, body: undefined }
    : node;
}

export function lowerClass(node: RawNode, lower: Lowering): DefinitionNode {
  const list = field(node, 'superclasses');
  const written = list ? namedChildren(list) : [];
  const parents = written.filter(({ type }) => type !== 'keyword_argument' && type !== 'dictionary_splat');
  const hints = parents.map((parent) => hintOf(parent, lower));
  const bases = hints.flatMap(({ types }) => types.slice(0, 1));
  const args = [
    ...hints.flatMap(({ annotations }) => annotations),
    ...lower.many(written.filter((item) => !parents.includes(item))),
  ];
  const isProtocol = bases.includes('Protocol');
  const members = statementsOf(field(node, 'body'), lower).map((item) => (isProtocol ? asDeclaration(item) : item));
  return definition(
    node,
    bases.some((base) => ENUM_BASE.test(base)) ? 'enum' : 'class',
    fieldText(node, 'name', lower),
    {
      modifiers: isProtocol ? ['interface'] : [],
      bases,
      types: hints.flatMap(({ types }) => types.slice(1)),
      references: qualifiedTypeNames(parents, lower),
      body: list && args.length > 0 ? [call(list, name(list, 'super'), args), ...members] : members,
    },
  );
}

export function lowerDecorated(node: RawNode, lower: Lowering): SyntaxNode | SyntaxNode[] {
  const decorators = childrenOfType(node, 'decorator').map((decorator) => asCall(lower.one(decorator)));
  const [inner] = lower.many([field(node, 'definition')]);
  if (inner?.kind !== 'definition') return decorators;
  const decorated = { ...inner, from: node.from, annotations: [...decorators, ...inner.annotations] };
  const names = decorators.map(calledName);
  if (names.includes('abstractmethod'))
    return asDeclaration({ ...decorated, modifiers: [...inner.modifiers, 'abstract'] });
  return names.includes('overload') ? asDeclaration(decorated) : decorated;
}
