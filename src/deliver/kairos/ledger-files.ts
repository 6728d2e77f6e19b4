/** The new contents of the ledger's files. Nothing is written here. */
import { blockMap, type ConvergenceSignal } from '../../report/kairos/frontmatter.ts';
import { AGENT, type LedgerChanges, ledgerFile, PHASE, statusCell } from '../../spec/kairos/ledger.ts';
import { CONSTRAINTS, DECISIONS, type LedgerKind, QUESTIONS } from '../../spec/kairos/ledger-tables.ts';
import { loopStateOf, loopsFile, signalIn } from '../../spec/kairos/loops.ts';
import { FENCE, pageOfBytes, readBytes } from '../../spec/kairos/page.ts';
import type { Files } from '../write-files.ts';
import { editTable, openText, type TableChanges } from './edit-table.ts';

function constraintChanges(rows: LedgerChanges['constraints']): TableChanges {
  return {
    updates: rows.flatMap((row) =>
      'id' in row ? { id: row.id, cells: { Status: statusCell(row.status), 'Updated by': AGENT, Note: row.note } } : [],
    ),
    additions: rows.flatMap((row) =>
      'id' in row
        ? []
        : {
            Constraint: row.text,
            Category: row.category,
            Source: PHASE,
            Status: statusCell(row.status),
            Note: row.note,
          },
    ),
  };
}

function decisionChanges(rows: LedgerChanges['decisions']): TableChanges {
  return {
    updates: [],
    additions: rows.map((row) => ({
      Decision: row.text,
      Phase: PHASE,
      Rationale: row.rationale,
      'Constraint impact': row.impact,
    })),
  };
}

function questionChanges(rows: LedgerChanges['questions']): TableChanges {
  return {
    updates: rows.flatMap((row) =>
      'id' in row
        ? {
            id: row.id,
            cells: { Status: statusCell(row.status), 'Answered by': row.answer && AGENT, Answer: row.answer },
          }
        : [],
    ),
    additions: rows.flatMap((row) =>
      'id' in row ? [] : { Question: row.text, 'Raised by': row.raisedBy, Status: statusCell('open') },
    ),
  };
}

export function changedLedger(root: string, folder: string, changes: Partial<LedgerChanges>): Files {
  const tables: [LedgerKind, TableChanges][] = [
    [CONSTRAINTS, constraintChanges(changes.constraints ?? [])],
    [DECISIONS, decisionChanges(changes.decisions ?? [])],
    [QUESTIONS, questionChanges(changes.questions ?? [])],
  ];
  const files: Files = new Map();
  for (const [kind, table] of tables) {
    const file = ledgerFile(folder, kind);
    if (table.updates.length + table.additions.length > 0)
      files.set(file, editTable(file, readBytes(root, file) ?? Buffer.alloc(0), kind, table));
  }
  return files;
}

/** Empty unless the orchestrator has opened a Loop State: only it may create one. */
export function changedLoopState(root: string, folder: string, signal: ConvergenceSignal): Files {
  const file = loopsFile(folder);
  const bytes = readBytes(root, file);
  const section = bytes && loopStateOf(pageOfBytes(file, bytes));
  if (!section) return new Map();
  const last = section.lines.findLastIndex(({ written }) => !/^[\s-]*$/.test(written) && !FENCE.test(written));
  const [from, before] = signalIn(section) ?? [last + 1, last + 1];
  const indent = from < before ? (/^\s*/.exec(section.lines[from]?.written ?? '')?.[0] ?? '') : '';
  const { ac_gaps, issues_critical_high, iteration } = signal;
  const lines = blockMap('convergence_signal', { ac_gaps, issues_critical_high, iteration }).map(
    (line) => indent + line,
  );
  const edit = { at: section.heading.number + from, removed: before - from, lines };
  return new Map([[file, openText(file, bytes).edited([edit])]]);
}
