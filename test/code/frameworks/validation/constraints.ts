import { expect, it } from 'vitest';
import { factsOf } from '../../../support/code.ts';

function spelled(value) {
  if (value.kind === 'list') return `[${value.items.map(spelled)}]`;
  if (value.kind === 'operation') return value.operands.map(spelled).join(value.operator);
  return value.kind === 'text' ? `'${value.value}'` : String(value.value ?? value.path ?? `/${value.source}/`);
}

function described({ field, rule, isExclusive, measure, value, message }) {
  const words = [
    field,
    rule,
    isExclusive && 'exclusive',
    measure,
    value && spelled(value),
    message && `(${spelled(message)})`,
  ];
  return words.filter(Boolean).join(' ');
}

export async function constraintsOf(path, source) {
  return (await factsOf(path, source)).details.constraints;
}

/** One test for each row of a fragment and all the constraints that it states. `around` makes a whole file of it. */
export function states(path, around, rows) {
  it.each(rows)('%s', async (fragment, ...expected) => {
    expect((await constraintsOf(path, around(fragment))).map(described)).toEqual(expected);
  });
}
