import type { Value } from '../../code-index.ts';

const ARITHMETIC: ReadonlyMap<string, (a: number, b: number) => number> = new Map([
  ['+', (a, b) => a + b],
  ['-', (a, b) => a - b],
  ['*', (a, b) => a * b],
  ['/', (a, b) => a / b],
  ['<<', (a, b) => a * 2 ** b],
  ['**', (a, b) => a ** b],
]);
/** Elsewhere `7 / 2` may be 3, and the facts do not tell it from `7.0 / 2`. */
const DIVIDES_EXACTLY = /^(?:javascript|dart|php)$/;

function combined(value: Value['value'], operands: Value[]): Value {
  return {
    value,
    unit: operands.find(({ unit }) => unit)?.unit,
    via: operands.flatMap(({ via }) => via),
    override: operands.find(({ override }) => override)?.override,
  };
}

/** Whether the result has the one unit that the operands have, if they have any. */
function keepsUnit(operator: string, { unit: left }: Value, { unit: right }: Value): boolean {
  if (operator === '+' || operator === '-') return left === right;
  if (operator === '*') return !left || !right;
  return !right && (!left || operator === '/');
}

function arithmetic(operator: string, left: Value, right: Value, family: string): Value | undefined {
  const [a, b] = [left.value, right.value];
  if (typeof a !== 'number' || typeof b !== 'number' || !keepsUnit(operator, left, right)) return undefined;
  const result = ARITHMETIC.get(operator)?.(a, b);
  if (result === undefined || !Number.isFinite(result)) return undefined;
  if (Number.isInteger(result)) return combined(result || 0, [left, right]);
  const mayTruncate = operator === '/' && Number.isInteger(a) && Number.isInteger(b) && !DIVIDES_EXACTLY.test(family);
  // 0.1 * 3 is meant as 0.3.
  return mayTruncate ? undefined : combined(Number(result.toPrecision(15)), [left, right]);
}

/** The result of an operator on known values, in a family of languages. */
export function fold(operator: string, operands: Value[], family: string): Value | undefined {
  const [left, right, third] = operands;
  if (
    operator === 'template' ||
    (operator === '+' && right && operands.some(({ value }) => typeof value === 'string'))
  ) {
    const isPlain = operands.every(({ unit, value }) => !unit && value !== null);
    return isPlain ? combined(operands.map(({ value }) => String(value)).join(''), operands) : undefined;
  }
  if (!left || third) return undefined;
  if (right) return arithmetic(operator, left, right, family);
  if (operator === '!' && typeof left.value === 'boolean') return combined(!left.value, operands);
  if (typeof left.value !== 'number' || (operator !== '-' && operator !== '+')) return undefined;
  return combined(operator === '-' ? 0 - left.value : left.value, operands);
}
