/** Rules for the node types that the TypeScript, JavaScript, Python, Java, C# and Go grammars name and shape alike. */
import type { SyntaxNode } from '../../syntax.ts';
import type { Lowering, Rule } from '../language.ts';
import { branch, call, exit, group, name, number, operation, resolveEscapes, text } from '../nodes.ts';
import { field, type RawNode } from '../raw-node.ts';
import { assign, collection, flag, unary } from './builders.ts';
import { eachOf, firstNamed, lastNamed, optional, part, required, statementsOf } from './parts.ts';

const OPERATORS = new Map([
  ['===', '=='],
  ['!==', '!='],
  ['instanceof', 'is'],
  ['and', '&&'],
  ['or', '||'],
  ['not', '!'],
]);

function operatorOf(node: RawNode): string {
  const written = node.children.find((child) => !child.isNamed)?.type ?? '';
  return OPERATORS.get(written) ?? written;
}

export function lowerNothing(): SyntaxNode[] {
  return [];
}

export function lowerName(node: RawNode, lower: Lowering): SyntaxNode {
  return name(node, lower.text(node));
}

export function lowerNumber(node: RawNode, lower: Lowering): SyntaxNode {
  return number(node, lower.text(node));
}

export function lowerNull(node: RawNode): SyntaxNode {
  return flag(node, null);
}

/** A string with one quote mark at each end and no interpolation. */
export function lowerQuoted(node: RawNode, lower: Lowering): SyntaxNode {
  return text(node, resolveEscapes(lower.text(node).slice(1, -1)));
}

export function lowerGroup(node: RawNode, lower: Lowering): SyntaxNode {
  return group(
    node,
    node.children.flatMap((child) => statementsOf(child, lower)),
  );
}

export function lowerList(node: RawNode, lower: Lowering): SyntaxNode {
  return collection(node, 'list', eachOf(node.children, lower));
}

export function lowerRecord(node: RawNode, lower: Lowering): SyntaxNode {
  return collection(node, 'record', lower.many(node.children));
}

export function lowerFirst(node: RawNode, lower: Lowering): SyntaxNode {
  return required(node, firstNamed(node), lower);
}

export function lowerLast(node: RawNode, lower: Lowering): SyntaxNode {
  return required(node, lastNamed(node), lower);
}

export function lowerBinary(node: RawNode, lower: Lowering): SyntaxNode {
  return operation(node, operatorOf(node), [part(node, 'left', lower), part(node, 'right', lower)]);
}

export function lowerUnary(node: RawNode, lower: Lowering): SyntaxNode {
  return unary(node, operatorOf(node), lowerFirst(node, lower));
}

export function lowerAssignment(node: RawNode, lower: Lowering): SyntaxNode {
  return assign(node, part(node, 'left', lower), part(node, 'right', lower), operatorOf(node));
}

export function lowerBranch(node: RawNode, lower: Lowering): SyntaxNode {
  const alternative = field(node, 'alternative');
  const otherwise = alternative?.type === 'else_clause' ? firstNamed(alternative) : alternative;
  return branch(
    node,
    part(node, 'condition', lower),
    statementsOf(field(node, 'consequence'), lower),
    statementsOf(otherwise, lower),
  );
}

export function lowerThrow(node: RawNode, lower: Lowering): SyntaxNode {
  return exit(node, 'throw', optional(firstNamed(node), lower));
}

/**
 * The rule for a whole file, where the grammar takes some code for punctuation (true here),
 * or puts among the code what is not (false here).
 */
export function lowerFile(isCode: Readonly<Record<string, boolean>>): Rule {
  const corrections = new Map(Object.entries(isCode));
  function correct(node: RawNode): void {
    node.isNamed = corrections.get(node.type) ?? node.isNamed;
    for (const child of node.children) correct(child);
  }
  return (node, lower) => {
    correct(node);
    return lower.many(node.children);
  };
}

/** An `assert` statement, as a call. */
export function lowerAssert(node: RawNode, lower: Lowering): SyntaxNode {
  return call(node, name(node, 'assert'), eachOf(node.children, lower));
}

/** For the languages in which a leading zero makes a whole number octal. */
export function lowerInteger(node: RawNode, lower: Lowering): SyntaxNode {
  return number(node, lower.text(node).replace(/^0(?=[\d_])/, '0o'));
}

export const COMMON_RULES: Readonly<Record<string, Rule>> = {
  identifier: lowerName,
  this: lowerName,
  super: lowerName,
  true: (node) => flag(node, true),
  false: (node) => flag(node, false),
  binary_expression: lowerBinary,
  unary_expression: lowerUnary,
  update_expression: lowerUnary,
  assignment_expression: lowerAssignment,
  ternary_expression: lowerBranch,
  if_statement: lowerBranch,
  block: lowerGroup,
  for_statement: lowerGroup,
  while_statement: lowerGroup,
  do_statement: lowerGroup,
  try_statement: lowerGroup,
  finally_clause: lowerGroup,
  labeled_statement: (node, lower) => lower.many(node.children.slice(1)),
  break_statement: lowerNothing,
  continue_statement: lowerNothing,
  return_statement: (node, lower) => exit(node, 'return', optional(firstNamed(node), lower)),
  throw_statement: lowerThrow,
  type_arguments: lowerNothing,
  type_parameters: lowerNothing,
};
