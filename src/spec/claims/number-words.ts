/** Whole numbers written in words, below a thousand. */
const ONES = 'zero one two three four five six seven eight nine'.split(' ');
const TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const VALUES = new Map([
  ...[...ONES, ...TEENS].map((word, value): [string, number] => [word, value]),
  ...TENS.map((word, at): [string, number] => [word, 20 + 10 * at]),
]);

const BELOW_HUNDRED = `(?:(?:${TENS.join('|')})(?:[ -](?:${ONES.slice(1).join('|')}))?|${[...TEENS, ...ONES].join('|')})`;

/** A pattern's source. "An hour" is one hour. */
export const NUMBER_IN_WORDS = `(?:(?:${ONES.slice(1).join('|')}|a) hundred(?:(?: and)? ${BELOW_HUNDRED})?|${BELOW_HUNDRED}|(?<=(?:after|for|within|of) )an?(?= (?:minute|hour|day|week|month|year)\\b))\\b`;

export function valueOfWords(text: string): number {
  const words = text.toLowerCase().split(/[ -]/);
  return words.reduce(
    (sum, word) => (word === 'hundred' ? sum * 100 : sum + (/^an?$/.test(word) ? 1 : (VALUES.get(word) ?? 0))),
    0,
  );
}
