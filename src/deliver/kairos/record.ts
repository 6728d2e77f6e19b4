/** Writes what a verification leaves in a feature's folder: all of it, or nothing. */
import { signalOf } from '../../report/kairos/frontmatter.ts';
import type { OpenQuestions } from '../../report/kairos/summary.ts';
import { verificationReport } from '../../report/kairos/verification.ts';
import type { Feature } from '../../spec/kairos/feature.ts';
import { type Ledger, type LedgerChanges, ledgerFile, readLedger, rowsOf } from '../../spec/kairos/ledger.ts';
import { QUESTIONS } from '../../spec/kairos/ledger-tables.ts';
import { pageOfBytes } from '../../spec/kairos/page.ts';
import type { TestsResult } from '../../workflows/tests/result.ts';
import { type Files, writeFiles } from '../write-files.ts';
import { constraintChanges } from './constraint-changes.ts';
import { sameness } from './edit-table.ts';
import { changedLedger, changedLoopState } from './ledger-files.ts';
import { openQuestionIds, questionChanges } from './question-changes.ts';
import { reportFile, reportFiles } from './report-files.ts';

export interface Circumstances {
  isOrchestrated: boolean;
  isReviewWave: boolean;
  isRecheck: boolean;
  warnings: readonly string[];
  decisions: LedgerChanges['decisions'];
}

export interface Recorded {
  report: string;
  /** The other files that changed. */
  others: string[];
}

/** Others may have changed the ledger while the tests ran. A threshold names its row by the line that it had before. */
function currentLedger(root: string, { folder, ledger: before }: Feature): Ledger {
  const now = readLedger(root, folder);
  const lineOf = new Map(before.constraints.map(({ id, line }) => [id, line]));
  return { ...now, constraints: now.constraints.map((row) => ({ ...row, line: lineOf.get(row.id) ?? 0 })) };
}

function changesOf(feature: Feature, result: TestsResult, { isOrchestrated, decisions }: Circumstances): LedgerChanges {
  const decided = new Set(feature.ledger.decisions.map(({ text }) => sameness(text)));
  return {
    constraints: constraintChanges(feature, result, isOrchestrated),
    decisions: decisions.filter(({ text }) => !decided.has(sameness(text))),
    questions: questionChanges(feature.ledger.questions, result),
  };
}

function openOnceWritten(ledger: Ledger, files: Files, result: TestsResult): OpenQuestions {
  const file = ledgerFile(ledger.folder, QUESTIONS);
  const bytes = files.get(file);
  const rows = bytes ? rowsOf(pageOfBytes(file, bytes), QUESTIONS) : ledger.questions;
  return { ids: openQuestionIds(rows, result), unnumbered: 0 };
}

function openOnceApplied(ledger: Ledger, { questions }: LedgerChanges, result: TestsResult): OpenQuestions {
  const statuses = new Map(questions.flatMap((row) => ('id' in row ? [[row.id, row.status] as const] : [])));
  const rows = ledger.questions.map((row) => ({ ...row, status: statuses.get(row.id) ?? row.status }));
  return { ids: openQuestionIds(rows, result), unnumbered: questions.length - statuses.size };
}

export function recordVerification(
  root: string,
  read: Feature,
  result: TestsResult,
  circumstances: Circumstances,
): Recorded {
  const { isReviewWave, isRecheck, warnings } = circumstances;
  const ledger = currentLedger(root, read);
  const feature = { ...read, ledger };
  const changes = changesOf(feature, result, circumstances);
  const files: Files = new Map(
    ledger.exists && !isReviewWave
      ? [
          ...changedLedger(root, ledger.folder, changes),
          ...changedLoopState(root, ledger.folder, signalOf(result, feature.iteration)),
        ]
      : [],
  );
  const text = verificationReport({
    result,
    feature,
    warnings,
    questions: isReviewWave ? openOnceApplied(ledger, changes, result) : openOnceWritten(ledger, files, result),
    ledgerChanges: isReviewWave ? changes : undefined,
  });
  // The report goes last, so that whoever waits for it finds the ledger that it speaks of.
  const written = writeFiles(root, new Map([...files, ...reportFiles(root, feature, text, isRecheck)]));
  const report = reportFile(feature, isRecheck);
  return { report, others: written.filter((file) => file !== report) };
}
