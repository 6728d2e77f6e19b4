import type { SyntaxNode } from '../../syntax.ts';
import { type Arm, equalTo, switching } from '../common/builders.ts';
import { eachOf, optional } from '../common/parts.ts';
import { lowerBranch } from '../common/rules.ts';
import type { Lowering } from '../language.ts';
import { operation } from '../nodes.ts';
import { childOfType, childrenOfType, field, fields, namedChildren, type RawNode } from '../raw-node.ts';

/** The statement before the `;` stands before the branch. */
export function lowerIf(node: RawNode, lower: Lowering): SyntaxNode[] {
  return [...lower.many([field(node, 'initializer')]), lowerBranch(node, lower)];
}

function armOf(node: RawNode, hasSubject: boolean, lower: Lowering): Arm {
  const statements = childOfType(node, 'statement_list');
  const values = eachOf(field(node, 'value')?.children ?? [], lower);
  const types = eachOf(fields(node, 'type'), lower);
  return {
    from: node.from,
    to: node.to,
    body: lower.many([statements]),
    fallsThrough: statements?.children[0]?.type === 'fallthrough_statement' && namedChildren(statements).length === 1,
    tests: (subject) => [
      ...values.map((value) => (hasSubject ? equalTo(subject, value) : value)),
      ...types.map((type) => operation(type, 'is', [subject(), type])),
    ],
  };
}

export function lowerSwitch(node: RawNode, lower: Lowering): SyntaxNode[] {
  const subject = optional(field(node, 'value'), lower);
  const arms = childrenOfType(node, 'expression_case', 'type_case', 'default_case').map((arm) =>
    armOf(arm, subject !== undefined, lower),
  );
  return [...lower.many([field(node, 'initializer')]), switching(node, subject, arms)];
}
