/** Controls, line separators, and the marks that reorder the text around them. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Text that a terminal shows on one line and does not act on. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (/\s/.test(character) ? ' ' : '\ufffd'));
}
