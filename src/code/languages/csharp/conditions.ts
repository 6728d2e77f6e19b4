import type { SyntaxNode } from '../../syntax.ts';
import { type Arm, allOf, equalTo, joined, switching } from '../common/builders.ts';
import { part, repeater, statementsOf } from '../common/parts.ts';
import { lowerFirst } from '../common/rules.ts';
import type { Lowering } from '../language.ts';
import { branch, member, operation } from '../nodes.ts';
import { childOfType, childrenOfType, field, namedChildren, type RawNode } from '../raw-node.ts';

type Subject = () => SyntaxNode;

function typeTest(pattern: RawNode, subject: Subject, lower: Lowering): SyntaxNode[] {
  const type = field(pattern, 'type');
  return type && type.type !== 'implicit_type' ? [operation(pattern, 'is', [subject(), lower.one(type)])] : [];
}

/** `{ Name.Length: > 3 }` tests a member of the subject, and `(1, 2)` its items. */
function subpatternTests(node: RawNode, subject: Subject, lower: Lowering): SyntaxNode[] {
  const [pattern, label] = namedChildren(node).reverse();
  const names = label ? lower.text(label).split('.') : [];
  const inner = () =>
    label
      ? names.reduce((object, next) => member(label, object, next.trim()), subject())
      : operation(node, '[]', [subject()]);
  return pattern ? testsOf(pattern, inner, lower) : [];
}

function negation(at: RawNode, test: SyntaxNode): SyntaxNode {
  return test.kind === 'operation' && test.operator === '==' ? { ...test, operator: '!=' } : operation(at, '!', [test]);
}

/** What the subject must pass to match: nothing for a pattern that matches anything. */
function testsOf(pattern: RawNode, subject: Subject, lower: Lowering): SyntaxNode[] {
  const items = namedChildren(pattern).filter((item) => item.field !== 'name' && item.field !== 'type');
  const within = (inner: Subject) => items.flatMap((item) => testsOf(item, inner, lower));
  switch (pattern.type) {
    case 'discard':
    case 'var_pattern':
    case 'parenthesized_variable_designation':
      return [];
    case 'relational_pattern':
      return [operation(pattern, pattern.children[0]?.type ?? '', [subject(), lowerFirst(pattern, lower)])];
    case 'or_pattern':
      return [
        joined(
          pattern,
          '||',
          items.map((item) => testOf(item, subject, lower)),
        ),
      ];
    case 'negated_pattern':
      return items.map((item) => negation(pattern, testOf(item, subject, lower)));
    case 'subpattern':
      return subpatternTests(pattern, subject, lower);
    case 'list_pattern':
      return within(() => operation(pattern, '[]', [subject()]));
    case 'constant_pattern':
      return [equalTo(subject, lower.one(pattern))];
    default:
      if (!/_pattern(?:_clause)?$/.test(pattern.type)) return [equalTo(subject, lower.one(pattern))];
      return [...typeTest(pattern, subject, lower), ...within(subject)];
  }
}

/** A pattern with no test of its own, such as `{ }`, still asks that there be a value. */
function testOf(pattern: RawNode, subject: Subject, lower: Lowering): SyntaxNode {
  return allOf(testsOf(pattern, subject, lower))[0] ?? subject();
}

export function lowerIsPattern(node: RawNode, lower: Lowering): SyntaxNode {
  const pattern = field(node, 'pattern');
  const subject = repeater(part(node, 'expression', lower));
  return pattern ? testOf(pattern, subject, lower) : subject();
}

/** An arm of a statement or of an expression: a label, then `:` or `=>`, then its code. */
function armOf(node: RawNode, lower: Lowering): Arm {
  const split = node.children.findIndex(({ type }) => type === ':' || type === '=>');
  const label = node.children.slice(0, Math.max(split, 0)).filter((item) => item.isNamed);
  const statements = node.children.slice(split + 1).filter((item) => item.isNamed);
  return {
    from: node.from,
    to: node.to,
    body: statements.flatMap((statement) => statementsOf(statement, lower)),
    fallsThrough: statements.length === 0,
    tests: (subject) =>
      allOf(
        label.flatMap((item) => (item.type === 'when_clause' ? lower.many([item]) : testsOf(item, subject, lower))),
      ),
  };
}

export function lowerSwitch(node: RawNode, lower: Lowering): SyntaxNode {
  const arms = childrenOfType(childOfType(node, 'switch_body') ?? node, 'switch_section', 'switch_expression_arm');
  return switching(
    node,
    lowerFirst(node, lower),
    arms.map((arm) => armOf(arm, lower)),
  );
}

/** `#if DEBUG` is a branch like any other. */
export function lowerDirective(node: RawNode, lower: Lowering): SyntaxNode {
  const code = node.children.filter((child) => child.field !== 'condition' && child.field !== 'alternative');
  return branch(node, part(node, 'condition', lower), lower.many(code), lower.many([field(node, 'alternative')]));
}
