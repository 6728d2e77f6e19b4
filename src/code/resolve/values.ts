import { type Definition, spanOfDefinition, type Value } from '../code-index.ts';
import { type Expression, lastName } from '../expression.ts';
import { argumentFor } from './constructed.ts';
import { hasModifier, scopesOf } from './definitions.ts';
import { fold } from './fold.ts';
import type { KeyLookup } from './keys.ts';
import { nearestTo } from './modules.ts';
import type { PathResolver } from './paths.ts';
import { durationOfName, evaluateCall } from './value-calls.ts';

const MAX_DEPTH = 24;
const ENVIRONMENT_VARIABLE = /(?:^|\.)env(?:iron)?\.([A-Z][A-Z\d_]*)$/;
const PLACEHOLDER = /^\$\{([^:}]+)(?::-?([^}]*))?\}$/;
/** Settings for one environment do not say what the default is. */
const ONE_ENVIRONMENT =
  /[.-](?:dev|development|local|test|testing|staging|prod|production|docker)\.\w+$|docker-compose|\.github\//i;

export type Evaluate = (expression: Expression, scope: Definition) => Value | undefined;

function through(name: string, span: Value['via'][number]['span'], value: Value | undefined): Value | undefined {
  return value && { ...value, via: [{ name, span }, ...value.via] };
}

function fromText(text: string): Value {
  return { value: /^-?\d+(?:\.\d+)?$/.test(text) ? Number(text) : text, via: [] };
}

export function createEvaluator(paths: PathResolver, keys: KeyLookup): Evaluate {
  function setting(key: string, scope: Definition, depth: number): Value | undefined {
    const stated = keys(key).filter(({ file }) => file.outline.kind === 'config' && !ONE_ENVIRONMENT.test(file.path));
    const [entry] = nearestTo(scope.file, stated, ({ file }) => file);
    if (!entry?.fact.value) return undefined;
    const { value } = entry.fact;
    const resolved =
      value.kind === 'text' ? placeholder(value.value, entry, depth + 1) : evaluate(value, entry, depth + 1);
    return through(entry.fact.name, spanOfDefinition(entry), resolved);
  }

  /** Spring's `${key:default}`, or the text itself. */
  function placeholder(text: string, scope: Definition, depth: number): Value | undefined {
    const [, key, fallback] = PLACEHOLDER.exec(text) ?? [];
    if (!key || depth > MAX_DEPTH) return key ? undefined : fromText(text);
    const stated = fallback === undefined ? undefined : fromText(fallback);
    if (/^[A-Z][A-Z\d_]*$/.test(key)) return stated && { ...stated, override: key };
    return setting(key, scope, depth) ?? stated;
  }

  function injected(annotations: Expression[] | undefined, scope: Definition, depth: number): Value | undefined {
    const annotation = annotations?.find((one) => one.kind === 'call' && one.path === 'Value');
    const key = annotation?.kind === 'call' ? annotation.args[0] : undefined;
    return key?.kind === 'text' ? placeholder(key.value, scope, depth) : undefined;
  }

  function entryValue(
    table: Expression | undefined,
    names: string[],
    holder: Definition,
    depth: number,
  ): Value | undefined {
    const inner = table?.kind === 'call' && lastName(table.path) === 'freeze' ? table.args[0] : table;
    const [name, ...deeper] = names;
    if (!inner || name === undefined) return inner && evaluate(inner, holder, depth + 1);
    if (inner.kind === 'number' || inner.kind === 'operation')
      return durationOfName(names.join('.'), evaluate(inner, holder, depth + 1));
    if (inner.kind === 'name') return nameValue([inner.path, ...names].join('.'), holder.parent ?? holder, depth + 1);
    const entry =
      inner.kind === 'record' ? inner.items.findLast((item) => item.kind === 'pair' && item.name === name) : undefined;
    if (entry?.kind !== 'pair') return undefined;
    const value = entryValue(entry.value, deeper, holder, depth);
    const line = holder.file
      .details()
      .bindings.find(
        (one) =>
          one.name === name &&
          one.owner === holder.position &&
          JSON.stringify(one.value) === JSON.stringify(entry.value),
      );
    return line ? through(name, { file: holder.file.path, from: line.from, to: line.to }, value) : value;
  }

  function isReassigned({ file, fact }: Definition): boolean {
    return file.details().bindings.some(({ how, name }) => how === 'assignment' && lastName(name) === fact.name);
  }

  function definitionValue(definition: Definition, rest: string[], depth: number): Value | undefined {
    const { fact, file } = definition;
    const span = spanOfDefinition(definition);
    if (fact.kind === 'function') {
      const exits =
        fact.to - fact.from > 4 || fact.parameters
          ? []
          : file.details().exits.filter(({ owner }) => owner === definition.position);
      return exits.length === 1 && exits[0]?.how === 'return'
        ? through(fact.name, span, entryValue(exits[0].value, rest, definition, depth))
        : undefined;
    }
    if (fact.kind !== 'variable') return undefined;
    const configured = injected(fact.annotations, definition, depth);
    if (configured) return through(fact.name, span, configured);
    const fixing = file.outline.language === 'swift' ? ['let'] : ['const', 'final', 'readonly', 'val'];
    const isFixed = hasModifier(definition, ...fixing) || /^[A-Z][A-Z\d_]*$/.test(fact.name);
    if (!fact.value || (!isFixed && isReassigned(definition))) return undefined;
    const isRawValue = definition.parent?.fact.kind === 'enum' && /^(?:rawValue|value)$/.test(rest.join('.'));
    const value = entryValue(fact.value, isRawValue ? [] : rest, definition, depth);
    return rest.length > 0 && value?.via[0]?.span.file === file.path ? value : through(fact.name, span, value);
  }

  /** A local variable that is given a value once. */
  function localValue(name: string, scope: Definition, depth: number): Value | undefined {
    const holder = scopesOf(scope).find(
      ({ fact }) => fact.locals?.some(([local]) => local === name) || fact.parameters?.some((one) => one.name === name),
    );
    if (!holder) return undefined;
    const parameter = holder.fact.parameters?.find((one) => one.name === name);
    if (parameter) return injected(parameter.annotations, holder, depth);
    const bindings = holder.file
      .details()
      .bindings.filter(
        (one) =>
          one.name === name &&
          /^(?:local|assignment)$/.test(one.how) &&
          one.from >= holder.fact.from &&
          one.to <= holder.fact.to,
      );
    const [only] = bindings;
    if (!only || bindings.length > 1) return undefined;
    return through(
      name,
      { file: holder.file.path, from: only.from, to: only.to },
      evaluate(only.value, holder, depth + 1),
    );
  }

  function nameValue(path: string, scope: Definition, depth: number): Value | undefined {
    if (depth > MAX_DEPTH) return undefined;
    const local = path.includes('.') ? undefined : localValue(path, scope, depth);
    if (local) return local;
    const { steps, rest } = paths.follow(path, scope);
    const [holder] = rest.length > 1 ? [] : (steps.at(rest.length - 2) ?? []);
    const given = holder && argumentFor(lastName(path), holder, paths);
    if (given) return through(holder.fact.name, spanOfDefinition(holder), evaluate(given, holder, depth + 1));
    const [definition, ...others] = steps.at(-1) ?? [];
    if (definition && others.length === 0) return definitionValue(definition, rest, depth);
    return definition ? undefined : durationOfName(path, undefined);
  }

  /** `process.env.PORT || 3000` is 3000 until someone sets PORT. */
  function fallbackValue([first, second]: Expression[], scope: Definition, depth: number): Value | undefined {
    if (!first || !second) return undefined;
    const inner = first.kind === 'call' && first.args[0] ? first.args[0] : first;
    const variable =
      inner.kind === 'name'
        ? ENVIRONMENT_VARIABLE.exec(inner.path)?.[1]
        : inner.kind === 'text' && /^[A-Z][A-Z\d_]+$/.test(inner.value)
          ? inner.value
          : undefined;
    if (variable === undefined) return evaluate(first, scope, depth + 1);
    const value = evaluate(second, scope, depth + 1);
    return value && { ...value, override: variable };
  }

  function evaluate(expression: Expression, scope: Definition, depth: number): Value | undefined {
    if (depth > MAX_DEPTH) return undefined;
    switch (expression.kind) {
      case 'text':
      case 'number':
      case 'flag':
        return { value: expression.value, via: [] };
      case 'name': {
        if (!expression.of) return nameValue(expression.path, scope, depth);
        const amount = evaluate(expression.of, scope, depth + 1);
        return (
          amount && (/^(?:dp|sp|px|to_i)$/.test(expression.path) ? amount : durationOfName(expression.path, amount))
        );
      }
      case 'call': {
        const evaluation = {
          evaluate: (inner: Expression) => evaluate(inner, scope, depth + 1),
          setting: (key: string) => setting(key, scope, depth),
        };
        const isGetter = expression.args.length === 0 && !expression.of;
        return (
          evaluateCall(expression, evaluation) ?? (isGetter ? nameValue(expression.path, scope, depth + 1) : undefined)
        );
      }
      case 'operation': {
        if (expression.operator === '||' || expression.operator === '??')
          return fallbackValue(expression.operands, scope, depth);
        const operands: Value[] = [];
        for (const operand of expression.operands) {
          const value = evaluate(operand, scope, depth + 1);
          if (!value) return undefined;
          operands.push(value);
        }
        return fold(expression.operator, operands);
      }
      default:
        return undefined;
    }
  }

  return (expression, scope) => evaluate(expression, scope, 0);
}
