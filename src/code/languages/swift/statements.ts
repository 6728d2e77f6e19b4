import type { SyntaxNode } from '../../syntax.ts';
import { emptyMatch, type Match, matchingArm } from '../common/bodies.ts';
import { type Arm, allOf, catching, elementOf, flag, joined, switching, unary } from '../common/builders.ts';
import { optional, part } from '../common/parts.ts';
import { after, splitAt } from '../common/tokens.ts';
import { typesIn } from '../common/written.ts';
import type { Lowering } from '../language.ts';
import { branch, exit, group } from '../nodes.ts';
import { childOfType, childrenOfType, field, type RawNode } from '../raw-node.ts';
import { destructure, readConditions, readPattern } from './patterns.ts';

/** The variables that the conditions bind come first, then the branch. */
export function lowerConditional(node: RawNode, lower: Lowering): SyntaxNode[] {
  const [main = [], ...otherwise] = splitAt(node.children.slice(1), 'else');
  const [conditions = [], ...block] = splitAt(main, '{');
  const { tests, variables } = readConditions(conditions, lower);
  const [test = flag({ from: node.from, to: node.from }, true)] = allOf(tests);
  const [whenTrue, whenFalse] = [lower.many(block.flat()), lower.many(otherwise.flat())];
  if (node.type === 'while_statement') return [group(node, [...variables, test, ...whenTrue])];
  if (node.type === 'guard_statement') return [...variables, branch(node, unary(test, '!', test), whenFalse)];
  return [...variables, branch(node, test, whenTrue, whenFalse)];
}

export function lowerFor(node: RawNode, lower: Lowering): SyntaxNode {
  const variables = destructure(field(node, 'item')?.children ?? [], elementOf(part(node, 'collection', lower)), lower);
  const filter = optional(childOfType(node, 'where_clause'), lower);
  const body = lower.many(childrenOfType(node, 'statements', 'ERROR'));
  return group(node, [...variables, ...(filter ? [branch(node, filter, body)] : body)]);
}

function matchEntry(node: RawNode, subject: () => SyntaxNode, lower: Lowering): Match {
  const variables: SyntaxNode[] = [];
  const alternatives = childrenOfType(node, 'switch_pattern').flatMap(({ children }) => {
    const match = { ...emptyMatch(), variables };
    readPattern(children, subject, { match, binds: false, lower });
    return allOf(match.tests);
  });
  const [guard = []] = splitAt(after(node, 'where_keyword'), ':', ',');
  const at = { from: node.from, to: alternatives.at(-1)?.to ?? node.from };
  return {
    tests: [...(alternatives.length > 0 ? [joined(at, '||', alternatives)] : []), ...lower.many(guard)],
    variables,
  };
}

function armOf(node: RawNode, lower: Lowering): Arm {
  const body = lower.many(childrenOfType(node, 'statements', 'ERROR'));
  const arm = matchingArm(node, body, (subject) => matchEntry(node, subject, lower));
  const statements = childOfType(node, 'statements');
  arm.fallsThrough = statements !== undefined && lower.text(statements).trim() === 'fallthrough';
  return arm;
}

export function lowerSwitch(node: RawNode, lower: Lowering): SyntaxNode[] {
  const arms = childrenOfType(node, 'switch_entry').map((entry) => armOf(entry, lower));
  return [switching(node, part(node, 'expr', lower), arms), ...lower.many(childrenOfType(node, 'ERROR'))];
}

export function lowerCatch(node: RawNode, lower: Lowering): SyntaxNode {
  const pattern = field(node, 'error');
  const match = emptyMatch();
  readPattern(pattern?.children ?? [], () => group(pattern ?? node, []), { match, binds: false, lower });
  const types = typesIn([pattern && childOfType(pattern, 'user_type')], lower);
  // The case in `catch Failure.timeout` is a use of that case.
  const cases = match.tests.flatMap((test) =>
    test.kind === 'operation' && test.operator !== 'is' ? test.operands.slice(1) : [],
  );
  const statements = lower.many(childrenOfType(node, 'where_clause', 'statements', 'ERROR'));
  return catching(node, types, [...cases, ...match.variables, ...statements]);
}

export function lowerTransfer(node: RawNode, lower: Lowering): SyntaxNode | SyntaxNode[] {
  const [keyword, value] = node.children;
  if (keyword?.type === 'throw_keyword') return exit(node, 'throw', optional(value, lower));
  return keyword?.type === 'return' || keyword?.type === 'yield' ? exit(node, 'return', optional(value, lower)) : [];
}
