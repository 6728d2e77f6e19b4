/** What a test expects: a status, a failure, certain values. */
import { memoized, perObject } from '../../base/collections.ts';
import { contains } from '../../base/span.ts';
import { splitWords } from '../../base/words.ts';
import { type Expression, flatten, lastName, wordingOf } from '../../code/expression.ts';
import { isStatus, statusCalled, statusOfConstant } from '../../code/frameworks/http/status-names.ts';
import type { Assertion, TestCase, TestIndex } from '../../code/testing/test-index.ts';
import { isTabular, type Written, writingsOf } from './written.ts';

const OF_STATUS = /status|(?:^|[. ])code\b|^expect$/i;
const DENIES = /(?:^|\.)not\.|Not[A-Z]|NoError|no_?error|not_|Never/;
const FAILURE_WORDS =
  /\b(?:err(?:ors?|s)?|exceptions?|throw\w*|raise[sd]?|reject\w*|refus\w+|fail\w*|invalid|illegal|malformed|bad|wrong|den(?:y|ies|ied)|forbid\w*|unauthori[sz]ed|panics?|violations?|cannot|prevents?|disallow\w*|not (?:found|allowed?|accept\w*|valid|ok))\b/;
/** Go's `err` and `t.Errorf` are in every test. */
const FAILURE_NAMES =
  /(?:want|exp(?:ect(?:ed)?)?|should|has|is)_?(?:an_?)?(?:err|fail|invalid)|err(?:or)?_?(?:msg|message|str|text|is|as|contains|code)|^(?:\w+\.)?Err[A-Z]|(?:require|assert|s)\.(?:Equal)?Error|\w(?:Error|Exception)\b(?<!NoError)|(?:^|\.)(?:errors?|issues|violations|fail|recover)(?:\.|$)/i;
const LOGS_OR_FAILS = /^(?:t|b|tb|console|log\w*)\.|No_?Error/;

export interface Expected {
  /** The statuses that its own lines assert, in their order; else those that its helpers do. */
  statuses: number[];
  /** It plainly expects an error or a refusal. */
  fails: boolean;
  /** The names, keys and strings in its own assertions. */
  wording: string;
}

function statusesOf({ name, operands }: Assertion): number[] {
  const named = /(?:^|\.)is([A-Z]\w+)$/;
  if (DENIES.test(name) && !/Not(?:Found|Acceptable|Modified)/.test(name)) return [];
  const parts = operands.flatMap(flatten);
  const wording = `${name} ${operands.map(wordingOf).join(' ')}`;
  if (!OF_STATUS.test(wording) && !OF_STATUS.test(lastName(name))) return [];
  // `toBeLessThan(500)` names no status.
  if (/less|greater|above|below/i.test(name) || parts.some(isOrdering)) return [];
  const paths = [name, ...parts.flatMap((part) => (part.kind === 'name' || part.kind === 'call' ? [part.path] : []))];
  return [
    ...parts.flatMap((part) => (part.kind === 'number' && isStatus(part.value) ? [part.value] : [])),
    ...paths.flatMap((path) => statusOfConstant(path) ?? statusCalled(named.exec(path)?.[1] ?? '') ?? []),
  ];
}

function isOrdering(part: Expression): boolean {
  return part.kind === 'operation' && /^[<>]/.test(part.operator);
}

/** Every status that is written anywhere in some code, as a table's rows are. */
export const statusesIn = perObject(({ numbers, names }: Written): number[] => [
  ...[...numbers].filter(isStatus),
  ...[...names].flatMap((path) => statusOfConstant(path) ?? statusCalled(/is([A-Z]\w+)$/.exec(path)?.[1] ?? '') ?? []),
]);

/** `expect(result.success).toBe(false)`, `assertFalse(form.isValid())` */
function deniesSuccess({ name, operands }: Assertion): boolean {
  const parts = operands.flatMap(flatten);
  const isFalse =
    /false|falsy/i.test(name) ||
    parts.some(
      (part) => (part.kind === 'flag' && part.value === false) || (part.kind === 'operation' && part.operator === '!'),
    );
  return isFalse && /success|valid|\bok\b|allowed/i.test(operands.map(wordingOf).join(' '));
}

function expectsError(assertion: Assertion): boolean {
  if (assertion.kind === 'throws') return !DENIES.test(assertion.name);
  return /^(?:\w+\.)?(?:Equal)?Error(?:Is|As|Contains)?$/.test(assertion.name) && !/^t\./.test(assertion.name);
}

const namesFailure = perObject(({ names, given }: Written): boolean =>
  [...names, ...given.map(([name]) => name)].some((name) => FAILURE_NAMES.test(name) && !LOGS_OR_FAILS.test(name)),
);

export interface Expectings {
  of(test: TestCase): Expected;
  /** False only for a test that shows no sign of expecting a failure. */
  mayFail(test: TestCase): boolean;
}

export const expectingsOf = perObject((suite: TestIndex): Expectings => {
  const writings = writingsOf(suite);

  const of = memoized((test: TestCase): Expected => {
    const all = suite.assertionsOf(test);
    const { file, fact } = test;
    const own = all.filter(({ span }) => span.file === file.path && span.from >= fact.from && span.to <= fact.to);
    const told = (own.length > 0 ? own : all).toSorted((a, b) => a.span.to - b.span.to);
    const statuses = told.flatMap(statusesOf);
    return {
      statuses,
      fails: (statuses.at(-1) ?? 0) >= 400 || told.some((one) => expectsError(one) || deniesSuccess(one)),
      wording: told.flatMap(({ operands }) => operands.map(wordingOf)).join(' '),
    };
  });

  function mayFail(test: TestCase): boolean {
    if (of(test).fails || FAILURE_WORDS.test(splitWords(test.name).join(' '))) return true;
    if (suite.assertionsOf(test).some((one) => expectsError(one) || one.kind === 'snapshot')) return true;
    const blocks = test.file.outline.testing?.blocks ?? [];
    if (blocks.some((block) => block.kind === 'catch' && contains(test.fact, block))) return true;
    const own = writings.own(test);

    return (
      (isTabular(test) ? writings.all(test) : [own]).some(
        (one) => namesFailure(one) || statusesIn(one).some((status) => status >= 400),
      ) || own.given.some(([name, value]) => /^err/.test(name) && value.kind !== 'call' && value.kind !== 'opaque')
    );
  }

  return { of, mayFail: memoized(mayFail) };
});

export function speaksOfFailure(text: string): boolean {
  return FAILURE_WORDS.test(splitWords(text).join(' '));
}
