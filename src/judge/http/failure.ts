/** The status with which a case is refused. */

import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { answerToError } from '../../code/endpoints/mappings.ts';
import type { ConditionType, StatusClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checking, type Finding, leftOpen } from '../finding.ts';
import { refusalsDescribedBy, refusalsNear } from '../refusals/nearby.ts';
import type { Refusal } from '../refusals/refusal.ts';
import { termsOfRefusal, withCallersAnswer } from '../refusals/refusals.ts';
import { quotationOf } from '../text/match.ts';
import { UNSURE } from '../unsure.ts';
import { STATUS_WORDS } from './endpoint.ts';
import { checkUnanswered } from './unanswered.ts';

const CASES_OF = new Map<number, ConditionType[]>([
  [401, ['anonymous', 'wrong', 'state']],
  [403, ['role', 'not-owner', 'anonymous', 'state']],
  [404, ['unknown', 'not-owner', 'state']],
  [429, []],
]);

const USUAL_CASE_OF = new Map<number, ConditionType>([
  [403, 'role'],
  [404, 'unknown'],
  [409, 'duplicate'],
]);

const UNFORESEEN = /\b(?:unexpected|unhandled|uncaught|internal)\b(?! server error)/i;
const UNFORESEEN_WORDS = termsOf('unexpected unhandled uncaught internal exception failure occurs thrown');
const EVERY_ERROR = /^(?:Exception|Throwable)$/;

/** A criterion with several cases gives each its own status, so a 404 is not set against the check of a blank field. */
function suits(codes: number[], { cases }: Refusal): boolean {
  const types = cases
    .map(({ type }) => type)
    .filter((type) => type !== 'state' || cases.every((one) => one.type === 'state'));
  return (
    types.length === 0 ||
    codes.some((code) => !CASES_OF.has(code) || types.some((type) => CASES_OF.get(code)?.includes(type)))
  );
}

/** With no other word for the case, a 404 is about the request's check that a thing exists, if nothing else gives one. */
function refusalsImpliedBy(codes: number[], checking: Checking): Refusal[] {
  const near = checking.request()?.isNamed ? refusalsNear(checking) : [];
  const isUsualCase = ({ cases }: Refusal): boolean =>
    cases.some(({ type, isTested }) => isTested && codes.some((code) => USUAL_CASE_OF.get(code) === type));
  const isGiven = near.some(({ statuses }) => statuses.some(({ status }) => codes.includes(status)));
  const usual = near.filter(isUsualCase);
  return isGiven || usual.some(({ statuses }) => statuses.length === 0) ? [] : usual;
}

/** An error that no check foresees is answered by the application's handler for all errors. */
function checkUnexpected(expected: string, { criterion, index }: Checking): Finding | undefined {
  const answer = UNFORESEEN.test(criterion.text) ? answerToError(EVERY_ERROR, index) : undefined;
  if (!answer) return undefined;
  const finding = {
    expected,
    found: String(answer.status),
    evidence: answer.via,
    terms: [...UNFORESEEN_WORDS, ...STATUS_WORDS],
  };
  return { ...finding, outcome: answer.status === 500 ? 'confirmed' : 'contradicted' };
}

export function checkFailure({ codes }: StatusClaim, expected: string, checking: Checking): Finding {
  const { clauses } = checking;
  const unexpected = codes.every((code) => code === 500) ? checkUnexpected(expected, checking) : undefined;
  if (unexpected) return unexpected;
  const described = (): Checking['refusals'] =>
    refusalsDescribedBy(
      clauses.filter(({ role }) => role === 'trigger').flatMap(({ text }) => termsOf(text)),
      checking,
    );
  const sources = [() => checking.refusals, described, () => refusalsImpliedBy(codes, checking)];
  const refusals = (sources.find((source) => source().length > 0)?.() ?? [])
    .map((one) => withCallersAnswer(one, checking.index))
    .filter(({ statuses }) => statuses.length > 0);
  const answers = (refusal: (typeof refusals)[number]): boolean =>
    refusal.statuses.some(({ status }) => codes.includes(status));
  const agreeing = refusals.filter(answers).sort((a, b) => Number(Boolean(a.doubt)) - Number(Boolean(b.doubt)));
  const shown = agreeing.length > 0 ? agreeing : refusals;
  const [first] = shown;
  if (!first) {
    const elsewhere = refusalsNear(checking).find(answers);
    const unanswered = elsewhere ? undefined : checkUnanswered(codes, expected, checking);
    if (unanswered) return unanswered;
    const open = leftOpen(expected, UNSURE.checkOfStatus);
    return elsewhere
      ? { ...open, found: `${expected} for some case`, evidence: elsewhere.statuses.flatMap(({ spans }) => spans) }
      : open;
  }
  const statuses = shown
    .slice(0, 3)
    .flatMap((one) => one.statuses)
    .filter(({ status }) => agreeing.length === 0 || codes.includes(status));
  const finding = {
    expected,
    found: unique(statuses.map(({ status }) => status)).join(' or '),
    evidence: [...statuses.flatMap(({ spans }) => spans), ...first.evidence],
    owner: first.owner,
    terms: [...shown.flatMap(termsOfRefusal), ...STATUS_WORDS],
  };
  if (agreeing.length > 0)
    return agreed(
      finding,
      agreeing.length < refusals.length ? 'another check for this case answers otherwise' : first.doubt,
    );
  const failures = clauses.flatMap(({ claims }) =>
    claims.filter((claim) => claim.kind === 'status' && claim.codes.every((code) => code >= 400)),
  );
  const quotes = clauses.flatMap(({ claims }) =>
    claims.flatMap((claim) => (claim.kind === 'text' ? [quotationOf(claim.text)] : [])),
  );
  const isQuoted = ({ messages }: Refusal): boolean =>
    messages.some(({ text }) => quotes.some((quote) => quote.match(text) === 'same'));
  const isTheCase = ({ cases }: Refusal): boolean => cases.some(({ type, isTested }) => isTested && type !== 'state');
  // Another check gives the very status, and may be the one that is meant.
  const mayBeMeant = (other: Refusal): boolean => {
    if (isQuoted(first)) return isQuoted(other);
    const isVague = other.cases.every(({ type }) => type === 'state');
    return checking.refusals.length === 0 || (isVague && (!isTheCase(first) || other.owner === first.owner));
  };
  const isByWordsAlone =
    !checking.request() &&
    !isQuoted(first) &&
    first.cases.every(({ isTested }) => !isTested) &&
    first.exceptions.every((name) => !checking.criterion.text.includes(name));
  // A guard that is not understood may well be what refuses a role.
  const mayBeGuarded =
    codes.includes(403) &&
    checking.refusals.length === 0 &&
    checking.request()?.endpoints.some(({ middleware }) => middleware.length > 0);
  const isUnsure =
    isByWordsAlone || mayBeGuarded || refusalsNear(checking).some((other) => answers(other) && mayBeMeant(other));
  const requests = unique(
    clauses.flatMap(({ claims }) => claims.flatMap((claim) => (claim.kind === 'route' ? [claim.path] : []))),
  );
  if (
    failures.length > 1 ||
    requests.length > 1 ||
    isUnsure ||
    !(isQuoted(first) || suits(codes, first)) ||
    first.doubt
  )
    return { ...finding, outcome: 'open', note: first.doubt ?? UNSURE.statusOfAnotherCase };
  return { ...finding, outcome: 'contradicted' };
}
