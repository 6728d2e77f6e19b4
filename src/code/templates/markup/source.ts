/** A template's text with its islands, read a range at a time. */
import { decodeHTML } from 'entities/decode';
import { group, interpolated, text as textNode } from '../../languages/nodes.ts';
import type { SyntaxNode, TextRange } from '../../syntax.ts';
import type { Island } from '../scan/islands.ts';
import { HOLE, type SnippetReader, unknownValue } from '../snippets.ts';
import type { Piece } from './blocks.ts';

export interface TemplateSource {
  text: string;
  /** In order. */
  islands: Island[];
  /** Reads the template's own expressions. */
  code: SnippetReader;
  /** Reads what the browser runs. */
  script: SnippetReader;
  comments: TextRange[];
  /** The values of islands that have a place in the tree. */
  placed: Set<SyntaxNode>;
  /** Code that has no place among the elements. */
  aside: SyntaxNode[];
  hasErrors: boolean;
}

export function islandsIn({ islands }: TemplateSource, { start, end }: TextRange): Island[] {
  let [low, high] = [0, islands.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((islands[middle]?.start ?? 0) < start) low = middle + 1;
    else high = middle;
  }
  while ((islands[high]?.start ?? end) < end) high++;
  return islands.slice(low, high);
}

/** The range with each output as a word and each other island as white space. Offsets stay as they were. */
export function masked(source: TemplateSource, range: TextRange, keepsLines: boolean): string {
  let [result, at] = ['', range.start];
  for (const { role, start, end } of islandsIn(source, range)) {
    const hidden = source.text.slice(start, Math.min(end, range.end));
    result +=
      source.text.slice(at, start) + hidden.replace(keepsLines ? /[^\n]/g : /[\s\S]/g, role === 'output' ? HOLE : ' ');
    at = start + hidden.length;
  }
  return result + source.text.slice(at, range.end);
}

function place(source: TemplateSource, { value }: Island): SyntaxNode | undefined {
  if (value) source.placed.add(value);
  return value;
}

function split<Part>(
  source: TemplateSource,
  range: TextRange,
  ofText: (range: TextRange) => Part[],
  ofIsland: (island: Island) => Part,
): Part[] {
  let at = range.start;
  const parts = islandsIn(source, range).flatMap((island) => {
    const before = ofText({ start: at, end: island.start });
    at = island.end;
    return island.role === 'comment' ? before : [...before, ofIsland(island)];
  });
  return [...parts, ...ofText({ start: at, end: range.end })];
}

/** The text between tags, with white space as a browser shows it. */
export function piecesIn(source: TemplateSource, range: TextRange): Piece[] {
  const { text, code } = source;
  function words({ start, end }: TextRange): Piece[] {
    const written = text.slice(start, end);
    const from = start + written.length - written.trimStart().length;
    const value = decodeHTML(written).replace(/\s+/g, ' ').trim();
    return value ? [textNode(code.linesOf({ start: from, end: from + written.trim().length }), value)] : [];
  }
  return split(source, range, words, (island) => {
    const { role } = island;
    const lines = code.linesOf(island);
    if (role === 'open' || role === 'else' || role === 'close')
      return { kind: 'mark', role, test: place(source, island), ...lines };
    return place(source, island) ?? group(lines, []);
  });
}

/** An attribute's value. One that has blocks in it is not known, since only some of its parts are written. */
export function valueIn(source: TemplateSource, range: TextRange): SyntaxNode {
  const { text, code } = source;
  const lines = code.linesOf(range);
  const literal = (part: TextRange): SyntaxNode[] =>
    part.end > part.start ? [textNode(code.linesOf(part), decodeHTML(text.slice(part.start, part.end)))] : [];
  const parts = split(source, range, literal, (island) => place(source, island) ?? group(lines, []));
  if (islandsIn(source, range).some(({ role }) => role !== 'output' && role !== 'comment'))
    return unknownValue(lines, parts);
  return parts.length === 1 && parts[0] ? parts[0] : interpolated(lines, parts);
}

export function createSource(
  text: string,
  islands: Island[],
  code: SnippetReader,
  script: SnippetReader,
  comments: TextRange[],
): TemplateSource {
  return { text, islands, code, script, comments, placed: new Set(), aside: [], hasErrors: false };
}
