/** Markdown ends a table at a blank line, a comment or a caption. Its author goes on with the same columns. */
import { seriesOf, wholeId } from '../wording/ids.ts';
import type { Block, Row } from './block.ts';
import type { Line } from './lines.ts';
import { makeBlock, makeRow } from './make-block.ts';

/** Rows on neighbouring lines. */
interface Run {
  rows: Row[];
  /** The last line. */
  to: number;
  /** A line of dashes stands before its first row. */
  startsWithDashes: boolean;
  /** A line of dashes marks its first row as a header. */
  hasHeader: boolean;
}

export interface Table extends Block {
  rows: Row[];
  hasHeader: boolean;
}

function afterBlanks(lines: Line[], start: number): number {
  let at = start;
  while (lines[at]?.type === 'blank') at++;
  return at;
}

function isDashes(line: Line | undefined): boolean {
  return line?.type === 'row' && !makeRow(line.content, 0);
}

function runAt(lines: Line[], start: number): Run {
  const rows: Row[] = [];
  let at = start;
  for (let line = lines[at]; line?.type === 'row'; line = lines[++at]) {
    const row = makeRow(line.content, at + 1);
    if (row) rows.push(row);
  }
  const hasHeader = isDashes(lines[afterBlanks(lines, start + 1)]);
  return { rows, to: at, startsWithDashes: isDashes(lines[start]), hasHeader };
}

/** Its first rows have IDs where the table's last row has one, of the same series and each its own. */
function goesOnNumbering(table: Table, { rows }: Run): boolean {
  return [0, 1].some((column) => {
    const ids = [table.rows.at(-1), ...rows.slice(0, 2)].map((row) => wholeId(row?.cells[column] ?? ''));
    return new Set(ids).size === ids.length && ids.every((id) => id && seriesOf(id) === seriesOf(ids[0] ?? ''));
  });
}

/** Under a new heading, only the IDs can show that the columns are the same. */
function continues(table: Table, run: Run, isInSameSection: boolean): boolean {
  const [width = 0, ownWidth] = [table, run].map(({ rows }) => rows[0]?.cells.length);
  if (run.startsWithDashes && table.rows.length === 1) return isInSameSection;
  if (ownWidth === undefined || ownWidth > width) return false;
  if (goesOnNumbering(table, run)) return ownWidth === width || !run.hasHeader;
  return isInSameSection && ownWidth === width && table.hasHeader && !run.hasHeader && !run.startsWithDashes;
}

/** The table that starts on a line, across blank lines. It takes the header of the `earlier` one if it continues that. */
export function tableAt(lines: Line[], start: number, earlier: Table | undefined): Table {
  const first = runAt(lines, start);
  const { rows, to, hasHeader } = first;
  const table: Table = { ...makeBlock('table', '', start + 1), rows, to, hasHeader };
  const isInSameSection = !lines.slice(earlier?.to ?? start, start).some(({ type }) => type === 'heading');
  if (earlier?.rows[0] && earlier.rows.length > 1 && continues(earlier, first, isInSameSection)) {
    table.rows.unshift(earlier.rows[0]);
    table.hasHeader = earlier.hasHeader;
  }
  for (let at = afterBlanks(lines, table.to); lines[at]?.type === 'row'; at = afterBlanks(lines, table.to)) {
    const run = runAt(lines, at);
    if (!continues(table, run, true)) break;
    for (const row of run.rows) table.rows.push(row);
    table.to = run.to;
  }
  return table;
}
