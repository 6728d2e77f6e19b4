/** Django's models and forms, and the serializers of its REST framework. */
import { isFlag } from '../../../expression.ts';
import { type CallNode, calledName } from '../../../syntax.ts';
import type { Framework } from '../../framework.ts';
import { entityOf, record, requiredByDefault } from '../common/record.ts';
import {
  always,
  bound,
  flagged,
  type Meaning,
  type Rule,
  rulesOf,
  type Vocabulary,
  valued,
  withMessage,
} from '../common/rules.ts';
import { argumentAt, entryOf, isSet, itemsOf, pairAt, pairsIn, useOfCall } from '../common/uses.ts';
import { comesFrom, type DeclaredField, declaredFields, rulesOfOptions, rulesOfValidators } from './declared-fields.ts';

const NAME = 'django';
const FIELD = /Field$|^ForeignKey$/;
const ASKS_NOTHING = /Auto|Boolean|ManyToMany|SerializerMethod|ReadOnly|Hidden|Generated|StringRelated|Identity/;

/** A choice is a value, or a value and its label. */
const choices: Meaning = (use, measure) =>
  valued('one-of')(use, measure).map((rule) =>
    rule.value?.kind === 'list'
      ? { ...rule, value: { ...rule.value, items: rule.value.items.flatMap((item) => itemsOf(item).slice(0, 1)) } }
      : rule,
  );

const OPTIONS: Vocabulary = {
  min_length: bound('min', 'length'),
  max_length: bound('max', 'length'),
  min_value: bound('min', 'value'),
  max_value: bound('max', 'value'),
  required: flagged('required'),
  unique: flagged('unique'),
  default: valued('default'),
  choices,
};
const TYPES: Vocabulary = {
  EmailField: always('email'),
  URLField: always('url'),
  RegexField: valued('pattern', 0, 'regex'),
};
const VALIDATORS: Vocabulary = {
  MinLengthValidator: bound('min', 'length', 0, 'limit_value'),
  MaxLengthValidator: bound('max', 'length', 0, 'limit_value'),
  MinValueValidator: bound('min', 'value', 0, 'limit_value'),
  MaxValueValidator: bound('max', 'value', 0, 'limit_value'),
  RegexValidator: (use, measure) => (isSet(use, 'inverse_match') ? [] : valued('pattern', 0, 'regex')(use, measure)),
  EmailValidator: always('email'),
  URLValidator: always('url'),
  UniqueValidator: always('unique'),
};

function statedRules(call: Pick<CallNode, 'args'>): Rule[] {
  return [...rulesOfOptions(OPTIONS, call), ...rulesOfValidators(VALIDATORS, call, 'validators')];
}

function isRequiredByDefault(call: CallNode): boolean {
  const isExcused = isSet(
    call,
    'blank',
    'null',
    'allow_blank',
    'allow_null',
    'read_only',
    'disabled',
    'primary_key',
    'auto_now',
    'auto_now_add',
  );
  // Options that are spread in, as `**NULLABLE`, could say anything.
  const hasHiddenOptions = call.args.some((arg) => arg.kind === 'name' && /^[a-z_]+$|^[A-Z_]+$/.test(arg.name));
  const isDecided = pairAt(call, 'required', 'default', 'db_default') || isFlag(argumentAt(call, 'editable'), false);
  return !isExcused && !hasHiddenOptions && !isDecided && !ASKS_NOTHING.test(calledName(call));
}

function read(field: DeclaredField): Rule[] {
  const { call, entity } = field;
  if (!FIELD.test(calledName(call)) || !comesFrom(field, /^(?:django|rest_framework)\b/)) return [];
  const heading = { ...useOfCall(call), to: call.callee.to };
  const required = isRequiredByDefault(call) ? requiredByDefault(heading, entity) : [];
  return [
    ...withMessage(required, entryOf(argumentAt(call, 'error_messages'), 'required', 'blank')),
    ...rulesOf(TYPES, [heading]),
    ...statedRules(call),
  ];
}

const fields = declaredFields(NAME, read);

export const django: Framework = {
  name: NAME,
  languages: ['python'],
  appliesTo: /django|rest_framework/,
  on: {
    definition(node, visit) {
      fields.definition(node, visit);
      if (node.name !== 'extra_kwargs') return;
      for (const { name: field, value } of pairsIn(node.value))
        record(visit, NAME, { field, entity: entityOf(visit.ancestors) }, statedRules({ args: [value] }));
    },
  },
};
