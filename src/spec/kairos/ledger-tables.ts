/** The three tables of a ledger, and what makes one unsafe to read or change. */
import { SpecproofError } from '../../base/errors.ts';
import type { Page } from './page.ts';
import { columnOf, type Row, type Table, tablesIn, textAt } from './table.ts';

export interface LedgerKind {
  name: 'constraints' | 'decisions' | 'open-questions';
  title: string;
  idPrefix: string;
  /** The second is the row's own text. */
  columns: readonly [string, string, ...string[]];
  /** A table without one of these is not understood. */
  required: readonly string[];
}

export const CONSTRAINTS: LedgerKind = {
  name: 'constraints',
  title: 'Constraints',
  idPrefix: 'C',
  columns: ['ID', 'Constraint', 'Category', 'Source', 'Status', 'Updated by', 'Note'],
  required: ['Constraint', 'Status'],
};

export const DECISIONS: LedgerKind = {
  name: 'decisions',
  title: 'Decisions',
  idPrefix: 'D',
  columns: ['ID', 'Decision', 'Phase', 'Rationale', 'Constraint impact', 'Supersedes'],
  required: ['Decision'],
};

export const QUESTIONS: LedgerKind = {
  name: 'open-questions',
  title: 'Open Questions',
  idPrefix: 'Q',
  columns: ['ID', 'Question', 'Raised by', 'Status', 'Answered by', 'Answer'],
  required: ['Question', 'Status'],
};

export function columnNamed(table: Table, name: string): number {
  return columnOf(table, new RegExp(name === 'ID' ? '^(?:id|#)$' : `^${name.replace(' ', '[ _-]?')}s?$`, 'i'));
}

export function idOf(table: Table, row: Row): string {
  return textAt(row, columnNamed(table, 'ID')).replaceAll('`', '');
}

/** The tables that hold a ledger file's rows. It throws where a row could be misread or an ID given twice. */
export function ledgerTablesOf(page: Page, kind: LedgerKind): Table[] {
  const refuse = (line: number, fault: string, fix: string): never => {
    throw new SpecproofError(`The ledger is malformed at ${page.file}:${line}: ${fault}. ${fix}; nothing was changed.`);
  };
  const conflict = page.lines.find(({ written }) => /^(?:<{7}|>{7}) /.test(written));
  if (conflict) refuse(conflict.number, 'a merge conflict is not resolved', 'Resolve it');

  const isOwn = (table: Table): boolean => ['ID', ...kind.required].every((name) => columnNamed(table, name) >= 0);
  const all = tablesIn(page.lines);
  const tables = all.filter(isOwn);
  if (tables.length === 0) {
    const entry = new RegExp(`^[\\s#*|\`-]*${kind.idPrefix}\\d+\\b`);
    const stray = all[0]?.header.line ?? page.lines.find(({ written }) => entry.test(written));
    const header = `Make it a table with the header "${kind.columns.join(' | ')}"`;
    if (stray) refuse(stray.number, `no table has the columns ID, ${kind.required.join(', ')}`, header);
  }

  const lineOf = new Map<string, number>();
  for (const table of tables) {
    for (const row of table.rows) {
      const [line, id, width] = [row.line.number, idOf(table, row), table.columns.length];
      const fix = row.cells.length > width ? 'Write a pipe inside a cell as \\|' : 'Write an empty cell as —';
      if (row.cells.length !== width)
        refuse(line, `the row has ${row.cells.length} cells and its header ${width}`, fix);
      if (lineOf.has(id)) refuse(line, `${id} is also on line ${lineOf.get(id)}`, 'Give each row its own ID');
      if (id) lineOf.set(id, line);
    }
  }
  return tables;
}
