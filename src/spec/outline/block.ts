import type { LineRange } from '../../base/span.ts';
import type { Field } from '../wording/fields.ts';

export interface Row {
  line: number;
  /** Plain text, with `\n` where a cell breaks its line. */
  cells: string[];
  isStruck: boolean;
}

/** A piece of a document with what stands under it. Its range covers its own text only. */
export interface Block extends LineRange {
  /** A `label` is a line that does a heading's job without being one, such as `**Acceptance criteria:**`. */
  kind: 'heading' | 'label' | 'paragraph' | 'item' | 'table';
  /** Plain, on one line, and without its ID. */
  text: string;
  /** `text` with `\n` in place of the spaces where the source wraps. */
  wrapped: string;
  id?: string | undefined;
  /** A list item's or a heading's number, such as `3` or `2.1`. */
  number?: string | undefined;
  field?: Field | undefined;
  isBold?: boolean;
  hasCheckbox?: boolean;
  isStruck?: boolean;
  /** A horizontal rule stands before it. */
  isSetOff?: boolean;
  /** A table's rows, its header first. */
  rows?: Row[];
  children: Block[];
}

export function isCaption({ kind }: Block): boolean {
  return kind === 'heading' || kind === 'label';
}

export function lastLineOf(block: Block): number {
  const last = block.children.at(-1);
  return last ? lastLineOf(last) : block.to;
}

export function someBlock(blocks: Block[], test: (block: Block) => boolean): boolean {
  return blocks.some((block) => test(block) || someBlock(block.children, test));
}

/** Joins pieces of text into one line, adding `separator` where a piece does not end in punctuation. */
export function joinPieces(pieces: string[], separator = ';'): string {
  const kept = pieces.filter(Boolean);
  return kept
    .map((piece, at) => (at === kept.length - 1 || /[.,;:!?。]$/.test(piece) ? piece : piece + separator))
    .join(' ');
}

/** The text of blocks and all under them, as one line. */
export function flatten(blocks: Block[]): string {
  return joinPieces(
    blocks.map((block) => (block.rows ? flattenRows(block.rows) : completed(block.text, block.children))),
  );
}

/** A lead followed by the blocks that complete it. */
export function completed(lead: string, blocks: Block[]): string {
  return joinPieces([lead, flatten(blocks)], ':');
}

function flattenRows(rows: Row[]): string {
  return joinPieces(rows.slice(1).map(({ cells }) => cells.filter(Boolean).join(', ').replaceAll('\n', ' ')));
}
