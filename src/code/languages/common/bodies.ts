/** Bodies in the languages where a block is an expression and a case can take a value apart. */
import type { LineRange } from '../../../base/span.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { exit } from '../nodes.ts';
import { type Arm, allOf } from './builders.ts';

const STATEMENTS = new Set(['exit', 'assign', 'group', 'import', 'catch']);

function isValue([node, ...others]: SyntaxNode[]): boolean {
  if (!node || others.length > 0 || STATEMENTS.has(node.kind)) return false;
  if (node.kind === 'definition') return node.name === '';
  return node.kind !== 'branch' || (isValue(node.whenTrue) && isValue(node.whenFalse));
}

/** The statements, or the return of a lone expression. */
export function returningLone(statements: SyntaxNode[]): SyntaxNode[] {
  return isValue(statements) ? statements.map((value) => exit(value, 'return', value)) : statements;
}

/** What a pattern asks of a value, all of which must hold, and the variables that it binds. */
export interface Match {
  tests: SyntaxNode[];
  variables: SyntaxNode[];
}

export function emptyMatch(): Match {
  return { tests: [], variables: [] };
}

/** An arm whose body opens with the variables that its pattern binds. */
export function matchingArm(
  { from, to }: LineRange,
  statements: SyntaxNode[],
  match: (subject: () => SyntaxNode) => Match,
): Arm {
  const arm: Arm = {
    from,
    to,
    body: statements,
    tests(subject) {
      const { tests, variables } = match(subject);
      arm.body = [...variables, ...statements];
      return allOf(tests);
    },
  };
  return arm;
}
