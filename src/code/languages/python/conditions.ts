import { LIMITS } from '../../../base/limits.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { type Arm, allOf, equalTo, joined, switching, tuple, unary } from '../common/builders.ts';
import { eachOf, firstNamed, part, repeater, required, statementsOf, textOf } from '../common/parts.ts';
import type { Lowering } from '../language.ts';
import { branch, member, operation } from '../nodes.ts';
import { childrenOfType, field, fields, namedChildren, type RawNode } from '../raw-node.ts';

const OPERATORS = new Map([
  ['is', '=='],
  ['is not', '!='],
  ['<>', '!='],
]);

/** `3 <= n <= 50` is `3 <= n && n <= 50`. */
export function lowerComparison(node: RawNode, lower: Lowering): SyntaxNode {
  const operands = eachOf(node.children, lower).map(repeater);
  const tests = fields(node, 'operators').map(({ type }, index) => {
    const pair = operands.slice(index, index + 2).map((operand) => operand());
    if (type === 'not in') return operation(node, '!', [operation(node, 'in', pair)]);
    return operation(node, OPERATORS.get(type) ?? type, pair);
  });
  return joined(node, '&&', tests);
}

export function lowerConditional(node: RawNode, lower: Lowering): SyntaxNode {
  const [whenTrue, test, ...whenFalse] = namedChildren(node);
  return branch(node, required(node, test, lower), lower.many([whenTrue]), lower.many(whenFalse));
}

/** Each `elif` nests in the one before, until that would be too deep to walk: then they stand side by side. */
export function lowerIf(node: RawNode, lower: Lowering): SyntaxNode[] {
  let rest: SyntaxNode[] = [];
  for (const [position, clause] of [...[node, ...fields(node, 'alternative')].entries()].reverse()) {
    const body = statementsOf(field(clause, 'consequence') ?? field(clause, 'body'), lower);
    const lines = { from: clause.from, to: node.to };
    if (clause.type === 'else_clause') rest = body;
    else if (position > LIMITS.syntaxDepth) rest.unshift(branch(clause, part(clause, 'condition', lower), body));
    else rest = [branch(lines, part(clause, 'condition', lower), body, rest)];
  }
  return rest;
}

/** What the subject must pass to match: nothing for `_` and for a name that only captures. */
function testsOf(pattern: RawNode, subject: () => SyntaxNode, lower: Lowering): SyntaxNode[] {
  const items = namedChildren(pattern);
  const within = (nodes: RawNode[], inner: () => SyntaxNode) =>
    nodes.flatMap((item) => {
      if (pattern.children[pattern.children.indexOf(item) - 1]?.type !== '-') return testsOf(item, inner, lower);
      return [equalTo(inner, unary(item, '-', lower.one(item)))];
    });
  const element = () => operation(pattern, '[]', [subject()]);
  switch (pattern.type) {
    case 'case_pattern':
    case 'as_pattern':
      return within(items.slice(0, 1), subject);
    case 'union_pattern':
      return [
        joined(
          pattern,
          '||',
          items.map((item) => joined(item, '&&', within([item], subject))),
        ),
      ];
    case 'class_pattern':
      return [
        operation(pattern, 'is', [subject(), required(pattern, items[0], lower)]),
        ...items
          .slice(1)
          .flatMap((item) => testsOf(item, firstNamed(item)?.type === 'keyword_pattern' ? subject : element, lower)),
      ];
    case 'keyword_pattern':
      return within(items.slice(1), () => member(pattern, subject(), textOf(items[0], lower)));
    case 'dict_pattern':
      return items.flatMap((item) =>
        item.field === 'key' ? [operation(item, 'in', [lower.one(item), subject()])] : testsOf(item, element, lower),
      );
    case 'tuple_pattern':
    case 'list_pattern':
      return within(items, element);
    case 'splat_pattern':
      return [];
    default:
      return pattern.type === 'dotted_name' && items.length === 1 ? [] : [equalTo(subject, lower.one(pattern))];
  }
}

function armOf(node: RawNode, lower: Lowering): Arm {
  const patterns = childrenOfType(node, 'case_pattern');
  return {
    from: node.from,
    to: node.to,
    body: statementsOf(field(node, 'consequence'), lower),
    tests(subject) {
      const inner = patterns.length > 1 ? () => operation(node, '[]', [subject()]) : subject;
      return allOf([
        ...patterns.flatMap((pattern) => testsOf(pattern, inner, lower)),
        ...lower.many([field(node, 'guard')]),
      ]);
    },
  };
}

export function lowerMatch(node: RawNode, lower: Lowering): SyntaxNode {
  const arms = childrenOfType(field(node, 'body') ?? node, 'case_clause').map((arm) => armOf(arm, lower));
  return switching(node, tuple(node, eachOf(fields(node, 'subject'), lower)), arms);
}
