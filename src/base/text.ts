import { createHash } from 'node:crypto';

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const VOWEL_SOUND = /^(?:[aeio]|u(?![bcfhjkqrst][aeiou]|ni[^dmn])|h(?:our|onou?r|onest|eir)|8|1[18](?!\d))/i;
const SOUNDS_AS_W_OR_Y = /^(?:eu|onc?e\b)/i;
/** Read letter by letter: one capital, or a few that make no syllable. */
const INITIALS = /^(?:[A-Z]{1,2}|[^\Wa-z\d_AEIOU]+|FAQ|MFA|SSO|SEO|SLA|SKU|U[A-Z]{2})s?\b/;

/** Goes by how the first word is spoken: `an Admin screen`, `a User screen`, `an SMS screen`. */
export function withArticle(words: string): string {
  const start = words.replace(/^[^\p{L}\d]+/u, '');
  const isVowel = INITIALS.test(start)
    ? /^[AEFHILMNORSX]/.test(start) && !/^(?:MY|NO)\b/.test(start)
    : VOWEL_SOUND.test(start) && !SOUNDS_AS_W_OR_Y.test(start);
  return `${isVowel ? 'an' : 'a'} ${words}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Its letters and digits alone, in lower case. */
export function squeezed(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** With commas between its thousands. */
export function grouped(count: number): string {
  return count.toLocaleString('en-US');
}

/** An order that is the same in every locale. */
export function compareTexts(one: string, other: string): number {
  return Number(one > other) - Number(one < other);
}

/** The source of a regex that matches just this text, with any flags. */
export function escapedForRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The first hexadecimal digits of the SHA-256. Stored keys and fingerprints rest on it. */
export function shortHash(content: string | Uint8Array, length: number): string {
  return createHash('sha256').update(content).digest('hex').slice(0, length);
}
