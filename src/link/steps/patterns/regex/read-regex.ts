/** Reads a regex of any dialect into the shared tree. What it cannot read, it widens. */
import type { Regex } from '../pattern.ts';
import { readBrackets } from './brackets.ts';
import { sourceOf } from './character-sets.ts';
import { END_OR_LAST_BREAK, type Escaped, readEscapedCharacter, readEscapedNode, referenceTo } from './escapes.ts';
import { foldingOf, withFlags } from './modes.ts';
import { Scanner } from './scanner.ts';
import { ANY_CHARACTER, END, type Group, gap, type RegexNode, repeat, START, sequence, text, widened } from './tree.ts';

const INLINE_FLAGS = /\?(?!R\))([a-zA-Z^]*(?:-[a-zA-Z]*)?)([:)])/y;
/** Ordinary characters, short of one that a quantifier follows. */
const PLAIN_RUN = /[^\\^$.|?*+()[{\u0080-\uffff]+(?![?*+{\\(])/y;
const BEYOND_ASCII = /[\u0080-\uffff]/;
const BYTEWISE = 'it repeats or lists a letter outside ASCII, and has no u flag';

export function readRegex(regex: Regex): RegexNode {
  const scanner = new Scanner(regex);
  const tree = readBranches(scanner, sequence());
  return scanner.isDone ? tree : widened(sequence(tree, gap('')), 'it has a ) that closes nothing');
}

function skipIgnored(scanner: Scanner): void {
  for (let from = -1; from !== scanner.at; ) {
    from = scanner.at;
    scanner.skipQuoteMarks();
    if (scanner.isQuoting) return;
    if (scanner.modes.isExtended) scanner.take(/[ \t-\r]+|#.*/y);
    if (scanner.sees('(?#')) scanner.take(/[^)]*\)/y);
  }
}

function readBranches(scanner: Scanner, group: Group): Group {
  let branch: RegexNode[] = [];
  group.branches = [branch];
  for (skipIgnored(scanner); !scanner.isDone; skipIgnored(scanner)) {
    if (!scanner.isQuoting && scanner.sees(')')) break;
    if (!scanner.isQuoting && scanner.skip('|')) {
      branch = [];
      group.branches.push(branch);
      continue;
    }
    const run = scanner.isQuoting || scanner.modes.isExtended ? undefined : scanner.take(PLAIN_RUN);
    branch.push(run ? text(run[0], foldingOf(scanner.modes)) : readRepeats(scanner, readAtom(scanner)));
  }
  return group;
}

function readBounds(scanner: Scanner): { min: number; max: number; isCounted?: boolean } | undefined {
  const unlimited = Number.POSITIVE_INFINITY;
  if (scanner.skip('*')) return { min: 0, max: unlimited };
  if (scanner.skip('+')) return { min: 1, max: unlimited };
  if (scanner.skip('?')) return { min: 0, max: 1 };
  if (!scanner.sees('{')) return undefined;
  const found = scanner.take(scanner.is('python', 'ruby') ? /\{(?=,?\d)(\d*)(,?)(\d*)\}/y : /\{(\d+)(,?)(\d*)\}/y);
  if (!found) return undefined;
  const [, min, comma, max] = found;
  return { min: Number(min), max: comma ? Number(max || unlimited) : Number(min), isCounted: true };
}

function readRepeats(scanner: Scanner, body: RegexNode): RegexNode {
  skipIgnored(scanner);
  const bounds = scanner.isQuoting ? undefined : readBounds(scanner);
  if (!bounds) return body;
  const { min, max, isCounted } = bounds;
  if (min > max) return gap('it has a repeat whose bounds are out of order');
  // After braces, Ruby reads + as a second repeat, and so too the ? of {n}?.
  const isRubyCount = isCounted && scanner.is('ruby');
  const isLazy = !(isRubyCount && /\{\d+\}$/.test(scanner.source.slice(0, scanner.at))) && scanner.skip('?');
  const isPossessive = !isLazy && !isRubyCount && scanner.is('python', 'java', 'ruby', 'pcre') && scanner.skip('+');
  if (scanner.isBytewise && body.kind === 'text' && BEYOND_ASCII.test(body.text)) return gap(BYTEWISE);
  const repeated = repeat(body, min, max);
  if (isPossessive) return readRepeats(scanner, { kind: 'atomic', body: repeated });
  return readRepeats(scanner, { ...repeated, isLazy: isLazy !== scanner.modes.isUngreedy });
}

function nodeOf(read: Escaped, scanner: Scanner): RegexNode {
  const folding = foldingOf(scanner.modes);
  if ('unread' in read) return gap(`it uses ${read.unread}`);
  return 'set' in read ? { kind: 'set', source: sourceOf(read.set), folding } : text(read.character, folding);
}

function readAtom(scanner: Scanner): RegexNode {
  const { modes, isQuoting, at } = scanner;
  const character = scanner.next();
  switch (isQuoting ? '' : character) {
    case '(':
      return readGroup(scanner);
    case '[': {
      const set = readBrackets(scanner);
      const isBeyondAscii = BEYOND_ASCII.test(scanner.source.slice(at, scanner.at));
      return scanner.isBytewise && isBeyondAscii ? gap(BYTEWISE) : nodeOf(set, scanner);
    }
    case '\\':
      return readEscapedNode(scanner) ?? nodeOf(readEscapedCharacter(scanner), scanner);
    case '.':
      if (modes.dotMatchesAll) return ANY_CHARACTER;
      return { kind: 'set', source: scanner.is('javascript', 'java') ? '.' : '[^\\n]', folding: 'none' };
    case '^':
      return modes.isMultiline ? { kind: 'position', source: '(?<![^\\n])' } : START;
    case '$':
      if (modes.isMultiline) return { kind: 'position', source: '(?![^\\n])' };
      return scanner.is('javascript', 'go') || scanner.flags.includes('D') ? END : END_OR_LAST_BREAK;
    case '*':
    case '+':
    case '?':
      return gap(`it has a ${character} with nothing to repeat`);
    default:
      return nodeOf({ character }, scanner);
  }
}

/** Reads up to and past the closing parenthesis. Flags end with their group. */
function readBody(scanner: Scanner, group = sequence(), flags = ''): RegexNode {
  const { modes, dialect } = scanner;
  if (flags) scanner.modes = withFlags(modes, flags, dialect);
  readBranches(scanner, group);
  scanner.modes = modes;
  return scanner.skip(')') ? group : widened(group, 'it has a ( that is never closed');
}

function readCapture(scanner: Scanner, name?: string): RegexNode {
  const group = sequence();
  // .NET numbers named groups after all the others.
  const isNumbered = name ? !scanner.is('dotnet') : !scanner.modes.capturesOnlyNames;
  if (isNumbered) scanner.numbered.push(scanner.source.includes('(?|') ? undefined : group);
  if (name) scanner.named.set(name, scanner.named.has(name) ? undefined : group);
  return readBody(scanner, group);
}

function readFlags(scanner: Scanner, flags: string, isScoped: boolean): RegexNode {
  if (scanner.is('ruby') && /[au]/.test(flags)) {
    if (isScoped) readBody(scanner);
    else readBranches(scanner, sequence());
    return gap(`it uses (?${flags})`);
  }
  if (isScoped) return readBody(scanner, sequence(), flags);
  if (readBounds(scanner)) throw new SyntaxError('A flag is repeated.');
  scanner.modes = withFlags(scanner.modes, flags, scanner.dialect);
  // Ruby reads a(?i)b|c as a(?i:b|c).
  return scanner.is('ruby') ? readBranches(scanner, sequence()) : text('');
}

function readCondition(scanner: Scanner): RegexNode {
  if (!scanner.take(/[^?()][^()]*\)/y)) readGroup(scanner);
  const choices = sequence();
  readBody(scanner, choices);
  if (choices.branches.length === 1) choices.branches.push([]);
  return widened(choices, 'it has a conditional group');
}

/** Starts just after the opening parenthesis. */
function readGroup(scanner: Scanner): RegexNode {
  if (scanner.is('pcre') && scanner.sees('*')) throw new SyntaxError('A verb can change the meaning of all the rest.');
  if (!scanner.sees('?')) return readCapture(scanner);
  const flags = scanner.take(INLINE_FLAGS);
  if (flags) return readFlags(scanner, flags[1] ?? '', flags[2] === ':');
  const look = scanner.take(/\?<?[=!]/y);
  if (look) return { kind: 'look', opening: `(${look[0]}`, body: readBody(scanner) };
  const named = scanner.take(/\?P?[<']([\p{L}\p{N}_$]+)[>']/uy);
  if (named) return readCapture(scanner, named[1]);
  const reference = scanner.take(/\?P=([^)]+)\)/y);
  if (reference) return referenceTo(reference[1] ?? '', scanner);
  if (scanner.skip('?>')) return { kind: 'atomic', body: readBody(scanner) };
  if (scanner.skip('?|')) return readBody(scanner);
  if (scanner.skip('?(')) return readCondition(scanner);
  const opening = scanner.source.slice(scanner.at - 1, scanner.at + 2);
  scanner.next();
  readBody(scanner);
  return gap(`it has a group that starts with ${opening}`);
}
