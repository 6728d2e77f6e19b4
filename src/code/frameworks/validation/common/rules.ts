/** The pieces that each library's vocabulary is made of. */

import type { LineRange } from '../../../../base/span.ts';
import { isFlag } from '../../../expression.ts';
import type { ConstraintFact } from '../../../facts.ts';
import type { SyntaxNode } from '../../../syntax.ts';
import { argumentAt, nameIn, type Place, pairAt, type Use } from './uses.ts';

export type Measure = ConstraintFact['measure'];

/** A constraint that is not yet tied to a field. */
export interface Rule extends LineRange, Pick<ConstraintFact, 'rule' | 'measure' | 'isExclusive'> {
  value?: SyntaxNode;
  message?: SyntaxNode;
}

/** `measure` is what a plain `min` or `max` bounds, given the field's type. */
export type Meaning = (use: Use, measure: Measure) => Rule[];
export type Vocabulary = Readonly<Record<string, Meaning>>;

const UNBOUNDED = /^(?:M(?:AX|IN)_(?:VALUE|SAFE_INTEGER)|M(?:ax|in)Value|Infinity|inf|Ellipsis)$/;
const MESSAGE_NAMES = ['message', 'error', 'errorMessage', 'ErrorMessage', 'msg'];

/** A function or a null states no value, and neither does the largest number there is. */
export function isValue(node: SyntaxNode | undefined): node is SyntaxNode {
  if (!node || node.kind === 'definition' || isFlag(node, null)) return false;
  return node.kind === 'text' || !UNBOUNDED.test(nameIn(node));
}

export function ruleAt({ from, to }: LineRange, rule: Rule['rule'], value?: SyntaxNode): Rule {
  return { rule, value, from, to };
}

/** The rule holds wherever the name is used. */
export function always(rule: Rule['rule']): Meaning {
  return (use) => [ruleAt(use, rule)];
}

/** The rule holds if the option is given that flag. */
export function flagged(rule: Rule['rule'], flag = true): Meaning {
  return (use) => (isFlag(use.args[0], flag) ? [ruleAt(use, rule)] : []);
}

/** The rule takes its value from an argument: the first, unless places are given. */
export function valued(rule: Rule['rule'], ...places: Place[]): Meaning {
  return (use) => {
    const value = argumentAt(use, ...(places.length > 0 ? places : [0]));
    return isValue(value) ? [ruleAt(pairAt(use, ...places) ?? use, rule, value)] : [];
  };
}

/** Without a measure of its own, a bound takes the field's. */
export function bound(rule: 'min' | 'max', measure?: Measure, ...places: Place[]): Meaning {
  const stated = valued(rule, ...places);
  return (use, own) =>
    stated(use, own)
      .filter(({ value }) => value?.kind !== 'flag')
      .map((one) => ({ ...one, measure: measure ?? own }));
}

export function exclusive(meaning: Meaning, holds: (use: Use) => boolean = () => true): Meaning {
  return (use, measure) => meaning(use, measure).map((rule) => (holds(use) ? { ...rule, isExclusive: true } : rule));
}

export function both(...meanings: Meaning[]): Meaning {
  return (use, measure) => meanings.flatMap((meaning) => meaning(use, measure));
}

export function exactly(measure?: Measure, ...places: Place[]): Meaning {
  return both(bound('min', measure, ...places), bound('max', measure, ...places));
}

/** Two bounds, given in order or as `min` and `max`. */
export function between(measure?: Measure): Meaning {
  return both(bound('min', measure, 0, 'min'), bound('max', measure, 1, 'max'));
}

/** A bound that the name itself states, as `positive` does. */
export function fixed(rule: 'min' | 'max', measure: Measure, value: number): Meaning {
  return (use) => [{ ...ruleAt(use, rule, { kind: 'number', value, from: use.from, to: use.to }), measure }];
}

export const POSITIVE: Meaning = exclusive(fixed('min', 'value', 0));
export const NEGATIVE: Meaning = exclusive(fixed('max', 'value', 0));

/** The allowed values, given as one list or as the arguments themselves. */
export const ONE_OF_ARGUMENTS: Meaning = (use) => {
  const items = use.args.filter(({ kind }) => kind !== 'pair');
  const [only] = items;
  if (!only) return [];
  const isWhole = items.length === 1 && only.kind !== 'text' && only.kind !== 'number';
  return [ruleAt(use, 'one-of', isWhole ? only : { kind: 'list', items, from: use.from, to: use.to })];
};

/** For libraries that write a bound as a string, to keep a decimal exact. */
export function withNumbers(meaning: Meaning): Meaning {
  return (use, measure) =>
    meaning(use, measure).flatMap((rule): Rule[] => {
      if (rule.value?.kind !== 'text') return [rule];
      const value = rule.value.value.trim() ? Number(rule.value.value) : Number.NaN;
      return Number.isFinite(value) ? [{ ...rule, value: { ...rule.value, kind: 'number', value } }] : [];
    });
}

function meaningOf(vocabulary: Vocabulary, name: string): Meaning | undefined {
  return Object.hasOwn(vocabulary, name) ? vocabulary[name] : undefined;
}

export function withMessage(rules: Rule[], message: SyntaxNode | undefined): Rule[] {
  return rules.map((rule) => ({ ...rule, message: rule.message ?? message }));
}

/** The rules that the uses state, each with the message that its use names. */
export function rulesOf(vocabulary: Vocabulary, uses: readonly Use[], measure?: Measure): Rule[] {
  return uses.flatMap((use) =>
    withMessage(meaningOf(vocabulary, use.name)?.(use, measure) ?? [], argumentAt(use, ...MESSAGE_NAMES)),
  );
}

/** As `rulesOf`, for a chain in which a later step gives the message of the check before it. */
export function rulesOfSteps(
  vocabulary: Vocabulary,
  steps: readonly Use[],
  messageStep: string,
  measure?: Measure,
): Rule[] {
  return steps.flatMap((step, at) => {
    const next = steps
      .slice(at + 1, at + 4)
      .find(({ name }) => name === messageStep || !/^With[A-Z]|^bail$/.test(name));
    return withMessage(rulesOf(vocabulary, [step], measure), next?.name === messageStep ? next.args[0] : undefined);
  });
}

/** A field that is checked only sometimes, or that fills itself, is not required. Its bounds still hold. */
export function optionalIf(isOptional: boolean, rules: Rule[]): Rule[] {
  return isOptional ? rules.filter(({ rule }) => rule !== 'required') : rules;
}
