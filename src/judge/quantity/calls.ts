import { contains } from '../../base/span.ts';
import { measureOf } from '../../base/units.ts';
import type { CodeIndex } from '../../code/code-index.ts';
import { type Expression, lastName, wordingOf } from '../../code/expression.ts';
import type { CallFact } from '../../code/facts.ts';
import { type Placed, spanAt } from '../places.ts';
import { type Draft, lengthsIn, nameOfSubject, numberOf, numbersIn, type Use, VARIABLE_NAME } from './numbers.ts';

const CAPS = /^(?:min|minOf|coerceAtMost|slice|substring|substr|take|limit|prefix|truncate)$/i;
const HASHES = /bcrypt\w*\.(?:hash|gen_?salt|GenerateFromPassword)|BCryptPasswordEncoder$/i;
const FLOORS = /^(?:max|maxOf|coerceAtLeast)$/i;
/** `options.get('days', 3)` and multer's `upload.array('photos', 5)` name their number. */
const KEYED_ROLES = new Map<string, Use['role']>([
  ['get', 'default'],
  ['array', 'max'],
]);
const RATE = /^(\d+) ?(?:\/|per) ?(\d+)? ?([a-z]+)$/;
const WAITS = /^(?:(?:window\.)?setTimeout|delay|Timer)$/;
const CANCELS = /(?:^|\.)(?:clearTimeout|cancel)$/;

/** Java's `code.matches("\\d{6}")` must match the whole text. */
function ofMatch({ path, args: [pattern] }: CallFact, at: Placed, index: CodeIndex): Draft[] {
  if (!/\w\.matches$/.test(path) || pattern?.kind !== 'text') return [];
  const subject: Expression = { kind: 'name', path: path.slice(0, -'.matches'.length) };
  const whole: Expression = { kind: 'text', value: pattern.value.replace(/^\^?/, '^').replace(/\$?$/, '$$') };
  const name = `${nameOfSubject(subject)} length`;
  return lengthsIn(whole, { ...at, name, beside: path, use: 'comparison', comparison: { subject } }, index);
}

function ofCall({ path, args, context = '' }: CallFact, at: Placed, index: CodeIndex): Draft[] {
  const name = lastName(path);
  const beside = `${context} ${path} ${args.map(wordingOf).join(' ')}`;
  const whole = args.length > 0 ? numberOf({ kind: 'call', path, args }, at.owner, index) : undefined;
  if (whole)
    return whole.unit
      ? [{ ...at, ...whole, role: 'exact', name: context.split(' ').at(-1) ?? '', beside, use: 'option' }]
      : [];
  // `readSetting('TOKEN_MINUTES', 15)` names its number, and gives it as a default.
  const [variable, fallback] = args.slice(-2);
  if (variable?.kind === 'text' && fallback && VARIABLE_NAME.test(variable.value)) {
    return numbersIn(fallback, { role: 'default', name: variable.value, beside, use: 'option' }, at, index).map(
      (one) => ({ ...one, override: variable.value, via: [{ name: variable.value, span: spanAt(at) }] }),
    );
  }
  const keyedRole = args.length === 2 ? KEYED_ROLES.get(name) : undefined;
  if (keyedRole && variable?.kind === 'text' && fallback)
    return numbersIn(fallback, { role: keyedRole, name: variable.value, beside, use: 'option' }, at, index);
  const clamped = [
    ...args.filter((arg) => !numberOf(arg, at.owner, index)),
    { kind: 'name', path: path.replace(/\.?\w+$/, '') } as const,
  ];
  return args.flatMap((arg, position) => {
    const isClamp = /^(?:clamp|coerceIn)$/i.test(name);
    const isLast = position === args.length - 1;
    const role =
      (isClamp || CAPS.test(name)) && (isLast || /^min/i.test(name))
        ? 'max'
        : isClamp || FLOORS.test(name)
          ? 'min'
          : 'exact';
    const called =
      role === 'exact'
        ? HASHES.test(path)
          ? 'salt rounds cost factor'
          : name
        : `${clamped[0] ? nameOfSubject(clamped[0]) : ''} ${/^limit$/i.test(name) ? name : ''}`;
    return numbersIn(arg, { role, name: called, beside, use: 'option' }, at, index);
  });
}

/** A wait that each new call cancels is a debounce, whatever it is called. */
function ofDebounce(call: CallFact, at: Placed, index: CodeIndex): Draft[] {
  if (!WAITS.test(call.path)) return [];
  const { fact } = at.owner.fact.name ? at.owner : (at.owner.parent ?? at.owner);
  const isCancelled = at.owner.file.details().calls.some((one) => CANCELS.test(one.path) && contains(fact, one));
  const use: Use = { role: 'exact', name: 'debounce', beside: call.path, use: 'option' };
  return isCancelled ? call.args.flatMap((arg) => numbersIn(arg, use, at, index)) : [];
}

/** slowapi and Flask-Limiter take a rate as one text, such as `5/minute` or `100 per 15 minutes`. */
function ofRate({ path, args: [rate] }: Pick<CallFact, 'path' | 'args'>, at: Placed, index: CodeIndex): Draft[] {
  const known = /limiter\.limit$/i.test(path) && rate ? index.evaluate(rate, at.owner) : undefined;
  const [, count, many = '1', unit = ''] = RATE.exec(String(known?.value)) ?? [];
  const period = measureOf(Number(many), unit);
  if (!known || !count || !period) return [];
  const common = { ...at, via: known.via, override: known.override, beside: path, use: 'option' } as const;
  return [
    { ...common, value: Number(count), role: 'max', name: 'limit' },
    { ...common, ...period, role: 'exact', name: 'window' },
  ];
}

export function limitsOfCall(call: CallFact, at: Placed, index: CodeIndex): Draft[] {
  return [ofCall, ofMatch, ofDebounce, ofRate].flatMap((read) => read(call, at, index));
}
