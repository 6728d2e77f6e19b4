/** From the values in step code to patterns. */
import type { Call } from '../../../../code/steps/code-file.ts';
import { HOLE, itemsOf, optionsOf, spell, type Value } from '../../../../code/steps/value.ts';
import type { ParameterType, Regex, RegexDialect, StepPattern } from '../../patterns/pattern.ts';
import type { Definition } from '../framework.ts';

/** The regexes of a parameter type: one or a list, as literals or strings. Undefined if any is not wholly known. */
export function regexesOf(value: Value | undefined, dialect: RegexDialect): Regex[] | undefined {
  const regexes = itemsOf(value).map((item) =>
    item.kind === 'regex'
      ? { source: item.source, flags: item.flags, dialect }
      : { source: spell(item), flags: '', dialect },
  );
  return regexes.length > 0 && regexes.every(({ source }) => !source.includes(HOLE)) ? regexes : undefined;
}

/** Where a regex is a regex, found anywhere in the step, and a string is a Cucumber Expression. */
export function regexOrExpression(value: Value, dialect: RegexDialect, types: readonly ParameterType[]): StepPattern {
  return value.kind === 'regex'
    ? { syntax: 'regex', anchor: 'none', source: value.source, flags: value.flags, dialect }
    : { syntax: 'expression', text: spell(value), types, dialect };
}

/** One pattern, or one for each value that a condition may give, each with its doubt. */
export function patternsOf(
  value: Value,
  read: (option: Value) => StepPattern,
): Pick<Definition, 'pattern' | 'doubt'>[] {
  const options = optionsOf(value);
  const doubt = options.length > 1 ? 'its pattern depends on a condition' : undefined;
  return options.map((option) => ({ pattern: read(option), doubt }));
}

/** It stands in a branch, or in a function that not every run need call. */
export function mayNotRun({ isConditional, within }: Call): boolean {
  return isConditional || (within?.role === 'function' && !within.passedTo && !within.modifiers.includes('default'));
}

const BUILT_IN_TYPES = /^(?:|int|float|word|string|double|bigdecimal|biginteger|byte|short|long)$/;

/** The first parameter type that an expression names and that is neither built in nor among its own. */
export function missingType(pattern: StepPattern): string | undefined {
  if (pattern.syntax !== 'expression' || pattern.text.includes(HOLE)) return undefined;
  return [...pattern.text.matchAll(/\\.|\{([^{}]*)\}/g)]
    .flatMap(([, name]) => name ?? [])
    .find((name) => !BUILT_IN_TYPES.test(name) && !pattern.types.some((type) => type.name === name));
}
