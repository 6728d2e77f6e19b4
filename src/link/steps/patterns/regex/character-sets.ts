/** Sets of characters as JavaScript writes them, and those that dialects have names for. */
import { memoized } from '../../../../base/collections.ts';
import type { Scanner } from './scanner.ts';

/** `members` can stand between brackets; `source` is for the sets that Node 20 cannot write that way. */
export type CharacterSet = { members: string; isNegated?: boolean } | { source: string };

export function member(character: string): string {
  return /^[\w ]$/.test(character) ? character : `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

export function sourceOf(set: CharacterSet): string {
  return 'source' in set ? set.source : `[${set.isNegated ? '^' : ''}${set.members}]`;
}

export function negated(set: CharacterSet): CharacterSet {
  return 'source' in set ? { source: `(?:(?!${set.source})[^])` } : { ...set, isNegated: !set.isNegated };
}

export function union(sets: readonly CharacterSet[]): CharacterSet {
  const [first] = sets;
  if (first && sets.length === 1) return first;
  const members = sets.flatMap((set) => ('members' in set && !set.isNegated ? [set.members] : []));
  if (members.length === sets.length) return { members: members.join('') };
  // A lookahead is never re-entered, so sets that overlap add no backtracking.
  return { source: `(?:(?=${sets.map(sourceOf).join('|')})[^])` };
}

export function intersection(left: CharacterSet, right: CharacterSet): CharacterSet {
  return { source: `(?:(?=${sourceOf(left)})${sourceOf(right)})` };
}

const ASCII_SPACE = ' \\t-\\r';
const ASCII_PUNCTUATION = '!-\\/:-@\\[-`\\{-~';
const HEX_DIGIT = '0-9A-Fa-f';
const BLANK = '\\t\\p{Zs}';
const VISIBLE = '\\p{L}\\p{M}\\p{N}\\p{P}\\p{S}\\p{Cf}\\p{Co}';
export const VERTICAL_SPACE = '\\n-\\r\\x85\\u2028\\u2029';

export function unicodeWord(scanner: Scanner): string {
  if (scanner.is('python', 'pcre')) return '\\p{L}\\p{N}_';
  return scanner.is('dotnet') ? '\\p{L}\\p{Mn}\\p{Nd}\\p{Pc}' : '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}';
}

function shorthandMembers(letter: string, scanner: Scanner): string | undefined {
  const { hasUnicodeSets } = scanner.modes;
  switch (letter) {
    case 'd':
      return hasUnicodeSets ? '\\p{Nd}' : '\\d';
    case 'w':
      return hasUnicodeSets ? unicodeWord(scanner) : '\\w';
    case 's':
      if (scanner.is('javascript')) return '\\s';
      if (scanner.is('go')) return ' \\t\\n\\f\\r';
      return hasUnicodeSets ? '\\p{White_Space}' : ASCII_SPACE;
    case 'h':
      if (scanner.is('ruby')) return HEX_DIGIT;
      return scanner.is('java', 'pcre') ? BLANK : undefined;
    case 'v':
      return scanner.is('java', 'pcre') ? VERTICAL_SPACE : undefined;
    default:
      return undefined;
  }
}

/** `\d`, `\W` and their like, by the letter. */
export function shorthandSet(letter: string, scanner: Scanner): CharacterSet | undefined {
  const members = shorthandMembers(letter.toLowerCase(), scanner);
  return members === undefined ? undefined : { members, isNegated: letter < 'a' };
}

const POSIX = new Map<string, [ascii: string, unicode: string]>([
  ['alpha', ['A-Za-z', '\\p{Alphabetic}']],
  ['alnum', ['A-Za-z\\d', '\\p{Alphabetic}\\p{Nd}']],
  ['ascii', ['\\x00-\\x7f', '\\x00-\\x7f']],
  ['blank', [' \\t', BLANK]],
  ['cntrl', ['\\x00-\\x1f\\x7f', '\\p{Cc}']],
  ['digit', ['\\d', '\\p{Nd}']],
  ['graph', ['!-~', VISIBLE]],
  ['lower', ['a-z', '\\p{Lowercase}']],
  ['print', [' -~', `${VISIBLE}\\p{Zs}`]],
  ['punct', [ASCII_PUNCTUATION, `\\p{P}${ASCII_PUNCTUATION}`]],
  ['space', [ASCII_SPACE, '\\p{White_Space}']],
  ['upper', ['A-Z', '\\p{Uppercase}']],
  ['word', ['\\w', '\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}']],
  ['xdigit', [HEX_DIGIT, HEX_DIGIT]],
]);

/** Engines, and their releases, differ on whether upper case includes lower case when case is ignored. */
function isCaseInDoubt(name: string, { modes }: Scanner): boolean {
  return modes.ignoresCase && /^(?:is)?(?:l[lut]$|upper|lower|title)/i.test(name);
}

export function posixSet(name: string, scanner: Scanner): CharacterSet | undefined {
  if (isCaseInDoubt(name, scanner)) return undefined;
  const members = POSIX.get(name)?.[scanner.is('ruby') || scanner.modes.hasUnicodeSets ? 1 : 0];
  return members === undefined ? undefined : { members };
}

/** Node's own spelling of a category, property or script. */
const nativeProperty = memoized((name: string): string | undefined => {
  if (!/^[\w=]+$/.test(name)) return undefined;
  const titled = name.toLowerCase().replace(/(?<![a-z])[a-z]/g, (letter) => letter.toUpperCase());
  const spellings = [name, titled, `Script=${titled}`].map((spelling) => `\\p{${spelling}}`);
  return spellings.find((spelling) => {
    try {
      return Boolean(new RegExp(spelling, 'u'));
    } catch {
      return false;
    }
  });
});

/** What `\p{name}` matches. Node knows no Unicode blocks: Java's `InGreek`, and .NET's `IsGreek`. */
export function propertySet(name: string, scanner: Scanner): CharacterSet | undefined {
  if (isCaseInDoubt(name, scanner)) return undefined;
  const lower = name.toLowerCase();
  if (lower === 'punct' && (scanner.is('ruby') || scanner.modes.hasUnicodeSets)) return { members: '\\p{P}' };
  if (scanner.is('java', 'ruby') && POSIX.has(lower)) return posixSet(lower, scanner);
  const bare = scanner.is('java') ? name.replace(/^(?:Is|script=|sc=|general_category=|gc=)/, '') : name;
  const members = nativeProperty(bare === 'L&' ? 'LC' : bare);
  return members === undefined ? undefined : { members };
}
