import { isFlag } from '../../../expression.ts';
import type { Framework } from '../../framework.ts';
import {
  always,
  between,
  both,
  bound,
  exactly,
  exclusive,
  flagged,
  type Meaning,
  type Rule,
  rulesOf,
  type Vocabulary,
  valued,
} from '../common/rules.ts';
import { argumentAt, chainOf, isSet, useOfCall } from '../common/uses.ts';
import { comesFrom, type DeclaredField, declaredFields, rulesOfOptions, rulesOfValidators } from './declared-fields.ts';

function rangeEnd(rule: 'min' | 'max', position: number): Meaning {
  return exclusive(bound(rule, 'value', position, rule), (use) => isFlag(argumentAt(use, `${rule}_inclusive`), false));
}

/** `Email` and `URL` are both types of field and validators. */
const FORMATS: Vocabulary = { Email: always('email'), URL: always('url'), Url: always('url') };
const VALIDATORS: Vocabulary = {
  ...FORMATS,
  Length: both(between('length'), exactly('length', 'equal')),
  Range: both(rangeEnd('min', 0), rangeEnd('max', 1)),
  Regexp: valued('pattern', 0, 'regex'),
  OneOf: valued('one-of', 0, 'choices'),
};
const OPTIONS: Vocabulary = {
  required: flagged('required'),
  load_default: valued('default'),
  missing: valued('default'),
};

function read(field: DeclaredField): Rule[] {
  const { call } = field;
  const isField = comesFrom(field, /marshmallow/) || chainOf(call).root === 'ma';
  if (!isField || isSet(call, 'dump_only')) return [];
  return [
    ...rulesOf(FORMATS, [useOfCall(call)]),
    ...rulesOfOptions(OPTIONS, call),
    ...rulesOfValidators(VALIDATORS, call, 'validate'),
  ];
}

export const marshmallow: Framework = {
  name: 'marshmallow',
  languages: ['python'],
  appliesTo: /marshmallow/,
  on: declaredFields('marshmallow', read),
};
