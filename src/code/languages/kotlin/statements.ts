import type { SyntaxNode } from '../../syntax.ts';
import { type Arm, catching, elementOf, equalTo, joined, switching } from '../common/builders.ts';
import { lastNamed, part, required, statementsOf, textOf } from '../common/parts.ts';
import { binary } from '../common/precedence.ts';
import { after } from '../common/tokens.ts';
import { testedType, textAcross, typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { branch, group, name } from '../nodes.ts';
import { childOfType, childrenOfType, fields, type RawNode } from '../raw-node.ts';
import { declare } from './properties.ts';

function statementsIn(nodes: readonly RawNode[], lower: Lowering): SyntaxNode[] {
  return nodes.flatMap((node) => statementsOf(node, lower));
}

export function lowerIf(node: RawNode, lower: Lowering): SyntaxNode {
  const otherwise = after(node, 'else');
  const then = after(node, ')').filter((child) => !otherwise.includes(child));
  return branch(node, part(node, 'condition', lower), statementsIn(then, lower), statementsIn(otherwise, lower));
}

export function lowerFor(node: RawNode, lower: Lowering): SyntaxNode {
  const value = elementOf(required(node, after(node, 'in')[0], lower));
  return group(node, [...declare(node, value, lower), ...statementsIn(after(node, ')'), lower)]);
}

function testOf(condition: RawNode, subject: () => SyntaxNode, lower: Lowering): SyntaxNode {
  const [operator, operand] = condition.children;
  if (condition.type !== 'type_test' && condition.type !== 'range_test') return equalTo(subject, lower.one(condition));
  const right =
    condition.type === 'type_test' ? testedType(operand ?? condition, lower) : required(condition, operand, lower);
  return binary(condition, textOf(operator, lower), subject(), right);
}

function armOf(node: RawNode, hasSubject: boolean, lower: Lowering): Arm {
  const conditions = fields(node, 'condition');
  const [first, second] = conditions;
  // The patch turns the `if` of a guard into a comma.
  const guard =
    first?.type === 'type_test' && /^!?is [\w.]+ if /.test(textAcross(first, second, lower)) ? second : undefined;
  function tests(subject: () => SyntaxNode): SyntaxNode[] {
    if (first && guard) return [joined(node, '&&', [testOf(first, subject, lower), lower.one(guard)])];
    return conditions.map((condition) => (hasSubject ? testOf(condition, subject, lower) : lower.one(condition)));
  }
  return { from: node.from, to: node.to, tests, body: statementsIn(after(node, '->'), lower) };
}

export function lowerWhen(node: RawNode, lower: Lowering): SyntaxNode {
  const written = childOfType(node, 'when_subject');
  const value = written && required(written, lastNamed(written), lower);
  const [variable] = written && childOfType(written, 'val') ? declare(written, value, lower) : [];
  const subject = variable?.kind === 'definition' ? name(variable, variable.name) : value;
  const arms = childrenOfType(node, 'when_entry').map((entry) => armOf(entry, subject !== undefined, lower));
  const lowered = switching(node, subject, arms);
  return variable ? group(node, [variable, lowered]) : lowered;
}

export function lowerCatch(node: RawNode, lower: Lowering): SyntaxNode {
  return catching(node, typesIn([after(node, ':')[0]], lower), statementsOf(lastNamed(node), lower));
}
