import { isAboutHttp } from './code.ts';
import { phrase, QUOTE, shape } from './phrases.ts';
import type { Hit, WordingRule } from './rule.ts';
import type { Quote } from './wording.ts';

const SNAKE = String.raw`[a-z]+(?:_[a-z\d]+)+`;
const NAMED = String.raw`(?:${QUOTE}|\b\w+)`;
const PAYLOAD = phrase(
  String.raw`\b(?:JSON|XML|YAML)[ -]?(?:schema|path|structure|fields?|keys?|propert(?:y|ies)|nodes?|elements?|attributes?|array|object|tags?)\b`,
  String.raw`(?<![.\w])(?:JSON|XML)(?: (?:response|body|payload|document))? (?:should |must )?(?:not )?(?:has|have|contains?|includes?|match(?:es)?|equals?|at|looks? like)\b`,
  String.raw`\b(?:response(?: body)?|payload|request body) (?:should |must )?(?:not )?(?:has|have|contains?|includes?) (?:an? |the )?(?:(?:JSON )?(?:fields?|keys?|propert(?:y|ies)|attributes?) ${NAMED}|${QUOTE} (?:field|key|property|array))`,
  String.raw`\b(?:response(?: body)?|payload|body) (?:should |must )?(?:be|is|equals?|match(?:es)?|contains?)(?: the| this)?(?: following)? (?:JSON|XML):?$`,
  String.raw`\b(?:response(?: body)?|payload) (?:is|should be|equals?) \[?\{${QUOTE}|\b(?:response|payload)\b.{0,30}\b(?:against|match(?:es)?|conforms? to) the (?:${QUOTE} )?schema\b`,
  String.raw`\bconforms? to the XSD\b`,
);
const JSON_PATH = /^\$(?:\.[A-Za-z_]|\[\d+\])[\w.[\]*]*$/;
const STORAGE = phrase(
  String.raw`\b(?:database|db) (?:tables?|columns?|rows?) ${QUOTE}|${NAMED} (?:database|db) (?:table|column)\b(?<!\b(?:a|the|each|every|no|new) \w+ \w+)`,
  String.raw`${NAMED} (?:table|column) (?:in|of) the database\b`,
  String.raw`\b${SNAKE} (?:column|table)\b|\b(?:column|table) ${SNAKE}\b`,
  String.raw`\b(?:row|record) (?:is |should be )?(?:inserted|written) (?:in|into|to) the ${NAMED} table\b`,
  String.raw`${NAMED} table (?:should )?(?:has|have|contains?) (?:an?|one|\d+) (?:new )?(?:row|record)s? (?:with|where) (?:${SNAKE}|\w+ ?=)`,
  String.raw`${NAMED} column (?:in|of) the ${NAMED} table (?:is|should be|equals?) (?:(?:set|null|true|false)\b|${QUOTE}$)`,
  String.raw`^the ${SNAKE} field (?:is|should be) (?:set|null|true|false)\b`,
  String.raw`${NAMED} table (?:should )?(?:has|have|contains?) (?:an?|one) (?:new )?record\b`,
  String.raw`\bforeign key\b|\bvarchar\b|\bcolumn (?:is|should be) (?:set to )?NULL$`,
);
/** Each phrase above has one of these, and few steps do. */
const MAY_BE_LAYOUT = /json|xml|yaml|xsd|response|payload|body|table|column|\brow|field|foreign|varchar/i;
const IS_COLUMN = shape(`^${SNAKE}$`);
const ON_SCREEN = /\b(?:sort\w*|clicks?|sees?|filter\w*|hides?|shows?)\b/i;
const ABOUT_DATA =
  /\b(?:json|xml|yaml|schemas?|exports?|imports?|seriali[sz]\w+|migrations?|databases?|data ?tables?|csv|sql)\b/i;

function isColumn({ value, before, after }: Quote): boolean {
  return IS_COLUMN.test(value) && (/\b(?:column|table) $/.test(before) || /^ (?:column|table)\b/.test(after));
}

function hitFor(found: string, isPayload: boolean): Hit {
  return {
    phrase: found,
    fault: `spells out how data is ${isPayload ? 'laid out in a message' : 'stored'}, which can change while the behaviour stays`,
    fix: 'Say which facts must hold, and leave their layout to the step definition.',
    allowedIn: isPayload ? ['api', 'cli', 'library'] : ['cli', 'library'],
    isExcused: (setting) => ABOUT_DATA.test(setting.topic) || (isPayload && isAboutHttp(setting)),
  };
}

export const dataLayout: WordingRule = {
  id: 'data-layout',
  read({ plain, values, quotes }) {
    const path = values.find(({ value }) => JSON_PATH.test(value))?.value;
    if (path) return hitFor(path, true);
    if (!MAY_BE_LAYOUT.test(plain)) return undefined;
    const payload = PAYLOAD.exec(plain)?.[0];
    if (payload) return hitFor(payload, true);
    const stored = ON_SCREEN.test(plain) ? undefined : (STORAGE.exec(plain)?.[0] ?? quotes.find(isColumn)?.value);
    return stored ? hitFor(stored, false) : undefined;
  },
};
