import type { SyntaxNode } from '../../syntax.ts';
import { type Arm, allOf, equalTo, switching } from '../common/builders.ts';
import { firstNamed, part, required, statementsOf } from '../common/parts.ts';
import type { Lowering } from '../language.ts';
import { operation } from '../nodes.ts';
import { childOfType, childrenOfType, field, namedChildren, type RawNode } from '../raw-node.ts';

function labelTests(label: RawNode, subject: () => SyntaxNode, lower: Lowering): SyntaxNode[] {
  const guard = childOfType(label, 'guard');
  const tests = namedChildren(label)
    .filter((item) => item !== guard)
    .map((item) =>
      item.type === 'pattern'
        ? operation(item, 'is', [subject(), required(item, firstNamed(firstNamed(item)), lower)])
        : equalTo(subject, lower.one(item)),
    );
  return guard ? allOf([...tests, lower.one(guard)]) : tests;
}

function armOf(node: RawNode, lower: Lowering): Arm {
  const labels = childrenOfType(node, 'switch_label');
  const statements = namedChildren(node).filter(({ type }) => type !== 'switch_label');
  // The grammar reads the `default` of `case null, default` as a name.
  const isDefault = labels.some((label) => label.children.some((item) => lower.text(item) === 'default'));
  return {
    from: node.from,
    to: node.to,
    body: statements.flatMap((statement) => statementsOf(statement, lower)),
    fallsThrough: statements.length === 0,
    tests: (subject) => (isDefault ? [] : labels.flatMap((label) => labelTests(label, subject, lower))),
  };
}

export function lowerSwitch(node: RawNode, lower: Lowering): SyntaxNode {
  const arms = namedChildren(field(node, 'body') ?? node).map((arm) => armOf(arm, lower));
  return switching(node, part(node, 'condition', lower), arms);
}

export function lowerInstanceOf(node: RawNode, lower: Lowering): SyntaxNode {
  const type = field(node, 'right') ?? firstNamed(field(node, 'pattern'));
  return operation(node, 'is', [part(node, 'left', lower), required(node, type, lower)]);
}
