import type { Span } from '../../../base/span.ts';
import type { Definition, Value } from '../../code-index.ts';
import type { Expression } from '../../expression.ts';

/** Undefined when the value is not known before the program runs. */
export type Evaluate = (expression: Expression, scope: Definition) => Value | undefined;

export type Call = Extract<Expression, { kind: 'call' }>;

export function through(name: string, span: Span, value: Value | undefined): Value | undefined {
  return value && { ...value, via: [{ name, span }, ...value.via] };
}

/** The value that all of several candidates have, if they have the same. */
export function agreed<Item>(items: readonly Item[], valueFor: (item: Item) => Value | undefined): Value | undefined {
  let first: Value | undefined;
  for (const item of items) {
    const one = valueFor(item);
    first ??= one;
    if (!one || one.value !== first?.value || one.unit !== first.unit) return undefined;
  }
  return first;
}

export function namedArgumentOf({ args }: Call, ...names: string[]): Expression | undefined {
  const pair = args.find((arg) => arg.kind === 'pair' && names.includes(arg.name));
  return pair?.kind === 'pair' ? pair.value : undefined;
}

/** The first argument of an annotation, or the one given under one of the names. */
export function annotatedWith(annotations: Expression[] | undefined, name: string): Expression | undefined {
  const call = annotations?.find((one) => one.kind === 'call' && one.path === name);
  return call?.kind === 'call' ? (namedArgumentOf(call, 'value', 'prefix') ?? call.args[0]) : undefined;
}
