/** Pipe tables, with the place of every cell so that one can be changed and the rest left alone. */
import { plainText } from '../outline/inline.ts';
import type { Line } from './page.ts';

/** The columns between two pipes, with the padding. */
export interface Cell {
  start: number;
  end: number;
}

export interface Row {
  line: Line;
  cells: Cell[];
}

export interface Table {
  header: Row;
  /** The line of dashes. */
  rule?: Row;
  /** The header's cells in lower case. */
  columns: string[];
  rows: Row[];
}

export const EMPTY_CELL = '—';
const NOTHING = /^(?:[—–-]{0,3}|\(filled by gate\))$/;

function cellsOf(text: string, boundaries: RegExp): Cell[] {
  const pipes = [...text.matchAll(boundaries)].filter(([found]) => found === '|').map(({ index }) => index);
  const cells = [-1, ...pipes].map((pipe, at) => ({ start: pipe + 1, end: pipes[at] ?? text.length }));
  const isOuter = (at: number): boolean => at === 0 || at === cells.length - 1;
  return cells.filter(({ start, end }, at) => !isOuter(at) || text.slice(start, end).trim() !== '');
}

/** A pipe in a code span ends a cell, as on GitHub, unless that makes the row too wide. */
function rowOf(line: Line, width: number): Row {
  const cells = cellsOf(line.shown, /\\.|\|/g);
  return { line, cells: cells.length > width ? cellsOf(line.shown, /\\.|`[^`]*`|\|/g) : cells };
}

function isRule(line: Line | undefined): boolean {
  return line !== undefined && /^[\s|:-]+$/.test(line.shown) && line.shown.includes('--') && line.shown.includes('|');
}

/** Models also write `|-|-|`, which only its place tells from a row of empty cells. */
function isRuleUnderHeader(line: Line | undefined): boolean {
  return isRule(line) || /^\s*\|(?: ?:?-:? ?\|)+\s*$/.test(line?.shown ?? '');
}

function markdownAt({ line, cells }: Row, at: number): string {
  const cell = cells[at];
  return cell ? line.shown.slice(cell.start, cell.end).trim().replaceAll('\\|', '|') : '';
}

/** Plain text; empty for a dash. */
export function textAt(row: Row, at: number): string {
  const text = plainText(markdownAt(row, at));
  return NOTHING.test(text) ? '' : text;
}

function startTable(line: Line): Table {
  const header = rowOf(line, Number.POSITIVE_INFINITY);
  return {
    header,
    columns: header.cells.map((_, at) => textAt(header, at).replaceAll('`', '').toLowerCase()),
    rows: [],
  };
}

/** Rows that follow a blank line or a remark, with no header of their own, belong to the table before them. */
export function tablesIn(lines: readonly Line[]): Table[] {
  const tables: Table[] = [];
  for (const [at, line] of lines.entries()) {
    const table = tables.at(-1);
    const last = table?.rows.at(-1) ?? table?.rule ?? table?.header;
    const isAdjacent = last?.line.number === line.number - 1;
    const isHeader = !isRule(line) && (isAdjacent ? isRule : isRuleUnderHeader)(lines[at + 1]);
    const isBare = isAdjacent && !last.line.shown.trimStart().startsWith('|');
    if (!line.shown.trimStart().startsWith('|') && !((isHeader || isBare) && line.shown.includes('|'))) continue;
    if (table && isAdjacent && last === table.header && isRuleUnderHeader(line))
      table.rule = rowOf(line, table.columns.length);
    else if (!table || (isHeader && !isAdjacent)) tables.push(startTable(line));
    else if (!isRule(line)) table.rows.push(rowOf(line, table.columns.length));
  }
  return tables;
}

export function columnOf({ columns }: Table, name: RegExp): number {
  return columns.findIndex((column) => name.test(column));
}

export interface Entry {
  line: number;
  /** The plain text under the first header that matches. */
  text(column: RegExp): string;
  markdown(column: RegExp): string;
}

function entriesOf(table: Table): Entry[] {
  return table.rows.map((row) => ({
    line: row.line.number,
    text: (column) => textAt(row, columnOf(table, column)),
    markdown: (column) => markdownAt(row, columnOf(table, column)),
  }));
}

/** The rows of every table that has a column. */
export function entriesWith(column: RegExp, lines: readonly Line[] = []): Entry[] {
  return tablesIn(lines).flatMap((table) => (columnOf(table, column) < 0 ? [] : entriesOf(table)));
}
