import { isFlag } from '../../expression.ts';
import { type CallNode, calledName } from '../../syntax.ts';
import type { Framework } from '../framework.ts';
import { classAround, record } from './common/record.ts';
import {
  always,
  both,
  bound,
  exactly,
  exclusive,
  type Meaning,
  type Measure,
  optionalIf,
  type Rule,
  ruleAt,
  rulesOf,
  type Vocabulary,
  valued,
} from './common/rules.ts';
import { argumentAt, isSet, nameIn, pairAt, pairsIn, type Use, useOfCall, useOfPair } from './common/uses.ts';

/** `in: 3..20`, or the range alone. */
function range(measure: Measure): Meaning {
  return (use) => {
    const value = argumentAt(use, 0, 'in', 'within');
    const [low, high] = value?.kind === 'operation' && value.operator.startsWith('..') ? value.operands : [];
    if (!value || !low || !high) return [];
    const top = exclusive(bound('max', measure, 1), () => value.kind === 'operation' && value.operator === '..<');
    return both(bound('min', measure, 0), top)({ ...use, args: [low, high], from: value.from, to: value.to }, measure);
  };
}

const inclusion: Meaning = (use, measure) =>
  argumentAt(use, 0, 'in', 'within')?.kind === 'operation'
    ? range('value')(use, measure)
    : valued('one-of', 0, 'in', 'within')(use, measure);

const format: Meaning = (use, measure) => {
  const pattern = argumentAt(use, 0, 'with');
  return nameIn(pattern) === 'EMAIL_REGEXP'
    ? always('email')(use, measure)
    : valued('pattern', 0, 'with')(use, measure);
};

const VALIDATORS: Vocabulary = {
  presence: always('required'),
  // With a scope, a value may repeat.
  uniqueness: (use) => (pairAt(use, 'scope', 'conditions') ? [] : [ruleAt(use, 'unique')]),
  length: both(
    bound('min', 'length', 'minimum'),
    bound('max', 'length', 'maximum'),
    exactly('length', 'is'),
    range('length'),
  ),
  numericality: both(
    bound('min', 'value', 'greater_than_or_equal_to'),
    bound('max', 'value', 'less_than_or_equal_to'),
    exclusive(bound('min', 'value', 'greater_than')),
    exclusive(bound('max', 'value', 'less_than')),
    range('value'),
  ),
  inclusion,
  format,
};

/** `validates :a, length: { … }` names its validators in options, and `validates_length_of :a, …` in its own name. */
function usesOf(call: CallNode): Use[] {
  const options = call.args.filter(({ kind }) => kind === 'pair' || kind === 'record');
  const single = /^validates_(\w+)_of$/.exec(calledName(call))?.[1];
  if (single) return [{ ...useOfCall(call), name: single, args: options }];
  return /^validates!?$/.test(calledName(call))
    ? pairsIn(...options)
        .filter(({ value }) => !isFlag(value, false))
        .map(useOfPair)
    : [];
}

function isConditional(use: Pick<Use, 'args'>): boolean {
  return isSet(use, 'if', 'unless', 'allow_nil', 'allow_blank');
}

function isTelling({ rule, value }: Rule): boolean {
  // A symbol as a bound names a method.
  return value?.kind !== 'text' || (rule !== 'min' && rule !== 'max' && rule !== 'one-of');
}

export const rails: Framework = {
  name: 'rails',
  languages: ['ruby'],
  appliesTo: /\bvalidates/,
  on: {
    call(call, visit) {
      const rules = usesOf(call)
        .flatMap((use) => optionalIf(isConditional(call) || isConditional(use), rulesOf(VALIDATORS, [use])))
        .filter(isTelling);
      if (rules.length === 0) return;
      const entity = classAround(visit.ancestors)?.name;
      for (const field of call.args)
        if (field.kind === 'text') record(visit, 'rails', { field: field.value, entity }, rules);
    },
  },
};
