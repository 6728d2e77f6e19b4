/** Numbers as prose writes them, with their units. */
import { measureOf } from '../../base/units.ts';
import type { Dimension } from './claim.ts';

export interface Amount {
  start: number;
  end: number;
  /** As written. */
  amount: number;
  /** In seconds or bytes, for a duration or size. */
  value: number;
  /** Undefined when it has no unit. */
  dimension?: Dimension;
  /** The name of a unit of time or size. */
  unit?: string;
  isSpelledOut: boolean;
}

const SPELLED = new Map([
  ...'zero one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, value): [string, number] => [word, value]),
  ...Object.entries({ fourteen: 14, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90 }),
]);
const MULTIPLIERS = new Map(Object.entries({ k: 1e3, thousand: 1e3, lakh: 1e5, million: 1e6, crore: 1e7 }));
const DIGITS = String.raw`\d{1,3}(?:,\d{2,3}){0,4},\d{3}(?!\d)(?:\.\d{1,6})?|\d{1,15}(?:\.\d{1,6})?`;
/** Not part of a name, version, date, time or ID. */
const NUMBER = new RegExp(
  String.raw`(?<![\p{L}\d_.#:/]|\p{L}-|\d,)(?<currency>[$€£₹¥] ?|(?:Rs\.?|USD|EUR|INR|GBP) ?)?(?<digits>${DIGITS}|(?:${[...SPELLED.keys()].join('|')})\b)(?![\d_]|[.:/,]\d)(?: ?(?<times>${[...MULTIPLIERS.keys()].join('|')})\b)?`,
  'giu',
);
const UNIT =
  /^\+?[ -]?(?:(?:calendar|consecutive|full|more|alphanumeric|numeric|random|unicode|hex|hexadecimal) )?(%|\p{L}{1,12})(?![\p{L}\d])/iu;
const UNITS: [RegExp, Dimension][] = [
  [/^(?:%|percent)$/i, 'percent'],
  [/^(?:characters?|chars?|digits?)$/i, 'length'],
  [/^(?:px|pixels?|dp|sp|pt|rem)$/i, 'number'],
  [/^(?:dollars?|euros?|rupees?|USD|EUR|GBP|INR)$/i, 'money'],
];
const NAMES_SOMETHING =
  /[×*] ?$|\b(?:rfc|iso|iec|ieee|wcag|tls|ssl|http|oauth|sha|aes|utf|version|step|phase|story|epic|sprint|section|requirement|req|figure|table|level|tier|ios|android|node|java|python|base|line|item|option|no\.)[ -]$/i;
const TIME_OR_ORDINAL = /^% of |^ decimal|^ ?(?:[ap]\.?m\b|o'clock)|^(?:st|nd|rd|th|xx|x\d|FA)\b|^ ?× ?\d|^-\d{2}-/i;

export function findAmounts(text: string): Amount[] {
  const amounts: Amount[] = [];
  for (const match of text.matchAll(NUMBER)) {
    const { currency, digits = '', times = '' } = match.groups ?? {};
    const [start, end] = [match.index, match.index + match[0].length];
    const after = text.slice(end, end + 40);
    if (NAMES_SOMETHING.test(text.slice(Math.max(0, start - 14), start)) || TIME_OR_ORDINAL.test(after)) continue;
    // `0600` is a code, and the 3 of "Material Design 3" part of a name.
    if (
      /^0\d/.test(digits) ||
      (/^\d$/.test(match[0]) && /\w [A-Z][a-z]+ $/.test(text.slice(Math.max(0, start - 24), start)))
    )
      continue;
    const spelled = SPELLED.get(digits.toLowerCase());
    const amount = (spelled ?? Number(digits.replaceAll(',', ''))) * (MULTIPLIERS.get(times.toLowerCase()) ?? 1);
    const plain: Amount = { start, end, amount, value: amount, isSpelledOut: spelled !== undefined };
    const [withUnit = '', unit = ''] = UNIT.exec(after) ?? [];
    // A single letter is a unit only where it touches its number, as in 15m, or is the usual `s` or `h`.
    const isUnit = unit.length > 1 || withUnit === unit || /^[sh%]$/.test(unit);
    const measure = isUnit ? measureOf(amount, unit) : undefined;
    const dimension = measure?.unit ?? UNITS.find(([names]) => names.test(unit))?.[1];
    if (currency) amounts.push({ ...plain, dimension: 'money' });
    else if (!dimension) amounts.push(plain);
    else amounts.push({ ...plain, end: end + withUnit.length, value: measure?.value ?? amount, dimension, unit });
  }
  return amounts;
}

/** In "2 to 5 minutes", the first number takes the unit of the second. */
export function inUnitOf(amount: Amount, { dimension, unit = '' }: Amount): Amount {
  if (amount.dimension) return amount;
  return { ...amount, dimension, value: measureOf(amount.amount, unit)?.value ?? amount.amount };
}
