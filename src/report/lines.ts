/** Reports are built as lines of plain text. Only `render` adds escapes, and it lets none through. */
import colours from 'picocolors';
import { printable } from './printable.ts';
import type { View } from './view.ts';

export type Tone = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';
export type Piece = string | { tone: Tone; text: string };
export type Line = Piece[];

export const BLANK: Line = [];

/** A list that is only a little too long is shown whole. */
const SLACK = 3;

export function toned(tone: Tone, text: string): Piece {
  return { tone, text };
}

export function render(lines: readonly Line[], inColour: boolean): string {
  const paint = colours.createColors(inColour);
  const written = (piece: Piece): string =>
    typeof piece === 'string' ? printable(piece) : paint[piece.tone](printable(piece.text));
  return lines.map((line) => `${line.map(written).join('').trimEnd()}\n`).join('');
}

export function indented(columns: number, lines: readonly Line[]): Line[] {
  return lines.map((line) => [' '.repeat(columns), ...line]);
}

/** Breaks at spaces only, so that a path stays whole. */
export function wrapped(text: string, width: number): Line[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + word.length <= width) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines.map((line) => [line]);
}

/** Puts `lead` before the first line, and as much space before the others. */
export function hanging(lead: Piece, [first = [], ...rest]: readonly Line[]): Line[] {
  const { length } = typeof lead === 'string' ? lead : lead.text;
  return [[lead, ...first], ...indented(length, rest)];
}

/** Leaves out the empty blocks, and puts a blank line between the rest. */
export function spaced(blocks: readonly Line[][]): Line[] {
  return blocks.filter((block) => block.length > 0).flatMap((block, at) => (at > 0 ? [BLANK, ...block] : block));
}

export function section(title: string, body: readonly Line[]): Line[] {
  return body.length > 0 ? [[toned('bold', title)], ...indented(2, body)] : [];
}

export function firstFew<Item>(items: readonly Item[], most: number, { showsAll }: View): readonly Item[] {
  return showsAll || items.length <= most + SLACK ? items : items.slice(0, most);
}

/** The lines of the first few items, and how many more there are. */
export function shortened<Item>(
  items: readonly Item[],
  most: number,
  view: View,
  draw: (shown: readonly Item[]) => Line[],
): Line[] {
  const shown = firstFew(items, most, view);
  const left = items.length - shown.length;
  return [...draw(shown), ...(left > 0 ? [[toned('dim', `and ${left} more (--all lists them)`)]] : [])];
}
