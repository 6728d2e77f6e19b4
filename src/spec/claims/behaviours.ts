/** Behaviour that criteria word in set ways, and that a kind of fact can answer. */
import { termsOf } from '../../base/words.ts';
import type { OrderClaim } from './claim.ts';
import { matchesIn, type Reading, takeMatch } from './reading.ts';

const REFUSES =
  /\b(?<!\b(?:to|approve or|approve and|accept or) )(?:(?:reject|refuse|prevent|block|disallow)s?|den(?:y|ies)|(?:is|are|be) (?:rejected|refused|denied|blocked|prevented)|(?:does |do )?not (?:allow|accept|permit)|^cannot)\b/gi;
const SHOWS_ERROR =
  /\b(?:display|show|return|present|see|receive|with|raise|throw|report)(?:s|ing)? (?:[\w`-]+ ){0,4}?(?:errors?(?: messages?)?|validation messages?|descriptive [\w`]+)(?![\w-])|\b(?:notif(?:y|ies)|informs?) the user\.?$|\band a descriptive [\w`]+|\bwith an? ` *(?:message|error|detail) *` body/gi;
const WRITTEN = '(?:created|written|saved|stored|persisted|inserted|added|changed|modified|updated|deleted)';
const NO_EFFECT = new RegExp(
  `\\b(?:no(?:thing| [\\w ]{1,30}?) (?:is|are|gets?) ${WRITTEN}|(?:creates?|saves?|stores?|writes?) (?:nothing|no \\w+)|(?:(?:is|are|remains?) |leaves? (?:\\w+ ){1,2})unchanged|does not (?:create|save|store|persist))\\b`,
  'gi',
);
const DIRECTION = '(ascending|descending|asc|desc)';
const SORTED_BY = new RegExp(
  `\\b(?:(?:sort|order)(?:s|ed)? (?:[\\w-]+ ){0,3}?by|then(?: by)?) ((?:[\\w\`-]+ ){1,3}?)(?:in )?\\(?${DIRECTION}\\b(?: order)?\\)?`,
  'gi',
);
const BY_AGE =
  /\b(?:(?:sort|order)(?:s|ed)? (?:by ((?:[\w`-]+ ?){1,3}?)[ ,(]+)?)?(?:(newest|latest|most recent|oldest)[ -]first|(reverse[ -])?chronological(?:ly| order))/gi;

const BY_RANK =
  /\b(?:sort|order|rank)(?:s|ed)? (?:[\w-]+ ){0,3}?by ((?:[\w`-]+ ){1,3}?)\(?(?:from )?(high|low|larg|small)(?:est)?(?: to (?:high|low|larg|small)(?:est)?| first)\)?/gi;
const BY_ALPHABET =
  /\b(?<!\breverse )(?:alphabetically|in alphabetical order) by ((?:[\w`-]+ ?){1,2}?)(?=[.,;]|$| and\b)/gi;

export function readRefusals(reading: Reading): void {
  if (reading.role !== 'outcome') return;
  const matches = [...matchesIn(reading, REFUSES), ...(reading.isNegated ? [] : matchesIn(reading, SHOWS_ERROR))];
  if (matches.length === 0) return;
  const wording = matches.map((match) => takeMatch(reading, match)).join(' ');
  reading.claims.push({
    kind: 'refusal',
    needsMessage: /error|message|descriptive|notif|inform/i.test(wording),
    wording,
  });
}

export function readOrders(reading: Reading): void {
  if (reading.role !== 'outcome') return;
  const state = (match: RegExpExecArray, isDescending: boolean): OrderClaim => ({
    kind: 'order',
    field: termsOf(match[1] ?? ''),
    direction: isDescending ? 'descending' : 'ascending',
    wording: takeMatch(reading, match),
  });
  const named = [SORTED_BY, BY_RANK, BY_ALPHABET].flatMap((pattern) =>
    [...matchesIn(reading, pattern)].map((match) => state(match, /^(?:d|high|larg)/i.test(match[2] ?? ''))),
  );
  const byAge = [...matchesIn(reading, BY_AGE)].map((match) =>
    state(match, Boolean(match[3]) || /^[nlm]/i.test(match[2] ?? '')),
  );
  // "By date descending (newest first)" says one thing twice.
  reading.claims.push(...(named.length > 0 ? named : byAge));
  for (const match of matchesIn(reading, /\bcase[- ]{1,2}insensitive(?:ly)?|\bignor(?:e|es|ing) case\b/gi)) {
    reading.claims.push({ kind: 'ignores-case', wording: takeMatch(reading, match) });
  }
}

export function readNoEffects(reading: Reading): void {
  if (reading.role !== 'outcome') return;
  for (const match of matchesIn(reading, NO_EFFECT))
    reading.claims.push({ kind: 'no-effect', wording: takeMatch(reading, match) });
}
