import type { Value } from '../code-index.ts';

const ARITHMETIC: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '<<': (a, b) => a * 2 ** b,
  '**': (a, b) => a ** b,
};

function combined(value: Value['value'], operands: Value[]): Value {
  return {
    value,
    unit: operands.find(({ unit }) => unit)?.unit,
    via: operands.flatMap(({ via }) => via),
    override: operands.find(({ override }) => override)?.override,
  };
}

/** The result of an operator on known values. */
export function fold(operator: string, operands: Value[]): Value | undefined {
  const [a, b] = operands.map(({ value }) => value);
  if (operator === 'template' || (operator === '+' && operands.some(({ value }) => typeof value === 'string'))) {
    return combined(operands.map(({ value }) => String(value)).join(''), operands);
  }
  if (operands.length === 1) {
    if (operator === '!' && typeof a === 'boolean') return combined(!a, operands);
    return typeof a === 'number' && /^[+-]$/.test(operator) ? combined(operator === '-' ? -a : a, operands) : undefined;
  }
  const apply = Object.hasOwn(ARITHMETIC, operator) ? ARITHMETIC[operator] : undefined;
  if (!apply || typeof a !== 'number' || typeof b !== 'number') return undefined;
  const withUnits = operands.filter(({ unit }) => unit).length;
  const mixesUnits = /^[+-]$/.test(operator) ? withUnits === 1 : withUnits === 2;
  const result = apply(a, b);
  return mixesUnits || !Number.isFinite(result) ? undefined : combined(result, operands);
}
