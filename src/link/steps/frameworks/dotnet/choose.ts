/** Of several bindings that match, the runner keeps those that can take the step's arguments, and then the narrowest. */
import { attempt } from '../../../../base/errors.ts';
import type { Step } from '../../../../spec/gherkin/feature.ts';
import type { Run } from '../framework.ts';
import { scopeRank } from './classes.ts';
import type { Binding } from './definitions.ts';

const CONVERSIONS: [type: RegExp, text: RegExp][] = [
  [/^(?:string|object)$/i, /^/],
  [/^(?:u?(?:int|long|short)|s?byte|U?Int\d+)$/, /^\s*[-+]?\d+\s*$/],
  [/^(?:double|float|decimal|Single)$/i, /^\s*[-+]?[\d.,]*\d[\d.,]*(?:e[-+]?\d+)?\s*$/i],
  [/^bool(?:ean)?$/i, /^\s*(?:true|false)\s*$/i],
];
const TABLE = /^(?:Data)?Table$/;

/** The texts that a binding passes on. Those of an expression are not given, as its own types have vetted them. */
function argumentsOf({ pattern }: Binding, text: string): (string | undefined)[] | undefined {
  if (pattern.syntax !== 'regex')
    return 'text' in pattern ? (pattern.text.match(/(?<!\\)\{[^}]*\}/g)?.map(() => undefined) ?? []) : [];
  return attempt(() => new RegExp(pattern.source, pattern.flags).exec(text))
    ?.slice(1)
    .filter((one) => one !== undefined);
}

/** Undefined where it depends on a conversion that is not known. */
function fits(binding: Binding, step: Step, converted: ReadonlySet<string>): boolean | undefined {
  const values = argumentsOf(binding, step.text);
  const types = binding.method.parameters.map(({ types: [type = ''] }) => type);
  if (TABLE.test(types.at(-1) ?? '') && step.argument !== 'table') return false;
  if (!values) return undefined;
  if (values.length + (step.argument ? 1 : 0) !== types.length) return false;
  const answers = types.map((type, at) => {
    if (at === values.length) return (step.argument === 'table' ? TABLE : /^string$/i).test(type) || undefined;
    const value = values[at];
    if (value === undefined) return true;
    const answer = CONVERSIONS.find(([name]) => name.test(type))?.[1].test(value);
    return answer === false && converted.has(type) ? undefined : answer;
  });
  return answers.includes(false) ? false : answers.every(Boolean) || undefined;
}

/** `converted` are the types that a transformation returns. */
export function chooseBindings(
  matches: readonly Binding[],
  run: Run,
  step: Step,
  converted: ReadonlySet<string>,
): Binding[] {
  const methods = matches.filter((one, at) => matches.findIndex(({ method }) => method === one.method) === at);
  const fitting = methods.filter((one) =>
    matches.some((other) => other.method === one.method && fits(other, step, converted) !== false),
  );
  const kept = fitting.length > 0 ? fitting : methods;
  const rankOf = ({ owners }: Binding) =>
    scopeRank(
      owners.flatMap(({ scopes }) => scopes),
      run,
    ) ?? 0;
  const best = Math.max(...kept.map(rankOf));
  return kept.filter((one) => rankOf(one) === best);
}

export function doubtAbout(chosen: readonly Binding[], step: Step, converted: ReadonlySet<string>): string | undefined {
  if (chosen.length < 2 || chosen.filter((one) => fits(one, step, converted)).length > 1) return undefined;
  const places = chosen.map(({ file, line }) => `${file}:${line}`).join(' and ');
  return `the definitions at ${places} match, and the types of their parameters decide between them`;
}
