import { calledName } from '../../../syntax.ts';
import type { Framework } from '../../framework.ts';
import { COLUMN_OPTIONS } from '../common/columns.ts';
import { bound, ONE_OF_ARGUMENTS, optionalIf, type Rule, ruleAt, rulesOf, type Vocabulary } from '../common/rules.ts';
import { pairAt, usesOfCalls } from '../common/uses.ts';
import { type DeclaredField, declaredFields, rulesOfOptions } from './declared-fields.ts';

const SIZED = bound('max', 'length', 0, 'length');
const TYPES: Vocabulary = { String: SIZED, Unicode: SIZED, VARCHAR: SIZED, CHAR: SIZED, Enum: ONE_OF_ARGUMENTS };

function read({ node, call }: DeclaredField): Rule[] {
  if (!/^(?:Column|mapped_column)$/.test(calledName(call))) return [];
  const rules = [...rulesOf(TYPES, usesOfCalls(call.args)), ...rulesOfOptions(COLUMN_OPTIONS, call)];
  if (node.types[0] === 'Mapped' && !node.types.includes('None') && !pairAt(call, 'nullable'))
    rules.push(ruleAt({ from: node.from, to: node.from }, 'required'));
  return optionalIf(pairAt(call, 'default', 'server_default', 'insert_default', 'primary_key') !== undefined, rules);
}

export const sqlalchemy: Framework = {
  name: 'sqlalchemy',
  languages: ['python'],
  appliesTo: /sqlalchemy|\bdb\.Column\(/,
  on: declaredFields('sqlalchemy', read),
};
