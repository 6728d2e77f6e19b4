import { calledName } from '../../../syntax.ts';
import type { Framework } from '../../framework.ts';
import { always, between, type Meaning, type Rule, type Vocabulary, valued, withMessage } from '../common/rules.ts';
import { argumentAt } from '../common/uses.ts';
import { type DeclaredField, declaredFields, rulesOfOptions, rulesOfValidators } from './declared-fields.ts';

function withLeadingMessage(rule: Rule['rule']): Meaning {
  return (use, measure) => withMessage(always(rule)(use, measure), argumentAt(use, 0));
}

const VALIDATORS: Vocabulary = {
  DataRequired: withLeadingMessage('required'),
  InputRequired: withLeadingMessage('required'),
  FileRequired: withLeadingMessage('required'),
  Email: withLeadingMessage('email'),
  URL: always('url'),
  Length: between('length'),
  NumberRange: between('value'),
  Regexp: valued('pattern', 0, 'regex'),
  AnyOf: valued('one-of', 0, 'values'),
};

function read({ call }: DeclaredField): Rule[] {
  if (!calledName(call).endsWith('Field')) return [];
  return [
    ...rulesOfValidators(VALIDATORS, call, 1, 'validators'),
    ...rulesOfOptions({ default: valued('default') }, call),
  ];
}

export const wtforms: Framework = {
  name: 'wtforms',
  languages: ['python'],
  appliesTo: /wtforms/,
  on: declaredFields('wtforms', read),
};
