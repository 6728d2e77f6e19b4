/** Numbers that libraries and habit name in one way, and specs in another. */
import { splitWords } from '../../base/words.ts';
import type { Dimension, QuantityClaim } from '../../spec/claims/claim.ts';
import { termSet } from '../vocabulary.ts';
import type { Limit } from './numbers.ts';

export interface Idiom {
  dimensions: Dimension[];
  /** How a criterion speaks of it. */
  said: RegExp;
  /** The number's own name, as lower-case words. Without one, it must be named for the criterion's thing. */
  named?: RegExp;
  /** The other words of its statement and place. */
  beside?: RegExp;
  /** The criterion's words that the number accounts for. */
  words: ReadonlySet<string>;
}

const LIMITS_A_RATE = /\b(?:rate ?limit\w*|limiter|throttler?)\b/;
const STATES_A_RATE = /\brate[- ]limit|\bthrottl|\b(?:requests|attempts|calls)\b.{0,30}\b(?:per|every)\b/i;
const RATE_WORDS = termSet('rate limit limiting throttle request attempt call per ip address window');
const TAKES_THE_FIRST = /\b(?:top|last|latest) \d|\d (?:most recent|latest|newest)\b/i;
const GOES_AWAY = /\b(?:disappears?|dismiss\w*|hid(?:e|es|den)|clos(?:e|es|ed)|fades?)\b/i;
const NOTICE_WORDS = termSet('toast notification snackbar auto dismiss disappear hide close fade');

const IDIOMS: Idiom[] = [
  {
    dimensions: ['count', 'number'],
    said: STATES_A_RATE,
    named: /\b(?:max|limit|points)$/,
    beside: LIMITS_A_RATE,
    words: RATE_WORDS,
  },
  {
    dimensions: ['seconds'],
    said: STATES_A_RATE,
    named: /^(?:window(?: ms)?|time window|ttl|duration)$/,
    beside: LIMITS_A_RATE,
    words: RATE_WORDS,
  },
  {
    dimensions: ['count', 'number'],
    said: /\b(?:cost|work) factor|\brounds\b/i,
    named: /^salt rounds cost factor$/,
    words: termSet('salt round cost work factor password hash bcrypt'),
  },
  {
    dimensions: ['count'],
    said: /\d \w+(?: \w+)? per page\b/i,
    named: /^(?:limit|take|per page|page size)$/,
    words: termSet('page per paginate pagination show display list item result'),
  },
  {
    dimensions: ['count'],
    said: TAKES_THE_FIRST,
    named: /^(?:take|limit)$/,
    words: termSet('show display list'),
  },
  {
    dimensions: ['count'],
    said: TAKES_THE_FIRST,
    beside: /\b(?:slice|take|prefix)\b/,
    words: termSet('show display list'),
  },
  {
    dimensions: ['seconds'],
    said: /\b(?:refresh|poll|updat|reload|fetch|check)\w*\b.{0,60}\bevery\b/i,
    named: /^(?:set|refetch|refresh|poll|polling) interval$/,
    words: termSet('refresh poll update reload fetch auto interval'),
  },
  {
    dimensions: ['seconds'],
    said: GOES_AWAY,
    named: /^(?:duration|auto close|auto hide duration|set timeout)$/,
    beside: /\b(?:toast\w*|snackbar|notification)\b/,
    words: NOTICE_WORDS,
  },
  {
    dimensions: ['seconds'],
    said: /\bcach(?:e|es|ed|ing)\b/i,
    named: /^(?:setex|ex|ttl|std ttl|stale time)$/,
    words: termSet('cache ttl'),
  },
  {
    dimensions: ['seconds'],
    said: /\b(?:token|jwt)s?\b.{0,40}\b(?:valid for|lasts?|expir\w+)/i,
    named: /^(?:exp|expire|expires in|expires at|expiration)$/,
    words: termSet('token jwt valid last'),
  },
  {
    dimensions: ['seconds'],
    said: /\bsplash\b/i,
    named: /^(?:delay|delayed|post delayed|set timeout|timer)$/,
    beside: /\bsplash\b/,
    words: termSet('splash screen show shown display'),
  },
  {
    dimensions: ['number'],
    said: /\byears? old\b|\bage\b/i,
    named: /^(?:\w+ )?age$/,
    words: termSet('age old year'),
  },
];

/** `place` is the words of the definitions around the number. */
export function idiomOf(claim: QuantityClaim, limit: Limit, text: string, place: string[]): Idiom | undefined {
  const spoken = (words: string): string => splitWords(words).join(' ');
  return IDIOMS.find(
    ({ dimensions, said, named, beside }) =>
      dimensions.includes(claim.dimension) &&
      said.test(text) &&
      (named?.test(spoken(limit.name)) ?? true) &&
      (beside?.test(`${spoken(limit.beside)} ${place.join(' ')}`) ?? true),
  );
}
