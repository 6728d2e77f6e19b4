import { existsSync } from 'node:fs';
import { join } from '../../base/paths.ts';
import {
  CONSTRAINTS,
  columnNamed,
  DECISIONS,
  idOf,
  type LedgerKind,
  ledgerTablesOf,
  QUESTIONS,
} from './ledger-tables.ts';
import { type Page, readPage } from './page.ts';
import { textAt } from './table.ts';

export const AGENT = 'test-verifier-agent';
/** What the ledger calls this phase, in `Source`, `Phase` and `Raised by`. */
export const PHASE = '05 test verification';

export const STATUS_SYMBOLS = {
  open: '🔴',
  resolved: '✓',
  answered: '✓',
  deferred: '⚠',
  modified: '♻',
  dropped: '❌',
} as const;

export type Status = keyof typeof STATUS_SYMBOLS;

export interface LedgerRow {
  id: string;
  text: string;
  line: number;
  /** Undefined for a word that the format does not have. */
  status: Status | undefined;
  /** The plain text under a header; empty if the table has none. */
  cell(column: string): string;
}

export interface Ledger {
  /** The folder, relative to the root. */
  folder: string;
  exists: boolean;
  constraints: LedgerRow[];
  decisions: LedgerRow[];
  questions: LedgerRow[];
}

/** Each is for an existing row, with its `id`, or for a new one, with its `text`. */
export interface LedgerChanges {
  constraints: (({ id: string } | { text: string; category: string }) & { status: Status; note: string })[];
  decisions: { text: string; rationale: string; impact: string }[];
  questions: ({ id: string; status: Status; answer: string } | { text: string; raisedBy: string })[];
}

const STATUSES = Object.keys(STATUS_SYMBOLS) as Status[];

/** The word decides, and the symbol only where there is none. */
function statusOf(text: string, kind: LedgerKind): Status | undefined {
  const word = /\b(?:re-?)?(open|resolved|answered|deferred|modified|dropped)(?:ed)?\b/i.exec(text)?.[1]?.toLowerCase();
  const status = STATUSES.find((one) => (word ? one === word : text.includes(STATUS_SYMBOLS[one])));
  return status === 'resolved' && kind === QUESTIONS ? 'answered' : status;
}

export function statusCell(status: Status): string {
  return `${STATUS_SYMBOLS[status]} ${status}`;
}

export function rowsOf(page: Page | undefined, kind: LedgerKind): LedgerRow[] {
  return (page ? ledgerTablesOf(page, kind) : []).flatMap((table) =>
    table.rows.flatMap((row) => {
      const cell = (column: string): string => textAt(row, columnNamed(table, column));
      const [id, text, status] = [idOf(table, row), cell(kind.columns[1]), statusOf(cell('Status'), kind)];
      return id ? [{ id, text, line: row.line.number, status, cell }] : [];
    }),
  );
}

export function ledgerFile(folder: string, { name }: LedgerKind): string {
  return `${folder}/${name}.md`;
}

export function readLedger(root: string, featureFolder: string): Ledger {
  const folder = `${featureFolder}/ledger`;
  const read = (kind: LedgerKind): LedgerRow[] => rowsOf(readPage(root, ledgerFile(folder, kind)), kind);
  return {
    folder,
    exists: existsSync(join(root, folder)),
    constraints: read(CONSTRAINTS),
    decisions: read(DECISIONS),
    questions: read(QUESTIONS),
  };
}
