import type { Span } from '../../base/span.ts';
import { parseMeasure } from '../../base/units.ts';
import type { CodeIndex, Definition, Value } from '../../code/code-index.ts';
import { type Expression, flatten, wordingOf } from '../../code/expression.ts';
import type { ComparisonFact, ConstraintFact } from '../../code/facts.ts';
import type { Placed } from '../places.ts';

export interface Limit extends Placed {
  value: number;
  unit?: Value['unit'];
  via: { name: string; span: Span }[];
  override?: string;
  /** A `boundary` is a comparison whose allowed side is not known. */
  role: 'max' | 'min' | 'boundary' | 'exact' | 'default';
  /** For a comparison or constraint: whether the number itself falls with the values below it or above it. */
  side?: 'below' | 'above';
  /** What it is called: the compared value, field, option or call. Its constants are in `via`. */
  name: string;
  /** Other words from the same statement. */
  beside: string;
  /** A `declaration` only holds the number; the others act on it. */
  use: 'comparison' | 'constraint' | 'option' | 'declaration';
  /** It is written as a product of the numbers by which times are converted, as in `3 * 24 * 60 * 60`. */
  isPeriod?: boolean;
  /** Its constants were multiplied or divided, so their names no longer give its unit. */
  isScaled?: boolean;
  /** The stems of `name` with its constants, and of the constants alone. */
  terms: { names: string[]; constants: string[] };
  comparison?: { subject: Expression };
  whenTrue?: ComparisonFact['whenTrue'];
  constraint?: ConstraintFact;
}

export type Draft = Omit<Limit, 'terms'>;
export type Known = Pick<Limit, 'value' | 'unit' | 'via' | 'override' | 'isPeriod' | 'isScaled'>;
export type Use = Pick<Limit, 'role' | 'name' | 'beside' | 'use'>;

const TIME_FACTORS = new Set([24, 60, 1000, 3600, 86_400]);
const MEASURING =
  /^(?:length|size|count|len|strlen|mb_strlen|RuneCountInString|trim|strip|value|get|abs|Number|int|float|parseInt|parseFloat|int64|getTime|doubleValue|intValue)$/i;
const MOVES_A_DATE = /(?:^|\.)(?:Date|DateTime(?:Immutable)?|strtotime|modify)$/;
const LENGTH_IN_PATTERN = /^\^(?:\(\?[=!][^)]*\))*(?:\.|\\[dwS]|\[[^\]]+\])\{(\d+)(,)?(\d+)?\}\$$/;
export const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z\d]+)+$/;

function isPeriod(expression: Expression): boolean {
  const factors = flatten(expression).filter((part) => part.kind === 'number' && TIME_FACTORS.has(part.value));
  return (
    expression.kind === 'operation' &&
    expression.operator === '*' &&
    factors.length > 1 &&
    factors.some((part) => part.kind === 'number' && part.value !== 1000)
  );
}

export function numberOf(expression: Expression, scope: Definition, index: CodeIndex): Known | undefined {
  const known = index.evaluate(expression, scope);
  if (typeof known?.value === 'number')
    return {
      ...known,
      value: known.value,
      isPeriod: isPeriod(expression) || known.unit === 'seconds',
      isScaled: expression.kind === 'operation' && /^[*/]$/.test(expression.operator),
    };
  if (typeof known?.value !== 'string') return undefined;
  if (/^\d+(?:\.\d+)?$/.test(known.value)) return { ...known, value: Number(known.value) };
  const measure = parseMeasure(known.value);
  return measure && { ...known, ...measure };
}

/** What is measured, as its last name: `title` and `length` in `review.title.trim().length`. */
export function nameOfSubject(subject: Expression): string {
  if (subject.kind !== 'name' && subject.kind !== 'call')
    return flatten(subject).slice(1, 3).map(nameOfSubject).join(' ');
  const names = subject.path.split('.');
  const last = names.findLastIndex((name) => !MEASURING.test(name));
  const inner = subject.of ?? (subject.kind === 'call' ? subject.args[0] : undefined);
  if (last < 0 || (inner && /^(?:utf8|Math|math)$/.test(names[last] ?? '')))
    return `${inner ? nameOfSubject(inner) : ''} ${subject.path}`;
  const key = subject.kind === 'call' && inner?.kind === 'text' ? inner.value : '';
  return `${key || names[last]} ${names.slice(last + 1).join(' ')}`;
}

/** The least and the most characters that a pattern lets through. */
export function lengthsIn(pattern: Expression, use: Omit<Draft, keyof Known | 'role'>, index: CodeIndex): Draft[] {
  const evaluated = index.evaluate(pattern, use.owner);
  const source = pattern.kind === 'pattern' ? pattern.source : String(evaluated?.value);
  const [, least, comma, most = comma ? undefined : least] = LENGTH_IN_PATTERN.exec(source) ?? [];
  const length = { ...use, via: evaluated?.via.map((step) => ({ ...step, name: '' })) ?? [] };
  return [
    ...(least ? [{ ...length, value: Number(least), role: 'min', side: 'above' } as const] : []),
    ...(most ? [{ ...length, value: Number(most), role: 'max', side: 'below' } as const] : []),
  ];
}

/** The numbers in a value that is only partly known, as in `now + TTL` or `size ?? 20`. */
export function numbersIn(expression: Expression, use: Use, at: Placed, index: CodeIndex): Draft[] {
  const known = numberOf(expression, at.owner, index);
  if (known) return [{ ...at, ...known, ...use }];
  const offset = expression.kind === 'call' && MOVES_A_DATE.test(expression.path) ? expression.args[0] : undefined;
  if (offset) {
    // JavaScript's dates count in milliseconds.
    const inSeconds = (one: Draft): Draft =>
      one.unit || one.via.length > 0 ? one : { ...one, value: one.value / 1000, unit: 'seconds' };
    return offset.kind === 'number' ? [] : numbersIn(offset, { ...use, use: 'option' }, at, index).map(inSeconds);
  }
  if (expression.kind !== 'operation') return [];
  const { operator, operands } = expression;
  const applied: Use = { ...use, use: 'option', beside: `${use.beside} ${wordingOf(expression)}` };
  if (operator === '??' || operator === '||') {
    return operands.slice(1).flatMap((one) => numbersIn(one, { ...applied, role: 'default' }, at, index));
  }
  const parts = operator === '?:' ? operands.slice(1) : /^[+*-]$/.test(operator) ? operands : [];
  const converts = (one: Expression): boolean =>
    operator === '*' && one.kind === 'number' && (TIME_FACTORS.has(one.value) || one.value === 1024);
  return parts.filter((one) => !converts(one)).flatMap((one) => numbersIn(one, applied, at, index));
}
