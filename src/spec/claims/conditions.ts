/** The cases that criteria most often ask code to tell apart, in the many ways that they are worded. */
import { stem, termsOf } from '../../base/words.ts';
import type { ConditionClaim, ConditionType } from './claim.ts';
import { endOf, leadingPhrase, matchesIn, type Reading, take, textAfter, textBefore } from './reading.ts';
import { REFUSING } from './verbs.ts';

/** Where the thing that a condition is said of stands: `after` in "duplicate email", `before` in "email is taken". */
type Wording = [type: ConditionType, source: string, subjectAt?: 'after' | 'before' | 'either'];

const CREDENTIAL =
  '`?(?:(?:access|auth|bearer|api) )?(?:token|jwt|authentication|authorization|auth|session|credentials|api key)`?(?: (?:header|cookie|token))?';
const ROLE = '`?([A-Z][A-Za-z_]{2,20}(?:(?: or |/)[A-Z][A-Za-z_]{2,20})*|admin)`?';
const STATES =
  'expired|inactive|blocked|disabled|deactivated|deleted|revoked|locked|suspended|archived|unverified|banned|closed|cancell?ed|unavailable|unpublished|pending(?= (?:account|user))';
const IS = '(?:that |which |who )?(?:is|are|was|has been|has|have)';

const CASES: Wording[] = [
  [
    'anonymous',
    `unauthenticated|anonymous|(?:${IS} )?not (?:logged|signed)[ -]in|(?:${IS} )?not authenticated|(?:without|with no|no|missing|does not (?:include|have|carry)) (?:an? |any |the )?(?:valid )?${CREDENTIAL}`,
  ],
  [
    'not-owner',
    `non-?(owner|member|author|creator|participant)|(?:${IS} )?(?:not|neither) (?:the |an? )?(owner|member|author|creator|participant)(?: nor \\w+)?|(?:another|other|different) \\w+['’]s|someone else['’]s|(?:that |which )?(?:belong(?:s|ing) to|(?:is )?owned by) (?:another|a different) user|(?:do|does) not own`,
  ],
  [
    'duplicate',
    'duplicated?|already[ -](?:registered|used|taken|existing)(?= (?!by|in|to)[a-z])|twice with the same',
    'after',
  ],
  ['duplicate', `(?:${IS} )?already (?:exists?|registered|taken|in use|used)|that already exists?`, 'before'],
  ['unknown', '(?:no(?= (?:\\S+ +){1,5}exists?\\b)|belongs to no registered|has no matching)', 'after'],
  ['unknown', 'non-?existent|non-existing|unknown(?! (?:propert|fields?|keys?|param))|unregistered', 'after'],
  [
    'unknown',
    `(?:that |which )?(?:does not|doesn't|do not) (?:exist|match any(?: registered| existing)?)|(?:${IS} )?not found`,
    'before',
  ],
  ['wrong', '(?:wrong|incorrect|invalid)(?= (?:current |old )?(?:password|credentials|pin|otp))', 'after'],
  ['wrong', '(?:log-?in|sign-?in) fails(?! \\w+ times)'],
  ['blank', `${IS} (?:left )?(?:missing|blank|empty|omitted|not provided)(?: or (?:missing|blank|empty))?`, 'before'],
  [
    'blank',
    '(?:missing|blank|empty|omits|omitting)(?: or (?:blank|empty|missing))?|with(?:out| no)(?! \\w+ing\\b)(?: an?| the)?',
    'after',
  ],
  ['malformed', `${IS} (?:invalid|malformed|not valid)`, 'before'],
  ['malformed', 'invalid|malformed', 'after'],
  ['state', `${IS} (${STATES})`, 'before'],
  ['state', `(?:soft-)?(${STATES})`, 'after'],
];

const RULES: Wording[] = [
  ['duplicate', '(?:be|is|are) unique|unique(?:ness of)?(?= (?:email|user ?name|name|phone|title|slug))', 'either'],
  [
    'blank',
    '(?:is|are|be) (?:required|mandatory|non-empty|non-blank)|be provided|(?<=\\w )required(?=[,;.)]|$| and )|(?:not|cannot|never) be (?:empty|blank)',
    'before',
  ],
  ['blank', 'non-(?:empty|blank)', 'after'],
  ['malformed', '(?:be )?(?:validly|properly|correctly) formatted|be well-formed', 'before'],
  ['malformed', '(?:be an? valid|validates?(?: the)?)(?= (?:e-?mail|url)\\b)', 'after'],
];

function compiled(wordings: Wording[]): [ConditionType, RegExp, Wording[2]][] {
  return wordings.map(([type, source, at]) => [type, new RegExp(`(?<![\\w-])(?:${source})(?![\\w-])`, 'gi'), at]);
}

const [CASE_PATTERNS, RULE_PATTERNS] = [compiled(CASES), compiled(RULES)];
const LACKS_ROLE = new RegExp(
  `\\bnon-${ROLE}|\\b(?:without (?:the |an? )?|(?:is|are) not an? )${ROLE}(?: (?:role|privileges|rights|permissions?))?`,
  'g',
);
const LACKS_PERMISSION =
  /\b(?:lacks?|lacking|without|(?:has |with )?insufficient|does not have) (?:the )?(?:(?:required|sufficient|necessary|proper) )?(?:permissions?|privileges|role)\b(?! to)|\bwrong role\b/gi;
const HAS_ROLE = new RegExp(
  `\\b(?:with (?:an? |the )?(?:valid )?|and |, )${ROLE} (?:JWT|token|role|account)\\b|\\b(?:as|for) (?:an? )?\`?([A-Z][A-Z_]{3,20}|admin)\\b\`?`,
  'g',
);

function phraseAfter(reading: Reading, match: RegExpExecArray): string {
  return leadingPhrase(
    textAfter(reading, endOf(match)).replace(
      / (?:returns?|exists?|blocks|shows|prevents?|gives?|fails?|attempts?|the)\b.*/i,
      '',
    ),
  );
}

function subjectOf(reading: Reading, match: RegExpExecArray, at: Wording[2]): string[] {
  const after = termsOf(phraseAfter(reading, match));
  if (at === undefined || at === 'after' || (at === 'either' && after.length > 0)) return at ? after : [];
  const [phrase = ''] = textBefore(reading, match.index)
    .split(/[,;¦(]|\b(?:with|an?|the|for|of|requires?|if|when|that|and)\b/i)
    .filter((part) => termsOf(part).length > 0)
    .slice(-1);
  return termsOf(phrase).slice(-3);
}

function read(reading: Reading, patterns: typeof CASE_PATTERNS, isRule?: true): void {
  for (const [type, pattern, at] of patterns) {
    for (const match of matchesIn(reading, pattern)) {
      const subject = subjectOf(reading, match, at);
      if (subject.length === 0 && (type === 'blank' || type === 'malformed') && !isRule) continue;
      // If it is all that happens, and succeeds, "a task is deleted" is the request, and no state.
      if (reading.isAccepting && reading.triggerText === reading.text && /^(?:is|are) deleted$/i.test(match[0])) {
        take(reading, match.index, endOf(match));
        continue;
      }
      const names = match.slice(1).flatMap((name) => (name ? [stem(name.toLowerCase())] : []));
      const phrase = at === 'after' ? phraseAfter(reading, match) : '';
      const wording = take(reading, match.index, endOf(match)) + phrase;
      reading.claims.push({ kind: 'condition', type, subject, names, wording, isRule });
    }
  }
}

function readRoles(reading: Reading): void {
  for (const match of matchesIn(reading, LACKS_PERMISSION)) {
    const wording = take(reading, match.index, endOf(match));
    reading.claims.push({ kind: 'condition', type: 'role', subject: [], names: [], wording, isNegated: true });
  }
  for (const pattern of [LACKS_ROLE, HAS_ROLE]) {
    for (const match of matchesIn(reading, pattern)) {
      const names = (match[1] ?? match[2] ?? '').toLowerCase().split(/ or |\//);
      if (/^(?:json|jwt|http|bearer|authorization|api|utc)$/.test(names[0] ?? '')) continue;
      const role: ConditionClaim = {
        kind: 'condition',
        type: 'role',
        subject: [],
        names,
        wording: match[0].replace(/^(?:and|,) /, ''),
      };
      reading.claims.push(pattern === LACKS_ROLE ? { ...role, isNegated: true } : role);
      take(reading, match.index, endOf(match));
    }
  }
}

export function readConditions(reading: Reading): void {
  if (reading.role === 'outcome') read(reading, RULE_PATTERNS, true);
  // In an outcome, "show an empty list" states no case; "reject an empty title" does.
  const describesTheError =
    /\b(?:identif|indicat|describ|mention|explain|stat)\w+ing\b|\b(?:identifying|indicating)\b/.test(reading.text);
  if (reading.role === 'outcome' && describesTheError && reading.triggerText) return;
  const statesCases =
    reading.role !== 'outcome' || REFUSING.test(reading.text) || /\b(?:40[0-9]|41\d|42\d)\b/.test(reading.text);
  if (!statesCases) return;
  read(reading, CASE_PATTERNS.slice(0, 2));
  readRoles(reading);
  read(reading, CASE_PATTERNS.slice(2));
}

/** Reads every wording of a case, as a message in the code may use any of them. */
export function readAnyCondition(reading: Reading): void {
  read(reading, RULE_PATTERNS, true);
  read(reading, CASE_PATTERNS);
}
