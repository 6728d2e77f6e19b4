import { termsOf } from '../../base/words.ts';
import type { TextClaim } from './claim.ts';
import { endOf, matchesIn, type Reading, subjectBefore, takeMatch, textAfter, textBefore } from './reading.ts';

/** Text in any kind of quotation marks. An apostrophe inside a word opens and closes nothing. */
export const QUOTED =
  /"[^"]{1,400}"|“[^”]{1,400}”|«[^»]{1,400}»|(?<![\p{L}\p{N}])['‘](?:[^'’]|(?<=\p{L})['’](?=\p{L})){1,200}['’](?![\p{L}\p{N}])/gu;

const ELEMENTS: [RegExp, TextClaim['element']][] = [
  [/\b(?:buttons?|cta|tap(?:s|ping)?|click(?:s|ing)?|press(?:es|ing)?)\b/i, 'button'],
  [/\blinks?\b/i, 'link'],
  [/\b(?:heading|headline|header|titled?)\b/i, 'heading'],
  [
    /\b(?:message|error|toast|snackbar|alert|warning|notice|notification|detail|response|responds?|throws?)\b/i,
    'message',
  ],
];
const OFFERED_AS_EXAMPLE =
  /\b(?:e\.g\.?|eg|such as|for example|for instance|like|say|previously|formerly|instead of|rather than|in place of|replac\w+|renam\w+|old)\b[^;)]*$|¦ *or $|(?:¦ *|\(|, )not $/i;
const OR_THE_LIKE = /^[ ,(]*(?:or (?:similar|equivalent|the like|["“'])|etc)/i;
export const FRAMEWORKS_SAY =
  /^(?:internal server error|bad request|unauthorized|forbidden resource|not found|method not allowed|not authenticated|too many requests)$/i;
const READS_AS_AN_ERROR = /^(?:invalid|incorrect) | (?:is required|already exists|not found)\.?$/i;
const IS_A_FORMAT = /\b(?:formatted as|format(?: of)?|pattern):? \(?$/i;
const FOLLOWS_A_STATUS = /\b[45]\d\d(?: [A-Z][a-z]+){0,3}(?: with|:)? \(?$/;
/** A screen reader adds these words to a label. */
const SPOKEN_ALOUD = /, (?:button|link|heading|checkbox|text field|secure text \w+)(?:,|$)|^double[- ]tap to /i;
const PRESSES =
  /\b(?:tap(?:s|ping)?|click(?:s|ing)?|press(?:es|ing)?|select(?:s|ing)?|follow(?:s|ing)?)(?: on)?(?: (?:the|an?))?(?: (?:button|link|tab))? $/i;
/** Also "the 'Help' link opens the Help page". */
const IS_PRESSED =
  /^ ?(?:\w+ ){0,2}?(?:is (?:tapped|clicked|pressed)|(?:button|link)(?: on the (?:\S+ ){1,3}(?:screen|page))? ?(?:shall|must|should|will|that|which)? ?(?:¦|$))/i;
const NAMES_A_FIELD = /\b(?:with|and) (?:an? |the )?\w+ $/i;
const ENTERED =
  /\b(?:enters?|types?|inputs?|search(?:es)?(?: for)?|named|called|submits?|(?<!(?:must|shall|should) )provides?)\b[^,]{0,30}$/i;

function elementNear(before: string, after: string): TextClaim['element'] {
  const next = after.split(' ').slice(0, 3).join(' ');
  // "The Links page" says nothing of what is on it.
  const lead = before.replace(/\S+ (?:page|screen)\b/gi, '').slice(-40);
  return [next, lead].flatMap((text) => ELEMENTS.filter(([words]) => words.test(text)))[0]?.[1];
}

/** A scenario's outcome often repeats the data that its steps entered. */
function isSampleData(reading: Reading, text: string, before: string): boolean {
  if (ENTERED.test(before)) return true;
  if (!reading.isScenario) return false;
  return /\d|@/.test(text) || (reading.role === 'outcome' && reading.triggerText.includes(text));
}

export function readTexts(reading: Reading): void {
  for (const match of matchesIn(reading, QUOTED)) {
    const text = match[0].slice(1, -1).trim();
    if (!/\p{L}{2}/u.test(text)) continue;
    const [before, after] = [textBefore(reading, match.index), textAfter(reading, endOf(match))];
    const isOffered = OFFERED_AS_EXAMPLE.test(before) || OR_THE_LIKE.test(after);
    const element =
      elementNear(before, after) ??
      (reading.role === 'outcome' &&
      (/^\W*[45]\d\d\b/.test(reading.text) || FOLLOWS_A_STATUS.test(before) || READS_AS_AN_ERROR.test(text))
        ? 'message'
        : undefined);
    if (
      reading.isScenario &&
      reading.role !== 'outcome' &&
      (!element || ENTERED.test(before) || NAMES_A_FIELD.test(before))
    ) {
      takeMatch(reading, match);
      continue;
    }
    reading.claims.push({
      kind: 'text',
      text,
      element,
      isPressed: PRESSES.test(before) || IS_PRESSED.test(after) || undefined,
      subject: [...subjectBefore(reading, match.index), ...termsOf(after).slice(0, 1)],
      mayBeExample:
        isOffered ||
        (/\d $/.test(before) && !/\b[1-5]\d\d $/.test(before)) ||
        IS_A_FORMAT.test(before) ||
        SPOKEN_ALOUD.test(text) ||
        FRAMEWORKS_SAY.test(text) ||
        isSampleData(reading, text, before) ||
        undefined,
      wording: takeMatch(reading, match),
    });
  }
}
