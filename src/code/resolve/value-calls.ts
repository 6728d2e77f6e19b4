/** Library calls whose result follows from their arguments: conversions, durations, and settings with a default. */
import { measureOf } from '../../base/units.ts';
import type { Value } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';

type Call = Extract<Expression, { kind: 'call' }>;

export interface CallEvaluation {
  evaluate(expression: Expression): Value | undefined;
  setting(key: string): Value | undefined;
}

const TO_NUMBER =
  /^(?:Number|parseInt|parseFloat|int|float|Decimal|BigDecimal|valueOf|parseLong|parseDouble|Parse|ToInt32|ToDouble|Atoi|u?int(?:8|16|32|64)|float(?:32|64)|Int|Double|TimeInterval|CGFloat|NewFromInt|NewFromFloat)$/;
const UNCHANGED =
  /^(?:freeze|String|str|Duration|ref|signal|useState|mutableStateOf|MutableStateFlow|gettext|gettext_lazy|_)$/;
const UNCHANGED_RECEIVER =
  /^(?:toLong|toInt|toDouble|toFloat|toString|ToString|trim|strip|freeze|setScale|to_i|total_seconds|toSeconds|getSeconds|toMillis|Seconds)$/;
const SETTING =
  /(?:^|\.)(?:getenv|Getenv|GetEnvironmentVariable|getEnv\w*|env|config|ENV\.fetch|environ\.get|env\.\w+|\w*[cC]onfig\w*\.(?:get|Get)\w*|getProperty|fromEnvironment)$/;
const NAMED_UNIT = /^(?:of|[fF]rom|plus|minus|[aA]dd|[sS]ub)?([A-Za-z]+)$/;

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

function durationOfCall({ path, args }: Call, { evaluate }: CallEvaluation): Value | undefined {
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
  // date-fns takes the date first: addDays(now, 30).
  return withUnit(evaluate(args.at(-1) ?? first), NAMED_UNIT.exec(name)?.[1] ?? '');
}

function settingOfCall({ path, args }: Call, { evaluate, setting }: CallEvaluation): Value | undefined {
  const [key, fallback] = args;
  if (key?.kind !== 'text' || !SETTING.test(path)) return undefined;
  const isEnvironment = /^[A-Z][A-Z\d_]*$/.test(key.value);
  const stated = fallback && evaluate(fallback.kind === 'pair' ? fallback.value : fallback);
  const value = isEnvironment ? (stated ?? setting(key.value)) : (setting(key.value) ?? stated);
  return value && isEnvironment ? { ...value, override: key.value } : value;
}

export function evaluateCall(call: Call, evaluation: CallEvaluation): Value | undefined {
  const name = lastName(call.path);
  const [first] = call.args;
  if (UNCHANGED_RECEIVER.test(name) && (call.of || call.path !== name)) {
    const receiver =
      call.path === name ? call.of : { kind: 'name' as const, path: call.path.slice(0, -name.length - 1), of: call.of };
    return receiver && evaluation.evaluate(receiver);
  }
  const known = durationOfCall(call, evaluation) ?? settingOfCall(call, evaluation);
  if (known || !first) return known;
  if (name === 'Field' || name === 'field') {
    const stated = call.args.find((arg) => arg.kind === 'pair' && arg.name === 'default') ?? first;
    return stated.kind === 'pair' && stated.name !== 'default'
      ? undefined
      : evaluation.evaluate(stated.kind === 'pair' ? stated.value : stated);
  }
  if (!TO_NUMBER.test(name)) return UNCHANGED.test(name) ? evaluation.evaluate(first) : undefined;
  const value = evaluation.evaluate(first);
  const number = typeof value?.value === 'string' && value.value.trim() ? Number(value.value) : value?.value;
  return value && typeof number === 'number' && Number.isFinite(number) ? { ...value, value: number } : undefined;
}
