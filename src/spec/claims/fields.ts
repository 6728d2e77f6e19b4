import { termsOf } from '../../base/words.ts';
import type { FieldsClaim } from './claim.ts';
import { endOf, matchesIn, type Reading, take } from './reading.ts';

const INTRODUCTIONS: [RegExp, FieldsClaim['use']][] = [
  [/\b(?:optional )?filters?: /gi, 'filtered'],
  [/\b(?:return|respond)\w*(?: +[\w'’¦-]+){0,6}? +(?:with|including|containing)(?: each \w+)?:? /gi, 'returned'],
  [/\brequires?:? (?!that |an? (?:valid|unique))/gi, 'required'],
  [/(?<=¦ +(?:creat|add|updat)\w*(?: [\w-]+){1,4} )\(/g, 'accepted'],
  [/\b(?:display|show)\w*(?: [\w'’-]+){0,5}: /gi, 'shown'],
  [/\b(?:filter|search)\w*(?: (?:and|or) (?:filter|search)\w*)?(?: [\w'’-]+){0,4}? by:? /gi, 'filtered'],
  [
    /\b(?:display|show|list|render|see)\w*(?: [\w'’-]+){0,8}? (?:with|showing|including|containing):? |\b(?:display|show)s?:? (?=(?:the|each|its|their) )/gi,
    'shown',
  ],
  [
    /\b(?:creat|add|regist|enter|submit|edit|updat|sign up)\w*(?: [\w'’-]+){0,6}? (?:with|providing|entering|specifying|like|including):? |\b(?:collects?|captures?|accepts?):? /gi,
    'accepted',
  ],
];
const ITEM_JOINT = /(?: ?\([^()]*\))?(?:,? (?:and\/or|and|or) |[,;] )/y;
const ITEM =
  /(?:(?:the|an?|its|their|each|optional) )*(?:[\w-]+['’]s )?(`?\p{L}[\p{L}_-]*`?(?: (?!(?:and|or)\b)`?\p{L}[\p{L}_-]*`?){0,3})(?= ?(?:[,.;()¦]|$)| (?:and|or)\b)/uy;
const NO_FIELD = /^(?:HTTP|success status)$/;
const LONGEST_FIELD = 3;

interface Listed {
  fields: FieldsClaim['fields'];
  ranges: [number, number][];
}

/** The short noun phrases of a list that runs to the end of the clause. */
function listAt(text: string, start: number): Listed | undefined {
  const listed: Listed = { fields: [], ranges: [] };
  for (let offset = start; ; offset = ITEM_JOINT.lastIndex) {
    ITEM.lastIndex = offset;
    const name = ITEM.exec(text)?.[1]?.trim() ?? '';
    const terms = termsOf(name);
    if (terms.length === 0 || terms.length > LONGEST_FIELD || NO_FIELD.test(name)) return undefined;
    listed.fields.push({ name: name.replaceAll('`', ''), terms });
    listed.ranges.push([offset, ITEM.lastIndex]);
    ITEM_JOINT.lastIndex = ITEM.lastIndex;
    if (!ITEM_JOINT.test(text)) return listed;
  }
}

export function readFields(reading: Reading): void {
  if (reading.role !== 'outcome') return;
  for (const [introduction, use] of INTRODUCTIONS) {
    for (const match of matchesIn(reading, introduction)) {
      const listed = listAt(reading.left, endOf(match));
      if (!listed || (listed.fields.length < 2 && use !== 'filtered' && use !== 'accepted')) continue;
      const wording = reading.text.slice(match.index, listed.ranges.at(-1)?.[1]);
      const subject = termsOf(reading.left.slice(0, endOf(match)));
      reading.claims.push({ kind: 'fields', use, fields: listed.fields, subject, wording });
      for (const [start, end] of listed.ranges) take(reading, start, end);
    }
  }
}
