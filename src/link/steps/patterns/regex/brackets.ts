/** Character classes: `[a-z]`, with each dialect's nesting, intersection and subtraction. */
import { type CharacterSet, intersection, member, negated, posixSet, union } from './character-sets.ts';
import { type Escaped, readEscapedCharacter } from './escapes.ts';
import type { Scanner } from './scanner.ts';

export type Bracketed = Exclude<Escaped, { character: string }>;

function readPosixClass(scanner: Scanner): Bracketed | undefined {
  const found = scanner.is('go', 'ruby', 'pcre') ? scanner.take(/\[:(\^?)([a-z<>]+):\]/y) : undefined;
  if (!found) return undefined;
  const set = posixSet(found[2] ?? '', scanner);
  if (!set) return { unread: found[0] };
  return { set: found[1] ? negated(set) : set };
}

function readMember(scanner: Scanner): Escaped {
  if (scanner.isQuoting) return { character: scanner.next() };
  if (scanner.skip('\\')) return readEscapedCharacter(scanner);
  const posix = readPosixClass(scanner);
  if (posix) return posix;
  if (!scanner.is('java', 'ruby') || !scanner.skip('[')) return { character: scanner.next() };
  const nested = readBrackets(scanner);
  // Ruby folds case only once the whole class is built, and lets a range go on past a nested one.
  const isInDoubt = scanner.is('ruby') && (scanner.modes.ignoresCase || (scanner.sees('-') && !scanner.sees('-]')));
  return isInDoubt ? { unread: 'a class within a class' } : nested;
}

function skipIgnored(scanner: Scanner): void {
  scanner.skipQuoteMarks();
  if (scanner.is('java') && scanner.modes.isExtended && !scanner.isQuoting) scanner.take(/(?:\s|#.*)+/y);
}

function readRange(scanner: Scanner): Bracketed {
  const first = readMember(scanner);
  if (!('character' in first)) return first;
  skipIgnored(scanner);
  const dash = scanner.is('java', 'dotnet') ? /-(?![\][]|$)/y : /-(?!\]|$)/y;
  if (scanner.isQuoting || !scanner.take(dash)) return { set: { members: member(first.character) } };
  skipIgnored(scanner);
  const last = readMember(scanner);
  if ('unread' in last) return last;
  if ('set' in last && scanner.is('ruby')) return { unread: 'a range that ends in a class' };
  if ('set' in last) return { set: union([{ members: member(first.character) + member('-') }, last.set]) };
  const isOrdered = (first.character.codePointAt(0) ?? 0) <= (last.character.codePointAt(0) ?? -1);
  if (!isOrdered) return { unread: `${first.character}-${last.character}` };
  return { set: { members: `${member(first.character)}-${member(last.character)}` } };
}

/** Starts just after the opening bracket. */
export function readBrackets(scanner: Scanner): Bracketed {
  const isNegated = scanner.skip('^');
  const start = scanner.at;
  let sets: CharacterSet[] = [];
  const operands = [sets];
  let subtracted: CharacterSet | undefined;
  let unread: string | undefined;
  const setOf = (read: Bracketed): CharacterSet => {
    if ('set' in read) return read.set;
    unread ??= read.unread;
    return { members: '' };
  };
  for (skipIgnored(scanner); ; skipIgnored(scanner)) {
    if (scanner.isDone) return { unread: 'a [ that is never closed' };
    const isSyntax = !scanner.isQuoting && (scanner.at > start || scanner.is('javascript'));
    if (isSyntax && scanner.skip(']')) break;
    if (!scanner.isQuoting && scanner.is('java', 'ruby') && scanner.skip('&&')) {
      sets = [];
      operands.push(sets);
    } else if (isSyntax && scanner.is('dotnet') && scanner.skip('-[')) subtracted = setOf(readBrackets(scanner));
    else sets.push(setOf(readRange(scanner)));
  }
  if (operands.length > 1 && operands.some((operand) => !operand.length)) unread ??= '&& without two sides';
  if (unread) return { unread };
  const common = operands.map(union).reduce(intersection);
  const set = isNegated ? negated(common) : common;
  return { set: subtracted ? intersection(negated(subtracted), set) : set };
}
