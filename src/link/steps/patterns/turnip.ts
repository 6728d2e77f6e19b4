/** Behat's patterns: https://docs.behat.org/en/latest/user_guide/context/definitions.html */
import { readRegex } from './regex/read-regex.ts';
import type { RegexNode } from './regex/tree.ts';

/** A text between quotes, or one word or number. Behat does not ask that the quotes pair up. */
const VALUE = String.raw`["']?(?:(?<=")[^"]*(?=")|(?<=')[^']*(?=')|-?[\w.,]+)["']?`;

/** Behat works on the pattern after PHP has escaped it, so what PHP escapes decides what is syntax. */
const ESCAPED_BY_PHP = /[.\\+*?[^\]$(){}=!<>|:\-#/]/g;

export function readTurnip(pattern: string): RegexNode {
  const source = pattern
    .replace(ESCAPED_BY_PHP, '\\$&')
    .replace(/\\:\w+/g, () => VALUE)
    .replace(/(\s?)\\\(([^\\]+)\\\)(\s?)/g, (_, ...parts: string[]) =>
      parts.slice(0, 3).reduce((optional, part) => (part ? `${optional}(?:${part})?` : optional), ''),
    )
    .replace(/(\w+)\\\/(\w+)/g, '(?:$1|$2)')
    .replaceAll('\\\\/', '/');
  return readRegex({ source, flags: 'iu', dialect: 'pcre' });
}
