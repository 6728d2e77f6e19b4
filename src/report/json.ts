import { UNPRINTABLE } from './printable.ts';

/** One line. JSON leaves some controls as they are, so those are escaped too: it may be shown in a terminal. */
export function toJson(document: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(document).replace(UNPRINTABLE, escaped)}\n`;
}
