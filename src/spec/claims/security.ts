/** Who may do a thing, and how passwords are kept. */
import type { CharacterClass } from './claim.ts';
import { endOf, matchesIn, type Reading, take, takeMatch } from './reading.ts';

const NEEDS_LOGIN =
  /\b(?:requires?|needs?|enforces?) (?:an? )?(?:valid )?(?:authentication|login|(?:JWT |Bearer |access ){1,2}tokens?|JWTs?)\b|\b(?:be|is|are) (?:authenticated|logged in|signed in)(?= to\b)|^only (?:authenticated|logged[- ]in|signed[- ]in) users\b/gi;
const ONLY_A_ROLE =
  /^only (?:an? |the )?(admin|manager|moderator|staff|librarian|teacher)(?:istrator)?s?(?: users?)?(?= (?:can|may|(?:shall|must|should) be able)\b)/gi;
const EVERY_ENDPOINT = /\b(?:all|every) (?:API )?(?:endpoints?|routes?|requests?)\b/i;

const ALGORITHM = /\b(bcrypt|argon2|scrypt|pbkdf2)(?:id|js)?\b/gi;
const HASHED = /\b(?:(?:securely|salted,?|one-way) )*hash(?:ed|es|ing)?\b(?: form)?/gi;

export function readAccess(reading: Reading): void {
  if (reading.role !== 'outcome') return;
  const isOfAll = EVERY_ENDPOINT.test(reading.text);
  for (const match of matchesIn(reading, ONLY_A_ROLE))
    reading.claims.push({ kind: 'access', role: match[1]?.toLowerCase(), isOfAll, wording: takeMatch(reading, match) });
  for (const match of matchesIn(reading, NEEDS_LOGIN))
    reading.claims.push({ kind: 'access', isOfAll, wording: takeMatch(reading, match) });
}

export function readHashing(reading: Reading): void {
  const [hashed] = reading.role === 'outcome' && /\bpasswords?\b/i.test(reading.text) ? matchesIn(reading, HASHED) : [];
  // Checking a password against its hash, or leaving the hash out of a reply, is another matter.
  if (!hashed || /\b(?:verif|compar|omit|exclud|return|match)/i.test(reading.text)) return;
  take(reading, hashed.index, endOf(hashed));
  const algorithms = [...matchesIn(reading, ALGORITHM)].map((match) => {
    takeMatch(reading, match);
    return match[1]?.toLowerCase() ?? '';
  });
  reading.claims.push({ kind: 'hashing', algorithms, wording: hashed[0] });
}

const CLASSES: [CharacterClass, string][] = [
  ['uppercase', '(?:upper[- ]?case|capital)(?: (?:letters?|characters?))?'],
  ['lowercase', 'lower[- ]?case(?: (?:letters?|characters?))?'],
  ['special', 'special (?:characters?|chars?|symbols?)|symbols?|special'],
  ['digit', 'numeric (?:digits?|characters?)|numbers?|digits?|numerals?'],
  ['letter', 'letters?'],
];
const ONE_CLASS = `(?:(?:at least )?(?:one|an?|1) )?(?:${CLASSES.map(([, words]) => words).join('|')})\\b`;
const CLASS_LIST = new RegExp(
  `(?<![\\w-]|[2-9] |two |three )${ONE_CLASS}(?:(?:,? and|,) ${ONE_CLASS}){1,4}(?!,? or\\b)`,
  'gi',
);
/** These allow the classes, or ask for only some of them. */
const ASKS_FOR_NONE =
  /\b(?:only|may|can|allow\w*|accept\w*|of the following|of these|strength (?:meter|indicator)|display|show)\b/i;

export function readCharacters(reading: Reading): void {
  if (reading.role !== 'outcome' || !/\bpasswords?\b/i.test(reading.text) || ASKS_FOR_NONE.test(reading.text)) return;
  for (const match of matchesIn(reading, CLASS_LIST)) {
    const classes = match[0]
      .split(/,? and |, /i)
      .flatMap((item) => CLASSES.find(([, words]) => new RegExp(words, 'i').test(item))?.[0] ?? []);
    reading.claims.push({ kind: 'characters', classes, wording: takeMatch(reading, match) });
  }
}
