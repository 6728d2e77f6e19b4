/** Users' text in Markdown: on one line, and never read as markup, HTML or the end of a cell. */
import { EMPTY_CELL } from '../spec/kairos/table.ts';
import { printable } from './printable.ts';

const CODE_SPAN = /(?<!`)(`[^`]+`)(?!`)/;
/** An underscore inside a word, a lone `<` and a lone `&` mean nothing to Markdown. */
const MARKUP = /[\\`*[\]|~]|<(?! )|&(?=#?\w{1,32};)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu;

function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim();
}

/** Backticks too are shown as they are. */
export function literal(text: string): string {
  return oneLine(text).replace(MARKUP, '\\$&');
}

/** Code spans stay code, unless they hold what a reader of tables could take for the end of a cell or a comment. */
export function inline(text: string): string {
  return oneLine(text)
    .split(CODE_SPAN)
    .map((piece, at) =>
      at % 2 === 1 && !/\\\||<!--|-->/.test(piece) ? piece.replaceAll('|', '\\|') : piece.replace(MARKUP, '\\$&'),
    )
    .join('');
}

/** A path or a command, for `inline` to write as code. */
export function code(text: string): string {
  return text.includes('`') ? text : `\`${text}\``;
}

/** An empty text is a dash; null leaves the cell blank. */
function tableRow(cells: readonly (string | null)[], write: (text: string) => string = inline): string {
  return `|${cells.map((cell) => (cell === null ? ' ' : ` ${write(cell || EMPTY_CELL)} `)).join('|')}|`;
}

export function table(
  columns: readonly string[],
  rows: readonly (readonly (string | null)[])[],
  write = inline,
): string[] {
  return [tableRow(columns), `|${columns.map(() => '---').join('|')}|`, ...rows.map((row) => tableRow(row, write))];
}

/** A text that starts like a list or a heading would nest in its bullet. */
export function bullets(texts: readonly string[], write = inline): string[] {
  return texts.map((text) => `- ${write(text).replace(/^(\d*)([-+#>.)])/, '$1\\$2')}`);
}

/** Blocks of lines, with a blank line between those that are not empty. */
export function blocks(...all: readonly (readonly string[])[]): string[] {
  return all.filter((block) => block.length > 0).flatMap((block, at) => (at === 0 ? block : ['', ...block]));
}
