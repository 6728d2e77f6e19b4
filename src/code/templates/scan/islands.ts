/** Finds the parts of a template that are not markup, so that what is left can be parsed as HTML. */
import type { SyntaxNode, TextRange } from '../../syntax.ts';
import type { Extension, Snippet, SnippetReader } from '../snippets.ts';
import { type BracketMatcher, createBracketMatcher } from './brackets.ts';

/** `open`, `else` and `close` are the marks of a conditional or a loop. `markup` is passed over and left to the parser. */
export type IslandRole = 'output' | 'code' | 'comment' | 'open' | 'else' | 'close' | 'markup';

export interface Island extends TextRange {
  role: IslandRole;
  /** What an output writes, or what a conditional tests. */
  value?: SyntaxNode;
  /** Code that shows nothing. */
  nodes?: SyntaxNode[];
}

export type Meaning = Omit<Island, keyof TextRange>;

export interface Scan {
  text: string;
  code: SnippetReader;
  comments: TextRange[];
  closerOf: BracketMatcher;
  /** Where a string next occurs, or -1. */
  find(needle: string, from: number): number;
  /** For each brace that is open, whether it opened a block of the template. */
  braces: boolean[];
  /** The end of the last script or style that began. */
  rawEnd: number;
}

/** One construct of a template language. `start` has the `g` flag. */
export interface Syntax {
  start: RegExp;
  read(match: RegExpExecArray, scan: Scan): Island[];
}

export interface Dialect {
  name: string;
  /** Whether a file is written in it. The first dialect that says so reads the file. */
  matches(path: string, text: string): boolean;
  /** The language of its expressions. */
  code: Extension;
  syntaxes: readonly Syntax[];
  /** `<Input>` is a component there, not the browser's `<input>`. */
  hasComponents?: boolean;
}

export function snippetOf({ text }: Pick<Scan, 'text'>, start: number, end: number): Snippet {
  return { source: text.slice(start, end), start, end };
}

/** A construct that runs from a pattern to a fixed string. One that is never closed is only text. */
export function between(
  start: RegExp,
  close: string,
  meaningOf: (inside: Snippet, scan: Scan) => Meaning | Meaning[],
): Syntax {
  return {
    start,
    read(match, scan) {
      const inside = match.index + match[0].length;
      const end = scan.find(close, inside);
      if (end < 0) return [];
      const meanings = [meaningOf(snippetOf(scan, inside, end), scan)].flat();
      const endOf = (at: number): number => (at === meanings.length - 1 ? end + close.length : match.index);
      return meanings.map((meaning, at) => ({ ...meaning, start: match.index, end: endOf(at) }));
    },
  };
}

export function comment(start: RegExp, close: string): Syntax {
  return between(start, close, () => ({ role: 'comment' }));
}

export function passedOver(start: RegExp, close: string): Syntax {
  return between(start, close, () => ({ role: 'markup' }));
}

/** A language that runs in the browser does not look inside scripts and styles. */
export const SCRIPTS_AND_STYLES = [passedOver(/<script\b/gi, '</script'), passedOver(/<style\b/gi, '</style')];

const HTML_COMMENT = passedOver(/<!--/g, '-->');

function createFinder(text: string): Scan['find'] {
  const missing = new Set<string>();
  return (needle, from) => {
    const at = missing.has(needle) ? -1 : text.indexOf(needle, from);
    if (at < 0) missing.add(needle);
    return at;
  };
}

/** In order. Where two constructs start at one place, the first in the list is read. */
export function scanIslands(
  text: string,
  syntaxes: readonly Syntax[],
  code: SnippetReader,
  comments: TextRange[],
): Island[] {
  const scan: Scan = {
    text,
    code,
    comments,
    closerOf: createBracketMatcher(text),
    find: createFinder(text),
    braces: [],
    rawEnd: 0,
  };
  const search = (syntax: Syntax, from: number): { syntax: Syntax; match: RegExpExecArray }[] => {
    syntax.start.lastIndex = from;
    const match = syntax.start.exec(text);
    return match ? [{ syntax, match }] : [];
  };
  const islands: Island[] = [];
  let coming = [HTML_COMMENT, ...syntaxes].flatMap((syntax) => search(syntax, 0));
  while (coming.length > 0) {
    const { syntax, match } = coming.reduce((first, other) => (other.match.index < first.match.index ? other : first));
    const found = syntax.read(match, scan);
    for (const island of found) if (island.role !== 'markup') islands.push(island);
    const done = Math.max(found.at(-1)?.end ?? 0, match.index + 1);
    coming = coming.flatMap((next) => (next.match.index < done ? search(next.syntax, done) : [next]));
  }
  return islands;
}
