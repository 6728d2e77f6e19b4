/**
 * The Dart, Kotlin and Swift grammars nest operators wrongly: they read `a < b && c` as `a < (b && c)`, and `!a.b` as
 * `(!a).b`. So an expression is taken apart into its run of operands and operators, and put together again here.
 */
import type { LineRange } from '../../../base/span.ts';
import type { SyntaxNode } from '../../syntax.ts';
import type { Lowering, Rule } from '../language.ts';
import { group, operation } from '../nodes.ts';
import type { RawNode } from '../raw-node.ts';
import { assign, unary } from './builders.ts';

export type Join = (at: LineRange, left: SyntaxNode, right: SyntaxNode) => SyntaxNode;

/** Takes the pieces of an expression in the order that they are written. */
export interface Run {
  prefix(at: LineRange, operator: string): void;
  operand(node: SyntaxNode): void;
  /** A member access, call or index, which applies to the last operand alone. */
  suffix(apply: (operand: SyntaxNode) => SyntaxNode): void;
  infix(operator: string, join?: Join): void;
  result(): SyntaxNode;
}

const ASSIGNMENT = /^(?:[-+*/%&|^]|<<|>>|\?\?)?=$/;
const SPELLINGS = new Map([
  ['===', '=='],
  ['!==', '!='],
  ['?:', '??'],
  ['...', '..'],
  ['until', '..<'],
  ['shl', '<<'],
]);

export function binary(at: LineRange, operator: string, left: SyntaxNode, right: SyntaxNode): SyntaxNode {
  if (ASSIGNMENT.test(operator)) return assign(at, left, right, operator);
  if (operator === '!in' || operator === '!is') return unary(at, '!', operation(at, operator.slice(1), [left, right]));
  return operation(at, SPELLINGS.get(operator) ?? operator, [left, right]);
}

export function spanning(first: LineRange, last: LineRange): LineRange {
  return { from: Math.min(first.from, last.from), to: Math.max(first.to, last.to) };
}

/** Each level lists its operators with spaces between, the loosest level first. `other` stands for any unlisted one. */
export function precedences(...levels: string[]): (operator: string) => number {
  const table = new Map(levels.flatMap((level, rank) => level.split(' ').map((one) => [one, rank + 1] as const)));
  return (operator) => (ASSIGNMENT.test(operator) ? 0 : (table.get(operator) ?? table.get('other') ?? 0));
}

export function createRun(at: LineRange, precedenceOf: (operator: string) => number): Run {
  const operands: SyntaxNode[] = [];
  const waiting: { precedence: number; join: Join }[] = [];
  const prefixes: { at: LineRange; operator: string }[] = [];
  let current: SyntaxNode | undefined;

  /** The last operand with every operator applied that binds at least so tightly. */
  function reduce(precedence: number): SyntaxNode {
    let right = current ?? group(at, []);
    current = undefined;
    for (let prefix = prefixes.pop(); prefix; prefix = prefixes.pop())
      right = unary(spanning(prefix.at, right), prefix.operator, right);
    for (let top = waiting.at(-1); top && top.precedence >= precedence; top = waiting.at(-1)) {
      const left = operands.pop() ?? group(at, []);
      right = top.join(spanning(left, right), left, right);
      waiting.pop();
    }
    return right;
  }

  return {
    prefix: (lines, operator) => prefixes.push({ at: lines, operator }),
    operand(node) {
      // Only a syntax error puts two operands side by side.
      current = current ? group(spanning(current, node), [current, node]) : node;
    },
    suffix(apply) {
      current = apply(current ?? group(at, []));
    },
    infix(operator, join = (lines, left, right) => binary(lines, operator, left, right)) {
      const precedence = precedenceOf(operator);
      const groupsRight = precedence === 0 || operator === '?';
      operands.push(reduce(groupsRight ? precedence + 1 : precedence));
      waiting.push({ precedence, join });
    },
    result: () => reduce(0),
  };
}

/** Gives one type of node's pieces to the run. */
export type Reader = (node: RawNode, run: Run, lower: Lowering) => void;

export interface ExpressionReading {
  /** A node of a type that has no reader is one operand. */
  read(node: RawNode | undefined, run: Run, lower: Lowering): void;
  rules: Record<string, Rule>;
}

export function readingWith(
  readers: ReadonlyMap<string, Reader>,
  precedenceOf: (operator: string) => number,
): ExpressionReading {
  function read(node: RawNode | undefined, run: Run, lower: Lowering): void {
    const reader = node && readers.get(node.type);
    if (reader) reader(node, run, lower);
    else if (node) run.operand(lower.one(node));
  }
  const rule: Rule = (node, lower) => {
    const run = createRun(node, precedenceOf);
    read(node, run, lower);
    return run.result();
  };
  return { read, rules: Object.fromEntries([...readers.keys()].map((type) => [type, rule])) };
}
