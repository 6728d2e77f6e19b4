/** The `validate` tags of go-playground/validator, which Gin spells `binding`. */
import type { DefinitionNode, TextNode } from '../../../syntax.ts';
import type { Framework } from '../../framework.ts';
import { record, subjectOf } from '../common/record.ts';
import {
  always,
  bound,
  exactly,
  exclusive,
  type Measure,
  ONE_OF_ARGUMENTS,
  optionalIf,
  rulesOf,
  type Vocabulary,
  withNumbers,
} from '../common/rules.ts';
import { hasUse, type Use } from '../common/uses.ts';
import { literalOf, useOfWord } from '../common/words.ts';
import { tagsOf } from './tags.ts';

const NAME = 'go-validator';
const [MIN, MAX] = [withNumbers(bound('min')), withNumbers(bound('max'))];
const CHECKS: Vocabulary = {
  required: always('required'),
  min: MIN,
  gte: MIN,
  gt: exclusive(MIN),
  max: MAX,
  lte: MAX,
  lt: exclusive(MAX),
  len: withNumbers(exactly()),
  email: always('email'),
  url: always('url'),
  http_url: always('url'),
  oneof: ONE_OF_ARGUMENTS,
};

function measureOf({ types: [type = ''], modifiers }: DefinitionNode): Measure {
  if (type === 'string' || modifiers.includes('collection')) return 'length';
  return /^(?:u?int|float)\d*$/.test(type) ? 'value' : undefined;
}

/** What follows `dive` is about the items, and either side of a `|` may fail. */
function usesOf(tag: TextNode): Use[] {
  const words = tag.value.split(',');
  const own = words.includes('dive') ? words.slice(0, words.indexOf('dive')) : words;
  const split = (rest: string) =>
    (rest.match(/'[^']*'|\S+/g) ?? []).map((word) => literalOf(tag, word.replaceAll("'", '')));
  return own.filter((word) => !word.includes('|')).map((word) => useOfWord(tag, word, '=', split));
}

export const goValidator: Framework = {
  name: NAME,
  languages: ['go'],
  appliesTo: /(?:validate|binding):\\?"/,
  on: {
    definition(node, visit) {
      const uses = tagsOf(node, 'validate', 'binding').flatMap(usesOf);
      const rules = optionalIf(hasUse(uses, /^omit(?:empty|nil|zero)$/), rulesOf(CHECKS, uses, measureOf(node)));
      if (rules.length > 0) record(visit, NAME, subjectOf(node, visit), rules);
    },
  },
};
