/** The questions that a verification can answer from what it measured, and those that its gaps raise. */
import { clipped } from '../../report/words.ts';
import { criterionIdsIn } from '../../spec/kairos/criterion-ids.ts';
import { AGENT, type LedgerChanges, type LedgerRow, PHASE } from '../../spec/kairos/ledger.ts';
import type { Mapping, TestsResult } from '../../workflows/tests/result.ts';

type Changes = LedgerChanges['questions'];

const MOST_TESTS = 3;
const LONGEST_CRITERION = 160;
/** Each is the whole question: one that asks for more, such as a kind of test, is for a person. */
const ASKS_FOR_TEST = [
  /^(?:which|what) tests? (?:verif|cover|check|exercis)\w+ (\S+?)\?(?: It has none: .*)?$/i,
  /^(?:is|are) (\S+) (?:tested|covered)(?: by (?:a |any )?tests?)?\?$/i,
  /^(?:is there|do we have) (?:a test|tests) for (\S+?)\?$/i,
];
const ASKS_FOR_COVERAGE =
  /^what(?: is|['’]s) (?:the |our )?(?:(?:current|actual|measured|test|code|line|branch|function) ){0,3}coverage(?: now)?\?$/i;

function mappingAskedBy({ text }: LedgerRow, { mapping }: TestsResult): Mapping | undefined {
  const asked = ASKS_FOR_TEST.map((form) => form.exec(text)?.[1]?.replaceAll('`', '')).find(Boolean);
  const spelled = (id: string): string => (/^AC[-_]?\d+$/.test(id) && criterionIdsIn(id)[0]) || id;
  return asked === undefined ? undefined : mapping.find(({ id }) => spelled(id) === spelled(asked));
}

function answerFrom({ id, state, tests, note }: Mapping): string {
  if (state === 'manual') return `A person verifies ${id}: see ${note}.`;
  if (state === 'later') return `${id} belongs to slice ${note}.`;
  const names = tests.slice(0, MOST_TESTS).map(({ name, file }) => `"${name}" (${file})`);
  return state === 'covered' ? `${id} is covered by ${names.join(', ')}.` : '';
}

function coverageAnswer({ coverage_summary: coverage }: TestsResult): string {
  if (coverage.status === 'UNKNOWN' || coverage.carriedFrom) return '';
  const metrics = (['line', 'branch', 'function'] as const).filter((metric) => coverage[metric] !== null);
  return `Measured: ${metrics.map((metric) => `${metric} ${coverage[metric]}%`).join(', ')}.`;
}

function changeOf(row: LedgerRow, result: TestsResult): Changes {
  const mapping = mappingAskedBy(row, result);
  const answer = mapping ? answerFrom(mapping) : ASKS_FOR_COVERAGE.test(row.text) ? coverageAnswer(result) : '';
  if (row.status === 'open' && answer)
    return [{ id: row.id, status: 'answered', answer: [row.cell('Answer'), answer].filter(Boolean).join('; ') }];
  const isOutdated = row.status === 'answered' && row.cell('Answered by') === AGENT && mapping?.state === 'gap';
  return isOutdated ? [{ id: row.id, status: 'open', answer: '' }] : [];
}

export function questionChanges(questions: readonly LedgerRow[], result: TestsResult): Changes {
  const asked = new Set(questions.map((row) => mappingAskedBy(row, result)));
  const raised = result.mapping
    .filter((mapping) => mapping.state === 'gap' && !asked.has(mapping))
    .map(({ id, text }) => ({
      text: `Which test verifies ${id}? It has none: ${clipped(text, LONGEST_CRITERION)}`,
      raisedBy: PHASE,
    }));
  return [...questions.flatMap((row) => changeOf(row, result)), ...raised];
}

/** Those that this phase raised, or that ask about one of its gaps. Deferred ones do not count. */
export function openQuestionIds(questions: readonly LedgerRow[], result: TestsResult): string[] {
  const isOurs = (row: LedgerRow): boolean =>
    /^(?:05\b|test[- ]verif)/.test(row.cell('Raised by')) || mappingAskedBy(row, result)?.state === 'gap';
  const isDeferred = (row: LedgerRow): boolean =>
    /deferred (?:risk|contract mismatch)/i.test(`${row.text} ${row.cell('Answer')}`);
  return questions.flatMap((row) => (row.status === 'open' && isOurs(row) && !isDeferred(row) ? row.id : []));
}
