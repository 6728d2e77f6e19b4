import { childrenOf, type DefinitionNode, type SyntaxNode } from '../../syntax.ts';
import { functionBody } from '../common/builders.ts';
import { fieldText } from '../common/parts.ts';
import { qualifiedTypeNames, typeNames } from '../common/type-names.ts';
import type { Lowering } from '../language.ts';
import { call, definition, name } from '../nodes.ts';
import { field, fields, namedChildren, type RawNode } from '../raw-node.ts';
import { exportOf, typed } from './types.ts';

function parametersIn(list: RawNode | undefined, lower: Lowering): DefinitionNode[] {
  return (list ? namedChildren(list) : []).flatMap((node) => {
    const names = fields(node, 'name').map(lower.text);
    const type = field(node, 'type');
    return (names.length > 0 ? names : ['_']).map((identifier, index) =>
      definition(node, 'parameter', identifier, index === 0 ? typed(type, lower) : { types: typeNames(type, lower) }),
    );
  });
}

/** The receiver's name becomes `this`. Where the body declares that name again, it stays a variable that opens the body. */
function withThis(body: SyntaxNode[], receiver: DefinitionNode): SyntaxNode[] {
  const nodes = [...body];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  if (nodes.some((node) => node.kind === 'definition' && node.name === receiver.name))
    return [{ ...receiver, role: 'variable', value: name(receiver, 'this') }, ...body];
  for (const node of nodes) if (node.kind === 'name' && node.name === receiver.name) node.name = 'this';
  return body;
}

export function lowerFunction(node: RawNode, lower: Lowering): SyntaxNode[] {
  const identifier = fieldText(node, 'name', lower);
  const [receiver] = parametersIn(field(node, 'receiver'), lower);
  const result = field(node, 'result');
  const statements = functionBody(field(node, 'body'), lower);
  const lowered = definition(node, 'function', identifier, {
    modifiers: exportOf(identifier),
    parameters: parametersIn(field(node, 'parameters'), lower),
    types: typeNames(result, lower),
    references: qualifiedTypeNames([result], lower),
    receiver: receiver?.types[0],
    body: statements && receiver && receiver.name !== '_' ? withThis(statements, receiver) : statements,
  });
  // The runtime calls `init` when it loads the package.
  const heading = { from: node.from, to: node.from };
  const runsOnLoad = identifier === 'init' && node.type === 'function_declaration';
  return runsOnLoad ? [lowered, call(heading, name(heading, identifier), [])] : [lowered];
}
