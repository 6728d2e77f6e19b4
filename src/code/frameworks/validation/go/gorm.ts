import type { Framework } from '../../framework.ts';
import { record, subjectOf } from '../common/record.ts';
import { always, bound, type Meaning, optionalIf, ruleAt, rulesOf, type Vocabulary, valued } from '../common/rules.ts';
import { hasUse, nameIn } from '../common/uses.ts';
import { literalOf, useOfWord } from '../common/words.ts';
import { tagsOf } from './tags.ts';

const sizedType: Meaning = (use) => {
  const size = /^(?:var)?char\((\d+)\)$/i.exec(nameIn(use.args[0]))?.[1];
  return size ? [{ ...ruleAt(use, 'max', literalOf(use, size)), measure: 'length' }] : [];
};

const SETTINGS: Vocabulary = {
  'not null': always('required'),
  unique: always('unique'),
  // An index with a name may be shared with other columns.
  uniqueindex: (use) => (use.args.length === 0 ? [ruleAt(use, 'unique')] : []),
  // On a number, the size is in bits.
  size: (use, measure) => (measure ? bound('max')(use, measure) : []),
  type: sizedType,
  default: (use, measure) =>
    /\(|^(?:null|current_\w+)$/i.test(nameIn(use.args[0])) ? [] : valued('default')(use, measure),
};

export const gorm: Framework = {
  name: 'gorm',
  languages: ['go'],
  appliesTo: /gorm:"/,
  on: {
    definition(node, visit) {
      const uses = tagsOf(node, 'gorm')
        .flatMap((tag) =>
          tag.value
            .split(';')
            .map((word) => useOfWord(tag, word, ':', (rest) => [literalOf(tag, rest.replaceAll("'", ''))])),
        )
        .map((use) => ({ ...use, name: use.name.toLowerCase() }));
      const rules = rulesOf(SETTINGS, uses, node.types[0] === 'string' ? 'length' : undefined);
      if (rules.length > 0)
        record(visit, 'gorm', subjectOf(node, visit), optionalIf(hasUse(uses, /^(?:default|auto|primary)/), rules));
    },
  },
};
