/** Library calls whose result follows from their arguments: conversions and durations. */
import { measureOf } from '../../../base/units.ts';
import type { Value } from '../../code-index.ts';
import { type Expression, lastName } from '../../expression.ts';
import { type Call, namedArgumentOf } from './evaluation.ts';

type EvaluateHere = (expression: Expression) => Value | undefined;

const TO_INTEGER = /^(?:parseInt|int|parseLong|Atoi|u?int(?:8|16|32|64)|Int|toLong|toInt|to_i)$/;
const TO_NUMBER =
  /^(?:Number|parseFloat|float|Decimal|BigDecimal|valueOf|parseDouble|Parse|ToInt32|ToDouble|float(?:32|64)|Double|TimeInterval|CGFloat|NewFromInt|NewFromFloat|toDouble|toFloat)$/;
const UNCHANGED = /^(?:freeze|String|str|Duration|gettext|gettext_lazy|_)$/;
/** The call's value is the first that the state has. */
export const STATE_HOLDER = /^(?:ref|signal|useState|mutableStateOf|MutableStateFlow)$/;
const ON_RECEIVER =
  /^(?:toLong|toInt|toDouble|toFloat|toString|ToString|trim|strip|freeze|setScale|to_i|total_seconds|toSeconds|getSeconds|toMillis|Seconds)$/;
/** In the plural, so that `min(a, 5)` and `day(3)` are no durations. */
const NAMED_UNIT = /^(?:of|[fF]rom|plus|minus|[aA]dd|[sS]ub)?([A-Za-z]+s)$/;

function withUnit(amount: Value | undefined, unitName: string): Value | undefined {
  if (typeof amount?.value !== 'number' || amount.unit || unitName.length < 3) return undefined;
  const measure = measureOf(amount.value, unitName);
  return measure && { ...amount, ...measure };
}

/** `5.minutes`, or Go's `time.Hour`. */
export function durationOfName(path: string, amount: Value | undefined): Value | undefined {
  if (amount) return withUnit(amount, path.split('.')[0] ?? '');
  return path.startsWith('time.') ? withUnit({ value: 1, via: [] }, lastName(path)) : undefined;
}

function durationOfCall({ path, args }: Call, evaluate: EvaluateHere): Value | undefined {
  const [first, second] = args;
  const name = lastName(path);
  if (!first) return undefined;
  if (/^(?:timedelta|relativedelta|Duration)$/.test(name) && first.kind === 'pair') {
    const parts = args.map((arg) => (arg.kind === 'pair' ? withUnit(evaluate(arg.value), arg.name) : undefined));
    const total = parts.reduce((sum, part) => sum + Number(part?.value), 0);
    return parts[0] && Number.isFinite(total) ? { ...parts[0], value: total } : undefined;
  }
  const timeUnit = /TimeUnit\.(\w+)\.to\w+$/.exec(path)?.[1];
  if (timeUnit) return withUnit(evaluate(first), timeUnit);
  if (second?.kind === 'name' && /Unit\.\w+$/.test(second.path))
    return withUnit(evaluate(first), lastName(second.path));
  if (second?.kind === 'text' && /^(?:add|subtract|duration)$/.test(name))
    return withUnit(evaluate(first), second.value);
  const unitName = NAMED_UNIT.exec(name)?.[1];
  // date-fns takes the date first: addDays(now, 30).
  return unitName && measureOf(1, unitName) ? withUnit(evaluate(args.at(-1) ?? first), unitName) : undefined;
}

function asNumber(value: Value | undefined, name: string): Value | undefined {
  const number = typeof value?.value === 'string' && value.value.trim() ? Number(value.value) : value?.value;
  if (!value || typeof number !== 'number' || !Number.isFinite(number)) return undefined;
  return { ...value, value: TO_INTEGER.test(name) && !value.unit ? Math.trunc(number) : number };
}

/** What a conversion is applied to: `x` in `Number(x)`, `x.toInt()` and `Object.freeze(x)`. */
export function convertedBy({ path, of, args: [first, second] }: Call): Expression | undefined {
  const name = lastName(path);
  if (ON_RECEIVER.test(name) && (of || path !== name) && (!first || name === 'setScale'))
    return path === name ? of : { kind: 'name', path: path.slice(0, -name.length - 1), of };
  if (name === 'parseInt' && second?.kind === 'number' && second.value !== 10) return undefined;
  return TO_INTEGER.test(name) || TO_NUMBER.test(name) || UNCHANGED.test(name) || STATE_HOLDER.test(name)
    ? first
    : undefined;
}

export function evaluateCall(call: Call, evaluate: EvaluateHere): Value | undefined {
  const name = lastName(call.path);
  const duration = durationOfCall(call, evaluate);
  if (duration) return duration;
  const stated =
    name === 'Field' || name === 'field' ? (namedArgumentOf(call, 'default') ?? call.args[0]) : convertedBy(call);
  const value = stated && evaluate(stated);
  return TO_INTEGER.test(name) || TO_NUMBER.test(name) ? asNumber(value, name) : value;
}
