import { calledName, type DefinitionNode } from '../../../syntax.ts';
import { bound, flagged, isValue, optionalIf, type Rule, rulesOf, type Vocabulary, valued } from './rules.ts';
import { pairsIn, useOfPair } from './uses.ts';

/** The options that the object mappers of several languages give a column. */
export const COLUMN_OPTIONS: Vocabulary = {
  length: bound('max', 'length'),
  nullable: flagged('required', false),
  unique: flagged('unique'),
  default: valued('default'),
};

/** The rules of a field's `@Column(…)`. A column that fills itself asks nothing of a user. */
export function rulesOfColumnAnnotation({ annotations, value }: DefinitionNode): Rule[] {
  const options = annotations
    .filter((one) => /^(?:Join)?Column$/.test(calledName(one)))
    .flatMap(({ args }) => pairsIn(...args));
  const fillsItself =
    isValue(value) ||
    options.some(({ name }) => name === 'default') ||
    annotations.some((one) => /^(?:Id|Generated\w*|\w+Timestamp|(?:Created|LastModified)\w+)$/.test(calledName(one)));
  const isOverridden = options.some(({ name }) => name === 'columnDefinition');
  const uses = options.filter(({ name }) => name !== 'length' || !isOverridden).map(useOfPair);
  return optionalIf(fillsItself, rulesOf(COLUMN_OPTIONS, uses));
}
