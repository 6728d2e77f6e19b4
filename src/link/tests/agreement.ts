/** Whether what a test does and asserts agrees with a criterion, beyond the words that they share. */
import { perObject } from '../../base/collections.ts';
import { splitWords, termsOf } from '../../base/words.ts';
import { lastName } from '../../code/expression.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Claim, ConditionClaim } from '../../spec/claims/claim.ts';
import { claimsOf, clausesOf, conditionsIn } from '../../spec/claims/index.ts';
import { REFUSING } from '../../spec/claims/verbs.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { expectingsOf, speaksOfFailure } from './expected.ts';
import { numbersFor } from './flaws.ts';
import { asksFor, requestsOf } from './requests.ts';
import { sentenceOf, tellingTerms } from './terms.ts';
import { writingsOf } from './written.ts';

/**
 * `value`: it asserts the very message, code or limit. `answer`: it asserts the status or the refusal, of the same case.
 * `outcome`: its assertions name what the criterion says is to happen.
 */
export type Agreement = 'value' | 'answer' | 'outcome';

const SHORTEST_QUOTE = 8;
const STOCK_PHRASE = /^(?:not found|invalid argument|bad request|already exists|validation error)$/;
/** Smaller numbers are in every test. */
const LEAST_TELLING_NUMBER = 11;
const IN_TIME = /\b(?:under|within|less than) \d[\d.,]{0,9} ?(?:ms|s|milliseconds?|seconds?|minutes?)\b/i;
const LACKING = /\b(?:no|not|without|missing|omit\w*|empty|blank|requir\w+|must|unauth\w+|anonymous|non\b|lack\w*)/i;
const NOTHING = /\bempty\b|\bno (?:\w+ ){1,3}(?:exists?|yet|match(?:es)?)\b|\b(?:has|have|with|are|when) no\b/i;
/** A test of one member of a line is no test of another. */
const OPPOSITES = [
  'create add insert register|update edit modify rename|delete remove|get fetch retrieve',
  'login|logout',
  'enable activate|disable deactivate',
  'lock|unlock',
  'ascending|descending',
  'approve accept|reject decline',
  'pause|resume',
  'deposit|withdraw withdrawal',
  'complete|incomplete',
  'min|max',
  'short|long',
  'show display|hide',
  'archive|restore unarchive',
  'increase increment|decrease decrement',
].map((line) => line.split('|').map((words) => termsOf(words)));

interface Asked {
  claims: readonly Claim[];
  /** `either` is a rule, which a test may show by keeping or by breaking it. */
  outcome: 'refusal' | 'success' | 'either';
  conditions: ConditionClaim[];
  outcomeTerms: string[];
  terms: Set<string>;
  isNegated: boolean;
  /** It is about there being nothing. */
  isOfNothing: boolean;
  /** Those that state what is to happen, and not what is given or done. */
  expected: Claim[];
}

const askedBy = perObject((criterion: Criterion): Asked => {
  const claims = claimsOf(criterion);
  const outcomes = clausesOf(criterion).filter(({ role }) => role === 'outcome');
  const told = outcomes.map(({ text }) => text).join(' ');
  const codes = claims.flatMap((claim) => (claim.kind === 'status' ? claim.codes : []));
  const conditions = claims.filter((claim) => claim.kind === 'condition');
  const isRefused =
    codes.some((code) => code >= 400) ||
    claims.some(({ kind }) => kind === 'refusal' || kind === 'exception') ||
    REFUSING.test(told) ||
    /(?<!\bno |without (?:an? )?)\berrors?\b/i.test(told);
  const isRule =
    conditions.some(({ isRule }) => isRule) ||
    claims.some((claim) => claim.kind === 'access' || (claim.kind === 'quantity' && /^m/.test(claim.bound))) ||
    /\b(?:validat|enforc|requir|restrict|only\b)/i.test(told);
  const isBoth = isRefused && codes.some((code) => code < 400);
  return {
    claims,
    outcome: isBoth ? 'either' : isRefused ? 'refusal' : isRule ? 'either' : 'success',
    conditions,
    outcomeTerms: tellingTerms(told || criterion.text),
    terms: new Set(termsOf(criterion.text)),
    isOfNothing: NOTHING.test(criterion.text),
    expected: [
      ...outcomes.flatMap(({ claims }) => claims),
      ...claims.filter((claim) => claim.kind === 'quantity' && claim.bound !== 'exact'),
    ],
    isNegated:
      outcomes.some(({ isNegated }) => isNegated) ||
      /\b(?:no|not|never|without|exclud\w+|hid\w+)\b/i.test(criterion.text),
  };
});

const casesOf = perObject(({ fact }: TestCase) => conditionsIn(sentenceOf(fact.title)));

function isOpposite(asked: Asked, test: TestCase): boolean {
  const [title, name] = [termsOf(test.fact.title), termsOf(test.name)];
  return OPPOSITES.some((members) => {
    const [stated, titled, named] = [[...asked.terms], title, name].map((terms) =>
      members.filter((words) => words.some((word) => terms.includes(word))),
    ) as [string[][], string[][], string[][]];
    const tested = titled.length > 0 ? titled : named;
    return stated.length > 0 && tested.length > 0 && !tested.some((member) => stated.includes(member));
  });
}

const ALIKE_CASES = [
  ['wrong', 'malformed'],
  ['role', 'not-owner'],
];

function isSameCase(stated: ConditionClaim, titled: ConditionClaim): boolean {
  const isAlike =
    stated.type === titled.type || ALIKE_CASES.some((pair) => pair.includes(stated.type) && pair.includes(titled.type));
  if (stated.type === 'state') return isAlike && titled.names.some((name) => stated.names.includes(name));
  const isOfFields =
    /^(?:blank|malformed|duplicate)$/.test(stated.type) && stated.subject.length > 0 && titled.subject.length > 0;
  return isAlike && (!isOfFields || stated.subject.some((term) => titled.subject.includes(term)));
}

function holdsValue(claim: Claim, test: TestCase, suite: TestIndex): boolean {
  const { wording } = expectingsOf(suite).of(test);
  const own = writingsOf(suite).own(test);
  if (claim.kind === 'exception') return [...own.names].some((name) => name.split('.').includes(claim.name));
  if (claim.kind === 'name') return wording.toLowerCase().includes(claim.name.toLowerCase());
  if (claim.kind === 'text') {
    const words = splitWords(claim.text).join(' ');
    return (
      words.length >= SHORTEST_QUOTE &&
      words.includes(' ') &&
      !STOCK_PHRASE.test(words) &&
      splitWords(wording).join(' ').includes(words)
    );
  }
  if (claim.kind !== 'quantity' || claim.amount < 3 || claim.mayBeExample) return false;
  const beyond = claim.bound === 'max' ? 1 : claim.bound === 'min' ? -1 : 0;
  const titled = (sentenceOf(test.fact.title).match(/\d+/g) ?? []).map(Number);
  const isNamed = termsOf(test.name).some((term) => claim.subject.includes(term) || claim.noun.includes(term));
  const isHeld = (number: number): boolean =>
    titled.includes(number) ||
    (number >= LEAST_TELLING_NUMBER &&
      own.numbers.has(number) &&
      !expectingsOf(suite).of(test).statuses.includes(number));
  return isNamed && numbersFor(claim).some((number) => isHeld(number) || isHeld(number + beyond));
}

function statesALimit(claim: Claim): boolean {
  if (claim.kind !== 'quantity' || claim.mayBeExample) return false;
  return (
    claim.dimension === 'seconds' || (claim.amount >= 3 && !(claim.dimension === 'percent' && claim.amount === 100))
  );
}

export function agreementOf(test: TestCase, criterion: Criterion, suite: TestIndex): Agreement | undefined {
  const asked = askedBy(criterion);
  const { claims, outcome, conditions } = asked;
  const expected = expectingsOf(suite).of(test);
  const title = sentenceOf(test.fact.title);
  const isRefusal = expected.fails || (expected.statuses.length === 0 && speaksOfFailure(title));
  if (outcome === (isRefusal ? 'success' : 'refusal') || isOpposite(asked, test)) return undefined;
  if (!isRefusal && outcome === 'success' && NOTHING.test(title) !== asked.isOfNothing) return undefined;
  if (!isRefusal && /\b(?:no|not|never|without|null|none)\b|n't/.test(title) && !asked.isNegated) return undefined;

  if (isRefusal && /\b(?:no|without)\b/.test(title) && !LACKING.test(criterion.text)) return undefined;
  if (!isRefusal && /\bvalidates?\b/i.test(criterion.text)) return undefined;

  const routes = claims.filter((claim) => claim.kind === 'route');
  const requests = requestsOf(suite).all(test);
  if (routes.length > 0 && requests.paths.length > 0 && !routes.some((route) => asksFor(requests, route)))
    return undefined;
  const codes = claims.flatMap((claim) => (claim.kind === 'status' ? claim.codes : []));
  const last = expected.statuses.at(-1);
  if (codes.length > 0 && last !== undefined && !codes.includes(last)) return undefined;

  const cases = casesOf(test);
  const isOfCase = conditions.some((stated) => cases.some((titled) => isSameCase(stated, titled)));
  if (isRefusal && conditions.length > 0 && cases.length > 0 && !isOfCase) return undefined;
  if (asked.expected.some((claim) => holdsValue(claim, test, suite))) return 'value';
  // A criterion that states a limit is about that limit.
  if (claims.some(statesALimit) || IN_TIME.test(criterion.text)) return undefined;
  const isStated = claims.some((claim) => claim.kind === 'status' && !claim.isNamed);
  if (isStated && last === undefined) return undefined;
  if (isRefusal ? expected.fails && (isOfCase || codes.length > 0) : last !== undefined && codes.length > 0)
    return 'answer';
  const asserted = new Set(tellingTerms(`${expected.wording} ${expected.fails ? 'error reject' : ''}`));
  const called = tellingTerms(
    suite
      .subjectsOf(test)
      .map(({ fact }) => lastName(fact.name))
      .join(' '),
  );
  const isOfOutcome = asked.outcomeTerms.some((term) => asserted.has(term));
  return isOfOutcome || (expected.fails && called.some((term) => asked.terms.has(term))) ? 'outcome' : undefined;
}
