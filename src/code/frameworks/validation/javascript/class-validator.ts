import type { Framework } from '../../framework.ts';
import { isImported, record, requiredByDefault, SCRIPTS, subjectOf } from '../common/record.ts';
import {
  always,
  between,
  bound,
  fixed,
  isValue,
  NEGATIVE,
  optionalIf,
  POSITIVE,
  ruleAt,
  rulesOf,
  type Vocabulary,
  valued,
} from '../common/rules.ts';
import { hasUse, isSet, usesOfCalls } from '../common/uses.ts';

const NAME = 'class-validator';
const CHECKS: Vocabulary = {
  Length: between('length'),
  MinLength: bound('min', 'length'),
  MaxLength: bound('max', 'length'),
  ArrayMinSize: bound('min', 'length'),
  ArrayMaxSize: bound('max', 'length'),
  ArrayNotEmpty: fixed('min', 'length', 1),
  IsStrongPassword: bound('min', 'length', 'minLength'),
  Min: bound('min', 'value'),
  Max: bound('max', 'value'),
  IsPositive: POSITIVE,
  IsNegative: NEGATIVE,
  IsNotEmpty: always('required'),
  IsDefined: always('required'),
  IsEmail: always('email'),
  IsUrl: always('url'),
  Matches: valued('pattern'),
  IsIn: valued('one-of'),
  IsEnum: valued('one-of'),
};
const CHECKS_NOTHING = /^(?:Api\w+|Type|Transform|Expose|Field)$/;

export const classValidator: Framework = {
  name: NAME,
  languages: SCRIPTS,
  appliesTo: /class-validator/,
  on: {
    definition(node, visit) {
      const all = usesOfCalls(node.annotations).filter(({ name }) => !CHECKS_NOTHING.test(name));
      const uses = all.filter(({ name }) => isImported(visit, name, /^(?:@nestjs\/)?class-validator$/));
      if (node.role !== 'variable' || uses.length === 0) return;
      const subject = subjectOf(node, visit);
      const rules = rulesOf(
        CHECKS,
        uses.filter((use) => !isSet(use, 'each')),
      );
      // A missing value fails any check of its type, unless a decorator of the project's own lets it by.
      const typeCheck = uses.length === all.length && uses.find(({ name }) => /^Is(?!Empty|Not)/.test(name));
      if (typeCheck && !rules.some(({ rule }) => rule === 'required'))
        rules.push(...requiredByDefault(typeCheck, subject.entity));
      if (isValue(node.value)) rules.push(ruleAt(node.value, 'default', node.value));
      record(
        visit,
        NAME,
        subject,
        optionalIf(hasUse(uses, /^(?:IsOptional|ValidateIf)$/) || node.value !== undefined, rules),
      );
    },
  },
};
