import type { Definition, Program, Value } from '../../code-index.ts';
import type { Expression } from '../../expression.ts';
import { familyOf, isKey } from '../definitions.ts';
import type { Resolved } from '../resolved.ts';
import { convertedBy, durationOfName, evaluateCall } from './calls.ts';
import { createConfigured } from './configured.ts';
import type { Call, Evaluate } from './evaluation.ts';
import { fold } from './fold.ts';
import { createNameValues } from './names.ts';
import { createSettings } from './settings.ts';

/** These end cycles, and chains that double at each link. */
const MOST_STEPS = 500;
const MAX_DEPTH = 100;

/** `settings.getMail().getPort()` as one dotted name, if no call in it takes arguments. */
function chainOf(expression: Expression): string | undefined {
  if (expression.kind !== 'name' && (expression.kind !== 'call' || expression.args.length > 0)) return undefined;
  const start = expression.of && chainOf(expression.of);
  return expression.of ? start && `${start}.${expression.path}` : expression.path;
}

export function createEvaluator(resolved: Resolved, liveness: Program['liveness']): Evaluate {
  let [steps, depth] = [0, 0];
  const settings = createSettings(resolved, evaluate);
  const names = createNameValues(resolved, createConfigured(resolved, settings, evaluate, liveness), evaluate);

  /** `process.env.PORT || 3000` is 3000 until someone sets PORT. */
  function fallbackValue(operator: string, [first, second]: Expression[], scope: Definition): Value | undefined {
    if (!first || !second) return undefined;
    const otherwise = (): Value | undefined => evaluate(second, scope);
    if (settings.keyReadBy(first, scope) !== undefined) {
      const inner = first.kind === 'call' ? convertedBy(first) : undefined;
      // `Number(getenv('PORT', '80')) || 3000` has a default of its own.
      const own = inner?.kind === 'call' && inner.args.length > 1 ? evaluate(first, scope) : undefined;
      return own ?? settings.read(first, scope, otherwise);
    }
    const value = evaluate(first, scope);
    return value && (value.value === null || (operator === '||' && !value.value)) ? otherwise() : value;
  }

  function operationValue(operator: string, operands: Expression[], scope: Definition): Value | undefined {
    if (operator === '||' || operator === '??') return fallbackValue(operator, operands, scope);
    const values: Value[] = [];
    for (const operand of operands) {
      const value = evaluate(operand, scope);
      if (!value) return undefined;
      values.push(value);
    }
    return fold(operator, values, familyOf(scope.file));
  }

  function callValue(call: Call, scope: Definition): Value | undefined {
    if (!convertedBy(call) && settings.keyReadBy(call, scope) !== undefined) return settings.read(call, scope);
    const chain = chainOf(call);
    return evaluateCall(call, (inner) => evaluate(inner, scope)) ?? (chain ? names.valueAt(chain, scope) : undefined);
  }

  function nameValue(name: Extract<Expression, { kind: 'name' }>, scope: Definition): Value | undefined {
    const chain = chainOf(name);
    const value = (chain ? names.valueAt(chain, scope) : undefined) ?? settings.read(name, scope);
    const amount = !value && name.of ? evaluate(name.of, scope) : undefined;
    return amount ? (/^(?:dp|sp|px|to_i)$/.test(name.path) ? amount : durationOfName(name.path, amount)) : value;
  }

  function compute(expression: Expression, scope: Definition): Value | undefined {
    switch (expression.kind) {
      case 'text':
        if (scope.file.outline.kind === 'config' && isKey(scope)) return settings.placeholder(expression.value, scope);
        return { value: expression.value, via: [] };
      case 'number':
      case 'flag':
        return { value: expression.value, via: [] };
      case 'name':
        return nameValue(expression, scope);
      case 'call':
        return callValue(expression, scope);
      case 'operation':
        return operationValue(expression.operator, expression.operands, scope);
      default:
        return undefined;
    }
  }

  function evaluate(expression: Expression, scope: Definition): Value | undefined {
    if (++steps > MOST_STEPS || depth >= MAX_DEPTH) return undefined;
    depth++;
    const value = compute(expression, scope);
    depth--;
    return value;
  }

  return (expression, scope) => {
    [steps, depth] = [0, 0];
    // A field's declaration gives only the value that the configuration may replace.
    const written = (): Value | undefined => evaluate(expression, scope);
    const value = expression === scope.fact.value ? names.filled(scope, written) : written();
    return steps > MOST_STEPS ? undefined : value;
  };
}
