/** The words that tell one entity or case from another, and those that do not. */
import { memoized } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';

export type Words = ReadonlySet<string>;

const PHRASES: [RegExp, string][] = [
  [/\bone[- ]time (?:pass(?:word|code)|code|pin)s?\b/gi, 'otp'],
  [/\b(?:post(?:al)?|zip)[ -]codes?\b/gi, 'postcode'],
  [/\be-?mail(?: address(?:es)?| id)?\b/gi, 'email'],
  [/\b(?:(?:mobile )?phone|mobile|telephone) numbers?\b/gi, 'phone'],
  [/\bdate of birth\b|\bbirth ?date\b|\bDOB\b/gi, 'birthday'],
  [/\buser name\b/gi, 'username'],
  [/\bGET\b/g, 'httpget'],
  [/\bdisplay ?names?\b/gi, 'displayname'],
  [/\bJWTs?(?= (?:access|refresh|token))/g, ''],
  [/\bJWTs?\b/g, 'token'],
  [/\b(?:logged|signed) out(?= (?:automatically )?after\b.*\b(?:inactiv|idle))/gi, 'session'],
  [
    /\balready (?:registered|exists?|in use|used|taken)\b|\bexisting(?= (?:e-?mail|username|phone|mobile))/gi,
    'duplicate',
  ],
  [/\b(?:sign|log)(?:s|ed|ged|ing|ging)?[ -]?(?:in|on)\b|\blog(?:s|ged)? into\b/gi, 'login'],
  [/\b(?:sign|log)(?:s|ed|ged|ing|ging)?[ -]?(?:out|off)\b/gi, 'logout'],
  [/\bsign(?:s|ed|ing)?[ -]?up\b/gi, 'register'],
  [/\bcheck(?:s|ed|ing)?[ -]out\b/gi, 'checkout'],
  [/\block(?:s|ed)?[ -]?out\b/gi, 'lock'],
  [/\btime[sd]?[ -]?outs?\b|\b(?:is|are|be|remains?|stays?) valid(?= for\b|\W*$)|\bno longer valid\b/gi, 'expires'],
  [/\b(?:wrong|incorrect|invalid|bad) (?:password|credential)s? (?:attempts|entries|tries)\b/gi, 'failed login'],
  [
    /\bnot (?:provided|entered|filled(?: in)?|supplied|given)\b|\b(?:left|leaves?|leaving) (?:blank|empty)\b/gi,
    'empty',
  ],
  [/\b(?:not|never|no|non|without|cannot)\b|n['’]t\b/gi, ' negation '],
];
const ANY_PHRASE = new RegExp(PHRASES.map(([{ source }]) => source).join('|'), 'i');
/** Stop words elsewhere. Here each makes a case another case. */
const SMALL_WORDS = /\b(?:before|own|other|another|same|again|until|unless|except|both|off|out|some|above|below)\b/gi;
/** Their stems are those of other words: an accountant is no account, and a customer is not custom. */
const PERSONS =
  /\b(accountant|manager|operator|approver|reviewer|moderator|subscriber|dispatcher|officer|customer|author|intern|developer)s?\b/gi;
/** So with these: a product is not in production, and a stage is not staging. */
const ENVIRONMENTS = /\b(?:production|staging)\b/gi;
const NUMBERS = /\d+(?:[.,]\d+)*/g;

const SYNONYMS = new Map(
  [
    'expire validity lifetime ttl lapse expiration',
    'empty blank missing omitted omit',
    'invalid wrong incorrect malformed',
    'fail unsuccessful',
    'success succeed successful',
    'delete remove',
    'edit modify update change',
    'view see read',
    'retain keep kept retention',
    'inactivity idle inactive',
    'attempt try tries',
    'photo picture image',
    'fee charge charged',
    'send sent',
    'resend resent',
    'place placement',
    'hold held',
    'pay paid payment',
    'withdraw withdrawal withdrawn',
    'daily day',
    'monthly month',
    'weekly week',
    'hourly hour',
    'guest anonymous unauthenticated visitor',
    'cancel cancellation',
    'duplicate taken',
    'age old',
  ].flatMap((group) => {
    const [first = '', ...others] = group.split(' ').map((word) => termsOf(word)[0] ?? word);
    return others.map((other): [string, string] => [other, first]);
  }),
);

function conceptsIn(text: string): string[] {
  return termsOf(text.replace(PERSONS, '$1person').replace(ENVIRONMENTS, '$&site')).map(
    (term) => SYNONYMS.get(term) ?? term,
  );
}

export function wordSet(list: string): Words {
  return new Set(conceptsIn(list));
}

const FILLER = wordSet(`system app user users field value allow permit able let ensure enforce support require
  need provide least most less fewer greater max min limit cap exceed range exactly long length size duration period
  time times number total contain consist set equal restrict automatically always every given display show shown
  appear get become remain use make made take accept click tap press enter submit please verify check validate
  immediately inclusive consecutive correctly properly single them people person one default am`);

/** The words of a text that say what it is about: stems, with one for each set of synonyms, and its numbers. */
export function wordsOf(text: string): string[] {
  const plain = ANY_PHRASE.test(text) ? PHRASES.reduce((all, [from, to]) => all.replace(from, to), text) : text;
  return [
    ...conceptsIn(plain).filter((word) => !FILLER.has(word)),
    ...(plain.match(SMALL_WORDS) ?? []).map((word) => word.toLowerCase()),
    ...(plain.match(NUMBERS) ?? []).map((digits) => digits.replaceAll(',', '')),
  ];
}

/** For headings and stories, which many criteria share. */
export const wordsOfShared = memoized(wordsOf);

export function isNumber(word: string): boolean {
  return /^\d/.test(word);
}

export const ROLES = wordSet(`admin superadmin manager supervisor moderator editor author viewer owner member guest
  staff employee agent operator auditor approver reviewer customer buyer seller vendor merchant teacher student doctor
  nurse patient driver rider passenger librarian cashier clerk accountant analyst contributor subscriber tenant landlord
  citizen officer instructor receptionist technician dispatcher teller pharmacist coach volunteer intern contractor`);

/** Roles that are just what a product calls its users. */
export const PLAIN_ROLES = wordSet('customer member buyer student patient passenger rider tenant citizen subscriber');

/** Plans, platforms, channels and modes: wherever one is named, the rule may hold for it alone. */
export const VARIANTS = wordSet(`free premium pro enterprise trial basic standard gold silver platinum bronze vip
  starter express economy corporate domestic international ios android web desktop tablet offline sandbox staging
  production development legacy weekend weekday holiday peak senior minor child adult remember unverified override
  custom external internal guest`);

/** The flows that ask for the same fields, each with wording of its own. */
export const FLOWS = wordSet('login register reset forgot checkout invite subscribe contact profile setting edit');

/** What many entities have, so that the word alone does not say whose it is. */
export const ATTRIBUTES = wordSet(`name title description amount price quantity date file page list item result text
  note comment message code token link request response status type label input data record entry content image upload
  error form button screen count rate fee cost body id key url api search query load complete respond return per
  attachment address tag cache retry attempt balance discount character row view`);

/** A product has one rule for each of these, wherever it is written. */
export const PRODUCT_WIDE = wordSet('password username pin session email phone postcode');

/** What is said of an entity, and cannot be one. */
export const PREDICATES = wordSet(`yes expire lock retain delete create edit view send add store save return respond
  complete generate fail success empty invalid negation last wait`);

/** What people do to a field or a file on the way. It has one length, size and format all the same. */
export const HANDLING = wordSet(`create register add choose select pick type input generate send receive upload attach
  save store request edit new valid reject refuse error validation message form numeric digit character fill leave
  specify supply include issue wants try screen page`);

/** What headings and titles say of any product. */
export const HEADING_WORDS =
  wordSet(`requirement business functional nonfunctional negation rule story stories acceptance
  criteria criterion scenario test case spec specification document brd prd srs feature overview general security
  validation constraint policy scope success measurable outcome mandatory testing priority edge section appendix module
  epic us ac tc fr nfr br detail summary performance compliance added modified purpose product introduction boundary
  positive management handling risk control`);
