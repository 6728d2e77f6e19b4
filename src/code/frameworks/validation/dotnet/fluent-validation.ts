import { calledName } from '../../../syntax.ts';
import type { Framework } from '../../framework.ts';
import { classAround, record } from '../common/record.ts';
import {
  always,
  between,
  bound,
  exactly,
  exclusive,
  optionalIf,
  rulesOfSteps,
  type Vocabulary,
  valued,
} from '../common/rules.ts';
import { chainOf, endsChain, hasUse } from '../common/uses.ts';
import { selectedPath } from './selectors.ts';

const NAME = 'fluent-validation';
const CONDITION = /^(?:When|Unless|Otherwise)(?:Async)?$/;
const SIZE = /\.(?:Length|Count)$/;
const CHECKS: Vocabulary = {
  NotEmpty: always('required'),
  NotNull: always('required'),
  Length: (use, measure) => (use.args.length === 1 ? exactly('length') : between('length'))(use, measure),
  MinimumLength: bound('min', 'length'),
  MaximumLength: bound('max', 'length'),
  InclusiveBetween: between(),
  ExclusiveBetween: exclusive(between()),
  GreaterThanOrEqualTo: bound('min'),
  LessThanOrEqualTo: bound('max'),
  GreaterThan: exclusive(bound('min')),
  LessThan: exclusive(bound('max')),
  EmailAddress: always('email'),
  Matches: valued('pattern'),
};

export const fluentValidation: Framework = {
  name: NAME,
  languages: ['csharp'],
  appliesTo: /\bRuleFor\(/,
  on: {
    call(call, visit) {
      if (!endsChain(call, visit.ancestors)) return;
      const [first, ...steps] = chainOf(call).steps;
      if (first?.name !== 'RuleFor') return;
      const path = selectedPath(first.args[0]);
      const validator = classAround(visit.ancestors);
      const isConditional =
        hasUse(steps, CONDITION) ||
        visit.ancestors.some((node) => node.kind === 'call' && CONDITION.test(calledName(node)));
      const rules = rulesOfSteps(CHECKS, steps, 'WithMessage', SIZE.test(path) ? 'length' : 'value');
      const subject = { field: path.replace(SIZE, ''), entity: validator?.types[0] ?? validator?.name };
      record(visit, NAME, subject, optionalIf(isConditional, rules));
    },
  },
};
