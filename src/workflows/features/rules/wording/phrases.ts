/** The parts that the rules' patterns are made of. */

/** One of a list that commas and line ends divide. */
export function either(list: string): string {
  return `(?:${list
    .split(/, |\n\s*/)
    .filter(Boolean)
    .join('|')})`;
}

/** Any of these, in any case. */
export function phrase(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'), 'i');
}

/** Any of these, as it is spelt. */
export function shape(...patterns: string[]): RegExp {
  return new RegExp(patterns.join('|'));
}

export const NUMBER = either(String.raw`\d+(?:[.,]\d+)?, an?, one, two, three, four, five, six, seven, eight, nine, ten
  eleven, twelve, (?:thir|four|fif|six|seven|eigh|nine)teen, (?:twen|thir|for|fif|six|nine)ty(?:[ -]five)?
  half an?, a half, a few, a couple(?: of)?, several, some`);
export const MILLISECONDS = either('ms, msecs?, millis, milli-?seconds?');
export const SECONDS = either('s, secs?, seconds?');
export const MINUTES = either('mins?, minutes?');
/** What stands for a quoted text, or for an Examples value, in `Wording.plain`. */
export const QUOTE = '""';
