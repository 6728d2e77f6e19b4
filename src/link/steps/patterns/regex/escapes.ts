/** What follows a backslash. Each function starts just after it. */
import {
  type CharacterSet,
  negated,
  propertySet,
  shorthandSet,
  unicodeWord,
  VERTICAL_SPACE,
} from './character-sets.ts';
import { foldingOf } from './modes.ts';
import type { Scanner } from './scanner.ts';
import { END, either, type Group, gap, type RegexNode, START, text } from './tree.ts';

/** An escape that stands for one character. `unread` is one that has no translation. */
export type Escaped = { character: string } | { set: CharacterSet } | { unread: string };

export const END_OR_LAST_BREAK: RegexNode = { kind: 'position', source: '(?=\\n?$)' };

const CONTROLS: Record<string, string> = { t: '\t', n: '\n', r: '\r', f: '\f', v: '\v', b: '\b' };
const CONTROLS_OUTSIDE_JAVASCRIPT: Record<string, string> = { a: '\x07', e: '\x1b' };
const LAST_CODE_POINT = 0x10ffff;

function readCodePoint(scanner: Scanner): number | undefined {
  const pair = scanner.take(/u(d[89ab][\da-f]{2})\\u(d[c-f][\da-f]{2})/iy);
  if (pair) return String.fromCharCode(...pair.slice(1).map((half) => Number.parseInt(half, 16))).codePointAt(0);
  const hex =
    scanner.take(/[xu]\{([\da-fA-F]+)\}/y) ??
    scanner.take(/x([\da-fA-F]{1,2})/y) ??
    scanner.take(/u([\da-fA-F]{4})/y) ??
    scanner.take(/U([\da-fA-F]{8})/y);
  if (hex) return Number.parseInt(hex[1] ?? '', 16);
  const octal = scanner.take(scanner.is('java') ? /0([0-3]?[0-7]{1,2})/y : /([0-7]{1,3})/y);
  if (octal) return Number.parseInt(octal[1] ?? '', 8);
  const control = scanner.take(/c([A-Za-z])/y)?.[1];
  return control === undefined ? undefined : control.charCodeAt(0) % 32;
}

function readProperty(scanner: Scanner): Escaped | undefined {
  if (scanner.is('javascript') && !/[uv]/.test(scanner.flags)) return undefined;
  if (scanner.is('ruby') && !scanner.sees('p{') && !scanner.sees('P{')) return undefined;
  const found = scanner.take(/([pP])(?:\{(\^?)([^}]*)\}|([A-Z]))/y);
  if (!found) return undefined;
  const [written, letter, caret, name, initial] = found;
  const set = propertySet(name ?? initial ?? '', scanner);
  if (!set) return { unread: `\\${written}` };
  return { set: (letter === 'P') === Boolean(caret) ? set : negated(set) };
}

export function readEscapedCharacter(scanner: Scanner): Escaped {
  const from = scanner.at;
  const unread = () => ({ unread: `\\${scanner.source.slice(from, scanner.at)}` });
  const property = readProperty(scanner);
  if (property) return property;
  const point = readCodePoint(scanner);
  if (point !== undefined) return point > LAST_CODE_POINT ? unread() : { character: String.fromCodePoint(point) };
  const character = scanner.next();
  if (!/^[A-Za-z]?$/.test(character)) return { character };
  const set = shorthandSet(character, scanner);
  if (set) return { set };
  const control =
    CONTROLS[character] ?? (scanner.is('javascript') ? undefined : CONTROLS_OUTSIDE_JAVASCRIPT[character]);
  if (control) return { character: control };
  const isPlainLetter = scanner.is('javascript') || (scanner.is('ruby') && !/[CMXu]/.test(character));
  if (character && isPlainLetter) return { character };
  scanner.take(/\{[^}]*\}|-./y);
  return unread();
}

function wordBoundary(scanner: Scanner, isWanted: boolean): RegexNode {
  // Ruby, and Java up to 18, count any letter here, though their \w does not.
  if (!scanner.modes.hasUnicodeSets && !scanner.is('ruby', 'java')) {
    return { kind: 'position', source: isWanted ? '\\b' : '\\B' };
  }
  const word = `[${unicodeWord(scanner)}]`;
  const boundary = `(?<=${word})(?!${word})|(?<!${word})(?=${word})`;
  return { kind: 'position', source: `(?${isWanted ? '=' : '!'}${boundary})` };
}

export function referenceTo(name: string, scanner: Scanner): RegexNode {
  const group = groupCalled(name, scanner);
  if (!group) return gap(`the group that its reference to ${name} means is not certain`);
  group.isReferenced = true;
  return { kind: 'reference', group, folding: foldingOf(scanner.modes) };
}

function groupCalled(name: string, { named, numbered }: Scanner): Group | undefined {
  if (!/^-?\d+$/.test(name)) return named.get(name);
  const number = Number(name);
  return number === 0 ? undefined : numbered.at(number > 0 ? number - 1 : number);
}

function readReference(scanner: Scanner): RegexNode | undefined {
  if (scanner.is('go')) return undefined;
  if (scanner.is('pcre', 'ruby') && scanner.take(/g(?:<[^>]*>|'[^']*')/y)) return gap('it calls one of its own groups');
  const found =
    scanner.take(/(?![1-3][0-7]{2})([1-9]\d*)/y) ??
    scanner.take(/k[<'{]([^>'}]+)[>'}]/y) ??
    (scanner.is('pcre') ? (scanner.take(/g\{([^}]+)\}/y) ?? scanner.take(/g(-?\d+)/y)) : undefined);
  return found && referenceTo(found[1] ?? '', scanner);
}

/** The escapes that mean something only outside brackets. */
export function readEscapedNode(scanner: Scanner): RegexNode | undefined {
  if (scanner.skip('b')) return scanner.take(/\{g\}/y) ? gap('it uses \\b{g}') : wordBoundary(scanner, true);
  if (scanner.skip('B')) return wordBoundary(scanner, false);
  if (scanner.is('javascript')) return readReference(scanner);
  if (scanner.take(/[AG]/y)) return START;
  if (scanner.skip('z')) return END;
  if (scanner.skip('Z')) return scanner.is('python') ? END : END_OR_LAST_BREAK;
  if (scanner.skip('K')) return text('');
  if (scanner.is('pcre') && scanner.take(/N(?!\{U)/y)) return { kind: 'set', source: '[^\\n]', folding: 'none' };
  if (!scanner.skip('R')) return readReference(scanner);
  return {
    kind: 'atomic',
    body: either([text('\r\n'), { kind: 'set', source: `[${VERTICAL_SPACE}]`, folding: 'none' }]),
  };
}
