import { isFlag } from '../../../expression.ts';
import type { Framework } from '../../framework.ts';
import { record, subjectOf } from '../common/record.ts';
import {
  always,
  between,
  bound,
  exclusive,
  fixed,
  type Meaning,
  NEGATIVE,
  optionalIf,
  POSITIVE,
  rulesOf,
  type Vocabulary,
  valued,
  withNumbers,
} from '../common/rules.ts';
import { argumentAt, pairAt, usesOfCalls } from '../common/uses.ts';

const NAME = 'bean-validation';
const PRIMITIVE = /^(?:int|long|short|byte|double|float|boolean|char)$/;

function decimal(rule: 'min' | 'max'): Meaning {
  return withNumbers(exclusive(bound(rule, 'value', 0, 'value'), (use) => isFlag(argumentAt(use, 'inclusive'), false)));
}

const CONSTRAINTS: Vocabulary = {
  Size: between('length'),
  Length: between('length'),
  Range: between('value'),
  Min: bound('min', 'value', 0, 'value'),
  Max: bound('max', 'value', 0, 'value'),
  DecimalMin: decimal('min'),
  DecimalMax: decimal('max'),
  Positive: POSITIVE,
  Negative: NEGATIVE,
  PositiveOrZero: fixed('min', 'value', 0),
  NegativeOrZero: fixed('max', 'value', 0),
  NotNull: always('required'),
  NotBlank: always('required'),
  NotEmpty: always('required'),
  Email: always('email'),
  URL: always('url'),
  Pattern: valued('pattern', 'regexp'),
};

export const beanValidation: Framework = {
  name: NAME,
  languages: ['java', 'kotlin'],
  appliesTo: /(?:jakarta|javax)\.validation|hibernate\.validator/,
  on: {
    definition(node, visit) {
      const isGetter = node.role === 'function' && /^get[A-Z]/.test(node.name);
      if (node.annotations.length === 0 || (node.role === 'function' && !isGetter)) return;
      const subject = subjectOf(node, visit);
      if (isGetter) subject.field = node.name.charAt(3).toLowerCase() + node.name.slice(4);
      for (const use of usesOfCalls(node.annotations)) {
        // A primitive is never null, and a group is checked only where it is asked for.
        const isOptional =
          (use.name === 'NotNull' && PRIMITIVE.test(node.types[0] ?? '')) || pairAt(use, 'groups') !== undefined;
        record(visit, NAME, subject, optionalIf(isOptional, rulesOf(CONSTRAINTS, [use])));
      }
    },
  },
};
