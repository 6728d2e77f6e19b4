/** What the rows of `constraints.md` ask of the tests. */
import type { Threshold } from '../../base/threshold.ts';
import { criterionIdsIn } from './criterion-ids.ts';
import { type Ledger, type LedgerRow, ledgerFile } from './ledger.ts';
import { CONSTRAINTS } from './ledger-tables.ts';

type Bound = Pick<Threshold, 'metric' | 'percent' | 'isExclusive'>;

/** Starts the part of a Note that this program writes, and rewrites on the next run. A semicolon ends it. */
export const OWN_NOTE = 'specproof:';
/** Ends the text of a row that was made from an issue. */
const ISSUE_MARK = / \(rule ([a-z\d-]{1,60}), in (.{1,500})\)$/;

const ABOUT_COVERAGE = /\bcoverage\b|\b(?:lines|branches|functions|statements) .{0,20}covered/i;
/** Coverage that no runner measures for the project as a whole. */
const OTHER_COVERAGE =
  /\b(?:mutation|documentation|docs?|docstring|type|translation|locale|i18n|browser|network|insurance|requirements?|criteria|ACs?|diff|patch|monitoring|alert|cache|index|sensor|search) coverage/i;
const PERCENT = /(?<![\d.,])(\d{1,3}(?:[.,]\d{1,2})?) ?(?:%|percent\b)/gi;
const METRIC = /\b(?:(line|statement)|(branch)|(function|method))(?:e?s)?\b/gi;
const MORE_THAN = /(?:>|\b(?:above|over|(?:more|greater|higher) than|exceed(?:s|ing)?)) ?$/i;
const NO_BOUND = /\b(?:currently|now|today|was|from|by|measured|actual|only|at most|up to):?(?: at| is)? ?$/i;
const NOT_ALLOWED = /\b(?:not|never|no)\b.{0,30}\b(?:drop|decrease|fall|regress)\w* (?:by )?(?:more than|over) ?$/i;
/** Words that, after "for" or "in" or before a colon, still speak of all the code. */
const WHOLE =
  /^(?:all|overall|total|global|whole|entire|project|code(?:base)?|repo(?:sitory)?|app(?:lication)?|CI|at|least|more|over|above|min(?:imum)?|MUST|OTHER|quality|requirement|constraint|unit|test(?:s|ing)?|coverage|threshold|target|gate|(?:line|statement|branch|function|method)(?:e?s)?)$/i;
const PLACE =
  /\b(?:for|on|in|of|across) (?:(?:the|this|our|every|each) )?([a-z][\w./-]*)|^([a-z][\w./-]*)[\w ]{0,30}:/gi;

export function issueMarkOf(rule: string, file: string): string {
  return ` (rule ${rule}, in ${file})`;
}

/** The rule and file of a row that this program made from an issue. */
export function issueBehind({ text, cell }: LedgerRow): { rule: string; file: string } | undefined {
  const [, rule, file] = (/^05\b/.test(cell('Source')) && ISSUE_MARK.exec(text)) || [];
  return rule && file ? { rule, file } : undefined;
}

function isBinding(row: LedgerRow): boolean {
  return row.status !== 'dropped' && !issueBehind(row);
}

/** A Note as others left it. */
export function othersNote(note: string): string {
  return note
    .split(';')
    .filter((part) => !part.trimStart().startsWith(OWN_NOTE))
    .join(';')
    .trim();
}

function metricsIn(text: string): Threshold['metric'][] {
  return [...text.matchAll(METRIC)].map(([, line, branch]) => (line ? 'line' : branch ? 'branch' : 'function'));
}

/** The metrics stand before each figure ("lines 80%, branches 70%") or after each ("80% lines, 70% branches"). */
function boundsIn(clause: string, unnamed: Threshold['metric']): Bound[] {
  const figures = [...clause.matchAll(PERCENT)];
  const around = clause.split(PERCENT).filter((_, at) => at % 2 === 0);
  const areBefore = metricsIn(around[0] ?? '').length > 0;
  return figures.flatMap(([, digits = ''], at) => {
    const [before = '', after = ''] = [around[at]?.slice(-80), around[at + 1]];
    const percent = Number(digits.replace(',', '.'));
    if (percent > 100 || NO_BOUND.test(before) || NOT_ALLOWED.test(before)) return [];
    const named = metricsIn(areBefore ? (around[at] ?? '') : after);
    const metrics = named.length > 0 ? named : [metricsIn(clause)[0] ?? unnamed];
    const isExclusive = MORE_THAN.test(before) && percent < 100 && !/(?:at|equal to) or \w+(?: than)? ?$/i.test(before);
    return [...new Set(metrics)].map((metric) => ({ metric, percent, isExclusive }));
  });
}

function statedIn(text: string): { bounds: Bound[]; isOfPart: boolean }[] {
  if (!ABOUT_COVERAGE.test(text) || OTHER_COVERAGE.test(text)) return [];
  return text
    .replaceAll('`', '')
    .split(/[;.] | [-–—] (?![<>≥\d])/)
    .filter((clause) => ABOUT_COVERAGE.test(clause) || metricsIn(clause).length > 0)
    .map((clause) => ({
      bounds: boundsIn(clause, 'line'),
      isOfPart: [...clause.matchAll(PLACE)].some(
        ([, place, label]) => !WHOLE.test((place ?? label ?? '').replace(/\.$/, '')),
      ),
    }));
}

/** No category means coverage, so only a row's words can. A figure with no metric is of lines, and a second is an aside. */
export function coverageBoundsIn(text: string): Bound[] {
  const bounds = statedIn(text).flatMap(({ bounds, isOfPart }) => (isOfPart ? [] : bounds));
  return bounds.filter((bound) => bounds.find(({ metric }) => metric === bound.metric) === bound);
}

/** The project's figure says nothing of a threshold for one module, or for new code. */
export function boundsOnlyAPart(row: LedgerRow): boolean {
  return isBinding(row) && statedIn(row.text).some(({ bounds, isOfPart }) => isOfPart && bounds.length > 0);
}

/** The text of a modified row cannot change, so its new figure is in its Note. */
export function boundsOf(row: LedgerRow): Bound[] {
  if (!isBinding(row)) return [];
  const stated = coverageBoundsIn(row.text);
  const [first] = stated;
  const revised = first && row.status === 'modified' ? boundsIn(othersNote(row.cell('Note')), first.metric) : [];
  return stated.map((bound) => revised.findLast(({ metric }) => metric === bound.metric) ?? bound);
}

export function thresholdsOf({ folder, constraints }: Ledger): Threshold[] {
  const file = ledgerFile(folder, CONSTRAINTS);
  return constraints.flatMap((row) => boundsOf(row).map((bound) => ({ ...bound, file, line: row.line })));
}

export function asksForTdd(row: LedgerRow): boolean {
  const waives = /\b(?:no|without|skip\w*|waive\w*) (?:\w+ )?TDD|\bnot (?:required|needed|used)|\boptional\b/i;
  const names = /\bTDD\b|\btest[- ](?:first|driven)\b|\bred[- /]green\b/i;
  return isBinding(row) && names.test(row.text) && !waives.test(row.text);
}

/** For a criterion, the row that routes it to a person. A table without categories routes none. */
export function manualRoutesOf({ constraints }: Ledger): Map<string, string> {
  const routes = constraints.flatMap(({ id, text, status, cell }) => {
    if (cell('Category').replaceAll('`', '') !== 'VERIFICATION' || status === 'dropped') return [];
    // In `AC-7: needs the set-up of AC-2`, only the first is routed.
    const leading = /^`?AC[^:—]{1,200}(?=[:—])/.exec(text)?.[0];
    return criterionIdsIn(leading ?? text).map((criterion) => [criterion, id] as const);
  });
  return new Map(routes.reverse());
}
