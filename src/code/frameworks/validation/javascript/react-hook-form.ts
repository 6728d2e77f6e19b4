import { isFlag } from '../../../expression.ts';
import { calledName, type SyntaxNode } from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { entityOf, record, SCRIPTS } from '../common/record.ts';
import { bound, type Meaning, ruleAt, rulesOf, type Vocabulary, valued } from '../common/rules.ts';
import { argumentAt, pairsIn, useOfPair } from '../common/uses.ts';

const NAME = 'react-hook-form';

/** `required` is true, or the message, or `{ value, message }`. Any other value could be a condition. */
const required: Meaning = (use) => {
  const value = argumentAt(use, 0, 'value');
  const isMessage =
    value?.kind === 'text' || value?.kind === 'template' || (value?.kind === 'call' && calledName(value) === 't');
  if (isMessage) return [{ ...ruleAt(use, 'required'), message: value }];
  return isFlag(value, true) ? [ruleAt(use, 'required')] : [];
};

const OPTIONS: Vocabulary = {
  required,
  minLength: bound('min', 'length', 0, 'value'),
  maxLength: bound('max', 'length', 0, 'value'),
  min: bound('min', 'value', 0, 'value'),
  max: bound('max', 'value', 0, 'value'),
  pattern: valued('pattern', 0, 'value'),
};

function read(field: SyntaxNode | undefined, options: SyntaxNode | undefined, visit: Visit): void {
  if (field?.kind !== 'text') return;
  const entity = entityOf(visit.ancestors.filter(({ kind }) => kind === 'definition'));
  record(visit, NAME, { field: field.value, entity }, rulesOf(OPTIONS, pairsIn(options).map(useOfPair)));
}

function readController(args: SyntaxNode[], visit: Visit): void {
  read(argumentAt({ args }, 'name'), argumentAt({ args }, 'rules'), visit);
}

export const reactHookForm: Framework = {
  name: NAME,
  languages: SCRIPTS,
  // A form with a resolver ignores these options.
  appliesTo: /^(?![\s\S]*\bresolver\b)[\s\S]*react-hook-form/,
  on: {
    call(call, visit) {
      if (calledName(call) === 'register') read(call.args[0], call.args[1], visit);
      else if (calledName(call) === 'useController') readController(call.args, visit);
    },
    element: ({ attributes }, visit) => readController(attributes, visit),
  },
};
