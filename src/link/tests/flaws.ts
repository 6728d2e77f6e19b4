/** Why a test that is meant for a criterion does not cover it. */
import { perObject } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { flatten, wordingOf } from '../../code/expression.ts';
import type { Assertion, TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Claim, QuantityClaim } from '../../spec/claims/claim.ts';
import { claimsOf } from '../../spec/claims/index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { expectingsOf, statusesIn } from './expected.ts';
import { sentenceOf } from './terms.ts';
import { isTabular, writingsOf } from './written.ts';

const NAMES_A_LIMIT = /max|min(?!ut)|limit|default|expires_?in|ttl/i;
const REPEATS = /^repeat$/i;

const claimsOfTitle = perObject(({ fact }: TestCase): Claim[] => {
  const text = sentenceOf(fact.title);
  return claimsOf({ text, parts: [{ role: 'statement', text }] });
});

function checksSomething({ operands, isPresumed, isFailure, kind }: Assertion): boolean {
  if (isPresumed || isFailure || kind !== 'value' || operands.length === 0) return true;
  return operands.flatMap(flatten).some((part) => /^(?:name|call|function|opaque)$/.test(part.kind));
}

function otherStatus(claims: readonly Claim[], test: TestCase, suite: TestIndex): string | undefined {
  const stated = claims.flatMap((claim) => (claim.kind === 'status' && !claim.isNamed ? claim.codes : []));
  if (stated.length === 0) return undefined;
  const { statuses } = expectingsOf(suite).of(test);
  const writings = writingsOf(suite);
  const inRows = isTabular(test) ? writings.all(test).flatMap(statusesIn) : [];
  if (statuses.length === 0 || [...statuses, ...inRows].some((status) => stated.includes(status))) return undefined;
  return `asserts status ${statuses.at(-1)}, not ${stated.join(' or ')}`;
}

/** The ways in which code may write a quantity. */
export function numbersFor({ value, amount, dimension }: QuantityClaim): number[] {
  if (dimension === 'seconds') return [amount, value, value * 1000, value / 60];
  return dimension === 'percent'
    ? [amount, amount / 100]
    : dimension === 'money'
      ? [amount, amount * 100]
      : [amount, value];
}

function measuresTheSame(stated: QuantityClaim, titled: QuantityClaim): boolean {
  if (stated.dimension !== titled.dimension) return false;
  return (
    /^(?:length|seconds|bytes|percent)$/.test(stated.dimension) ||
    stated.noun.some((term) => titled.noun.includes(term))
  );
}

function limitInTitle(claim: QuantityClaim, test: TestCase): number | undefined {
  const isBound = ({ bound }: QuantityClaim): boolean => bound === 'max' || bound === 'min';
  return claimsOfTitle(test)
    .filter((titled) => titled.kind === 'quantity')
    .find((titled) => {
      const isComparable = isBound(claim) ? titled.bound === claim.bound : !isBound(titled);
      const slack = Number(titled.isExclusive !== claim.isExclusive);
      return isComparable && measuresTheSame(claim, titled) && Math.abs(titled.value - claim.value) > slack;
    })?.amount;
}

/** `expect(policy.maxAttempts).toBe(3)` */
function limitAsserted(claim: QuantityClaim, test: TestCase, suite: TestIndex): number | undefined {
  const words = [...claim.subject, ...claim.noun].filter((term) => !NAMES_A_LIMIT.test(term));
  for (const { operands, name } of suite.assertionsOf(test)) {
    const wording = operands.map(wordingOf).join(' ');
    if (/not|less|greater/i.test(name) || !NAMES_A_LIMIT.test(wording)) continue;
    const sides = operands.flatMap((one) => (one.kind === 'operation' && one.operator === '==' ? one.operands : [one]));
    const [number] = sides.flatMap((side) => (side.kind === 'number' ? [side.value] : []));
    if (number !== undefined && termsOf(wording).some((term) => words.includes(term))) return number;
  }
  return undefined;
}

/** A string that is built to a length, and is refused although the criterion allows it, or the reverse. */
function lengthMisjudged(claim: QuantityClaim, test: TestCase, suite: TestIndex): string | undefined {
  if (claim.dimension !== 'length' || claim.bound !== 'max' || isTabular(test)) return undefined;
  const lengths = writingsOf(suite)
    .own(test)
    .given.flatMap(([name, value]) => {
      const factors = value.kind === 'operation' && value.operator === '*' ? value.operands : [];
      const counts = REPEATS.test(name) ? [value] : factors.some(({ kind }) => kind === 'text') ? factors : [];
      return counts.flatMap((one) => (one.kind === 'number' ? [one.value] : []));
    });
  const [length] = lengths;
  if (length === undefined || lengths.some((other) => other !== length)) return undefined;
  const expectings = expectingsOf(suite);
  // A length just past a round number is meant as a limit. Any other may be refused for another reason.
  if (expectings.of(test).fails && length < claim.value && length % 10 === 1)
    return `expects a length of ${length} to be refused`;
  return !expectings.mayFail(test) && length > claim.value && expectings.of(test).statuses.length > 0
    ? `expects a length of ${length} to be accepted`
    : undefined;
}

function otherLimit(claims: readonly Claim[], test: TestCase, suite: TestIndex): string | undefined {
  const quantities = claims.filter((claim) => claim.kind === 'quantity').filter(({ mayBeExample }) => !mayBeExample);
  const stated = quantities.flatMap(numbersFor);
  const titled = quantities.length > 0 ? claimsOfTitle(test) : [];
  if (titled.some((claim) => claim.kind === 'quantity' && stated.includes(claim.amount))) return undefined;
  for (const claim of quantities) {
    const { numbers } = writingsOf(suite).own(test);
    const isWritten = stated.some((number) => numbers.has(number));
    const isBound = claim.bound === 'max' || claim.bound === 'min';
    const other =
      (isBound || !isWritten ? limitInTitle(claim, test) : undefined) ??
      (isWritten ? undefined : limitAsserted(claim, test, suite));
    if (other !== undefined) return `asserts a limit of ${other}, not ${claim.amount}`;
    const misjudged = isWritten ? undefined : lengthMisjudged(claim, test, suite);
    if (misjudged) return `${misjudged}, where the limit is ${claim.amount}`;
  }
  return undefined;
}

/** Worded to follow the test's name. */
export function flawOf(test: TestCase, criterion: Criterion, suite: TestIndex): string | undefined {
  const { state } = test.fact;
  if (state === 'skipped') return 'is skipped';
  if (state === 'todo' || !test.body) return 'is not written yet';
  if (!suite.assertionsOf(test).some(checksSomething)) return 'asserts nothing about the code';
  const claims = claimsOf(criterion);
  return otherStatus(claims, test, suite) ?? otherLimit(claims, test, suite);
}
