/** The rows of `constraints.md` that a verification acts on, and those that it adds. */
import {
  asksForTdd,
  boundsOf,
  boundsOnlyAPart,
  issueBehind,
  issueMarkOf,
  OWN_NOTE,
  othersNote,
} from '../../spec/kairos/constraints.ts';
import type { Feature } from '../../spec/kairos/feature.ts';
import { type LedgerChanges, type LedgerRow, ledgerFile, type Status } from '../../spec/kairos/ledger.ts';
import { CONSTRAINTS } from '../../spec/kairos/ledger-tables.ts';
import type { Issue } from '../../workflows/tests/issue.ts';
import type { TestsResult } from '../../workflows/tests/result.ts';
import { sameness } from './edit-table.ts';

type Changes = LedgerChanges['constraints'];

interface Outcome {
  status: Status;
  finding: string;
}

/** It becomes a question instead. */
const CRITERION_GAP = 'criterion-gap';

function coverageOutcome(row: LedgerRow, { ledger }: Feature, result: TestsResult): Outcome | undefined {
  const { thresholds, carriedFrom } = result.coverage_summary;
  const file = ledgerFile(ledger.folder, CONSTRAINTS);
  const own = thresholds.filter((one) => one.file === file && one.line === row.line);
  const isFailed = own.some(({ isMet }) => isMet === false);
  if (carriedFrom || boundsOf(row).length === 0 || own.length === 0) return undefined;
  if (!isFailed && (boundsOnlyAPart(row) || own.some(({ isMet }) => isMet === null))) return undefined;
  const figures = own.map(({ metric, actual, percent, isExclusive }) => {
    return `${metric} ${actual === null ? 'not measured' : `${actual}%`} (required ${isExclusive ? '>' : '>='} ${percent}%)`;
  });
  // As any other status, a modified row would go back to the figure in its text.
  const status = row.status === 'modified' ? 'modified' : isFailed ? 'open' : 'resolved';
  return { status, finding: figures.join(', ') };
}

function tddOutcome(row: LedgerRow, { expectations }: Feature, { checks }: TestsResult): Outcome | undefined {
  const claim = expectations.tdd?.isRedVerified;
  if (!asksForTdd(row) || claim === undefined) return undefined;
  if (!claim) return { status: 'open', finding: 'the implementer reports no RED phase' };
  return { status: checks.tdd_reality === 'PASS' ? 'resolved' : 'open', finding: `TDD reality ${checks.tdd_reality}` };
}

function textOf({ description, rule, file }: Issue): string {
  return `Fix: ${description}${issueMarkOf(rule, file)}`;
}

/** A row that was made from an issue follows it, until a person defers or drops it. */
function issueOutcome(row: LedgerRow, feature: Feature, result: TestsResult, found: Set<string>): Outcome | undefined {
  const issue = issueBehind(row);
  if (!issue) return undefined;
  if (found.has(sameness(row.text)))
    return row.status === 'resolved' ? { status: 'open', finding: 'found again' } : undefined;
  const { files, implementation } = feature;
  const { execution } = result;
  const isWholeRun =
    execution?.scope === 'full' &&
    execution.suites.every(({ status, exit_code }) => status !== 'unknown' && exit_code !== null);
  const wasAudited = implementation !== undefined || [...files.tests, ...files.sources].includes(issue.file);
  return row.status === 'open' && isWholeRun && wasAudited
    ? { status: 'resolved', finding: 'no longer found' }
    : undefined;
}

/** What others wrote in the Note stays before the finding. */
function changeOf(row: LedgerRow, outcomes: Outcome[], isLean: boolean): Changes {
  const status = (outcomes.find((one) => one.status !== 'resolved') ?? outcomes[0])?.status;
  const finding = `${OWN_NOTE} ${outcomes.map((one) => one.finding).join(', ')}`;
  const note = [othersNote(row.cell('Note')), finding].filter(Boolean).join('; ');
  const isSame = status === row.status && (isLean || sameness(note) === sameness(row.cell('Note')));
  return !status || isSame ? [] : [{ id: row.id, status, note }];
}

function newRows({ ledger }: Feature, { issues }: TestsResult): Changes {
  const known = new Set(ledger.constraints.map(({ text }) => sameness(text)));
  return issues.flatMap((issue) => {
    const text = textOf(issue);
    const isInLedger = issue.file === ledgerFile(ledger.folder, CONSTRAINTS) || known.has(sameness(text));
    if (issue.severity === 'low' || issue.rule === CRITERION_GAP || isInLedger) return [];
    known.add(sameness(text));
    return { text, category: 'OTHER', status: 'open', note: issue.severity === 'medium' ? '' : 'MUST — from 05' };
  });
}

/** Under an orchestrator, a person decides at its gate which issues become rows. */
export function constraintChanges(feature: Feature, result: TestsResult, isOrchestrated: boolean): Changes {
  const found = new Set(result.issues.map((issue) => sameness(textOf(issue))));
  const updates = feature.ledger.constraints.flatMap((row) => {
    const outcomes = [
      coverageOutcome(row, feature, result),
      tddOutcome(row, feature, result),
      issueOutcome(row, feature, result, found),
    ].filter((outcome) => outcome !== undefined);
    return changeOf(row, outcomes, result.mode === 'lean');
  });
  return isOrchestrated ? updates : [...updates, ...newRows(feature, result)];
}
