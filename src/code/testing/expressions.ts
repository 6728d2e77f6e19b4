/** Small questions about the expressions of test code. */
import { type Expression, partsOf } from '../expression.ts';

export type CallExpression = Extract<Expression, { kind: 'call' }>;

/** Outermost first. It does not enter functions. */
export function visitParts(expression: Expression, visit: (part: Expression) => void): void {
  somePart(expression, (part) => {
    visit(part);
    return false;
  });
}

export function somePart(expression: Expression, holds: (part: Expression) => boolean): boolean {
  if (holds(expression)) return true;
  if (expression.kind === 'text' || expression.kind === 'number') return false;
  // This is the rules' innermost loop, so a call's parts are not gathered into a list.
  if (expression.kind === 'call' && expression.of && somePart(expression.of, holds)) return true;
  for (const part of expression.kind === 'call' ? expression.args : partsOf(expression))
    if (somePart(part, holds)) return true;
  return false;
}

/** The dotted name of a chain, with `()` where it passes through a call: `expect().not.toBe`. */
export function chainOf(expression: Expression): string {
  if (expression.kind !== 'call' && expression.kind !== 'name') return '';
  const { of, path } = expression;
  if (!of) return path;
  const before = of.kind === 'call' ? `${chainOf(of)}()` : chainOf(of);
  return path ? `${before}.${path}` : before;
}

export function firstName(path: string): string {
  const end = path.search(/[.(]/);
  return end < 0 ? path : path.slice(0, end);
}

/** The variable that an expression reads or changes: `rows` in `rows[0].size`, and `this.rows` for a field. */
export function variableOf(expression: Expression): string | undefined {
  if (expression.kind === 'operation')
    return expression.operator === '[]' && expression.operands[0] ? variableOf(expression.operands[0]) : undefined;
  if (expression.kind !== 'name' && expression.kind !== 'call') return undefined;
  if (expression.of) return variableOf(expression.of);
  return expression.path.startsWith('this.')
    ? `this.${firstName(expression.path.slice(5))}`
    : firstName(expression.path);
}

export function positional(args: readonly Expression[]): Expression[] {
  return args.filter(({ kind }) => kind !== 'pair');
}

/** The value of a named argument, looking into an options object too. */
export function option(args: readonly Expression[], ...names: string[]): Expression | undefined {
  for (const arg of args)
    for (const item of arg.kind === 'record' ? arg.items : [arg])
      if (item.kind === 'pair' && names.includes(item.name)) return item.value;
  return undefined;
}

export function isZero(expression: Expression | undefined): boolean {
  return expression?.kind === 'number' && expression.value === 0;
}

/** A string as it reads once put together, with `{}` for each part that is not written out. */
export function spelled(expression: Expression): string {
  if (expression.kind === 'text') return expression.value;
  const isJoined = expression.kind === 'operation' && ['template', '+'].includes(expression.operator);
  return isJoined ? expression.operands.map(spelled).join('') : '{}';
}

/** The positions of the functions that are written in it. */
export function functionsIn(expression: Expression): number[] {
  const positions: number[] = [];
  visitParts(expression, (part) => {
    if (part.kind === 'function') positions.push(part.definition);
  });
  return positions;
}
