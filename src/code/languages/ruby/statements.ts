import type { SyntaxNode } from '../../syntax.ts';
import { type Arm, allOf, catching, elementOf, equalTo, switching, tuple, unary } from '../common/builders.ts';
import { eachOf, firstNamed, optional, part } from '../common/parts.ts';
import { assigning, type Bind, declaring, distributed } from '../common/targets.ts';
import type { Lowering } from '../language.ts';
import { branch, exit, group, operation } from '../nodes.ts';
import { childOfType, childrenOfType, field, fields, type RawNode } from '../raw-node.ts';
import { constantsIn } from './definitions.ts';

/** `if`, `unless`, `elsif` or a ternary, before or after what it guards. */
export function lowerIf(node: RawNode, lower: Lowering): SyntaxNode {
  const condition = part(node, 'condition', lower);
  const test = node.type.startsWith('unless') ? unary(condition, '!', condition) : condition;
  const whenTrue = lower.many([field(node, 'consequence') ?? field(node, 'body')]);
  return branch(node, test, whenTrue, lower.many([field(node, 'alternative')]));
}

/** An instance, class or global variable outlives the method, so it is assigned to and not declared. */
export function lowerAssignment(node: RawNode, lower: Lowering): SyntaxNode[] {
  const left = field(node, 'left');
  const bind: Bind = left && /[@$]/.test(lower.text(left)) ? assigning : declaring;
  return distributed(node, part(node, 'left', lower), optional(field(node, 'right'), lower), bind);
}

export function lowerFor(node: RawNode, lower: Lowering): SyntaxNode {
  const value = elementOf(part(node, 'value', lower));
  const variables = distributed({ from: node.from, to: value.to }, part(node, 'pattern', lower), value, declaring);
  return group(node, [...variables, ...lower.many([field(node, 'body')])]);
}

export function lowerReturn(node: RawNode, lower: Lowering): SyntaxNode {
  const values = eachOf(firstNamed(node)?.children ?? [], lower);
  return exit(node, 'return', values.length > 0 ? tuple(node, values) : undefined);
}

function caseTest(subject: () => SyntaxNode, value: SyntaxNode): SyntaxNode {
  if (value.kind === 'operation' && value.operator.startsWith('..')) return operation(value, 'in', [subject(), value]);
  const isClass = (value.kind === 'name' || value.kind === 'member') && /^[A-Z].*[a-z]/.test(value.name);
  return isClass ? operation(value, 'is', [subject(), value]) : equalTo(subject, value);
}

function armOf(node: RawNode, hasSubject: boolean, lower: Lowering): Arm {
  const values = eachOf(fields(node, 'pattern'), lower);
  const guard = field(node, 'guard');
  const conditions = lower.many([guard]).map((one) => (guard?.type === 'unless_guard' ? unary(one, '!', one) : one));
  function tests(subject: () => SyntaxNode): SyntaxNode[] {
    const selecting = values.map((value) => (hasSubject ? caseTest(subject, value) : value));
    return guard ? allOf([...selecting, ...conditions]) : selecting;
  }
  return {
    from: node.from,
    to: node.to,
    tests,
    body: lower.many(node.type === 'else' ? [node] : fields(node, 'body')),
  };
}

export function lowerCase(node: RawNode, lower: Lowering): SyntaxNode {
  const subject = optional(field(node, 'value'), lower);
  const arms = childrenOfType(node, 'when', 'in_clause', 'else').map((arm) => armOf(arm, subject !== undefined, lower));
  return switching(node, subject, arms);
}

export function lowerRescue(node: RawNode, lower: Lowering): SyntaxNode {
  const caught = eachOf(childOfType(node, 'exceptions')?.children ?? [], lower);
  const computed = caught.filter((one) => constantsIn([one]).length === 0);
  return catching(node, constantsIn(caught), [...computed, ...lower.many([field(node, 'body')])]);
}

export function lowerRescueModifier(node: RawNode, lower: Lowering): SyntaxNode {
  const handler = part(node, 'handler', lower);
  return group(node, [part(node, 'body', lower), catching(handler, [], [handler])]);
}
