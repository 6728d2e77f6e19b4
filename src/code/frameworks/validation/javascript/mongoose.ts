import { isFlag } from '../../../expression.ts';
import { type CallNode, calledName, type SyntaxNode } from '../../../syntax.ts';
import type { Framework, Visit } from '../../framework.ts';
import { entityOf, record, SCRIPTS, subjectOf } from '../common/record.ts';
import {
  bound,
  flagged,
  optionalIf,
  type Rule,
  ruleAt,
  rulesOf,
  type Vocabulary,
  valued,
  withMessage,
} from '../common/rules.ts';
import { chainOf, entryOf, itemsOf, nameIn, pairsIn, useOfPair } from '../common/uses.ts';

const NAME = 'mongoose';
const OPTIONS: Vocabulary = {
  required: flagged('required'),
  unique: flagged('unique'),
  minlength: bound('min', 'length'),
  minLength: bound('min', 'length'),
  maxlength: bound('max', 'length'),
  maxLength: bound('max', 'length'),
  min: bound('min', 'value'),
  max: bound('max', 'value'),
  match: valued('pattern'),
  enum: valued('one-of', 0, 'values'),
  default: valued('default'),
};

/** An option is a value, or `[value, message]`. */
function rulesOfOptions(options: SyntaxNode | undefined, type: string): Rule[] {
  const rules = pairsIn(options).flatMap((option) => {
    // Mongoose ignores `min` and `max` on a string.
    if (/^m(?:in|ax)$/.test(option.name) && /^string$/i.test(type)) return [];
    if (option.name === 'enum' || option.name === 'default') return rulesOf(OPTIONS, [useOfPair(option)]);
    const args = itemsOf(option.value);
    return withMessage(rulesOf(OPTIONS, [{ ...useOfPair(option), args }]), args[1]);
  });
  return optionalIf(
    rules.some(({ rule }) => rule === 'default'),
    rules,
  );
}

function readFields(fields: SyntaxNode | undefined, entity: string | undefined, visit: Visit): void {
  for (const { name: field, value } of pairsIn(fields)) {
    const [options] = itemsOf(value);
    const type = entryOf(options, 'type');
    // Without a `type`, or with a field of that name, it is a nested document. In a list, options are about the items.
    if (!type || entryOf(type, 'type')) readFields(options, field, visit);
    else if (options === value) record(visit, NAME, { field, entity }, rulesOfOptions(options, nameIn(type)));
  }
}

/** An index over several fields makes none of them unique. */
function readIndex(call: CallNode, visit: Visit): void {
  const [keys, options] = call.args;
  const [only, ...others] = pairsIn(keys);
  if (
    !only ||
    others.length > 0 ||
    !isFlag(entryOf(options, 'unique'), true) ||
    entryOf(options, 'partialFilterExpression')
  )
    return;
  record(visit, NAME, { field: only.name, entity: chainOf(call).root }, [ruleAt(call, 'unique')]);
}

export const mongoose: Framework = {
  name: NAME,
  languages: SCRIPTS,
  appliesTo: /mongoose/,
  on: {
    call(call, visit) {
      if (calledName(call) === 'Schema') readFields(call.args[0], entityOf(visit.ancestors), visit);
      else if (calledName(call) === 'index') readIndex(call, visit);
    },
    definition(node, visit) {
      const options = node.annotations.find((one) => calledName(one) === 'Prop')?.args[0];
      if (options) record(visit, NAME, subjectOf(node, visit), rulesOfOptions(options, node.types[0] ?? ''));
    },
  },
};
