import { unique } from '../../base/collections.ts';
import type { Span } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import { type CodeIndex, type Endpoint, spanOfDefinition } from '../../code/code-index.ts';
import { answersIn } from '../../code/endpoints/answers.ts';
import { statusOf } from '../../code/endpoints/status.ts';
import type { ConditionType, StatusClaim } from '../../spec/claims/claim.ts';
import { tracesOf } from '../absence/traces.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { doubtAboutEndpoint } from '../http/endpoint.ts';
import { withLambdas } from '../places.ts';
import { refusalsDescribedBy, refusalsNear } from '../refusals/nearby.ts';
import type { Refusal } from '../refusals/refusal.ts';
import { termsOfRefusal, withCallersAnswer } from '../refusals/refusals.ts';
import { reachFrom, termsOfEndpoint } from '../request.ts';
import { termSet } from '../vocabulary.ts';

const STATUS_WORDS = [...termSet('error redirect message describe indicate identify present array contain matching')];

const CASES_OF = new Map<number, ConditionType[]>([
  [401, ['anonymous', 'wrong', 'state']],
  [403, ['role', 'not-owner', 'anonymous', 'state']],
  [404, ['unknown', 'not-owner', 'state']],
  [429, []],
]);

/** No framework gives these by itself, so code must hold the number or its name. */
const GIVEN_ONLY_BY_CODE = new Map([
  [402, 'payment required'],
  [409, 'conflict, already exists, aborted'],
  [410, 'gone'],
  [412, 'precondition'],
  [423, 'locked'],
  [502, 'bad gateway'],
]);

/** In these a handler must send its answer, so one that is not seen was sent in some other way. */
const ANSWERS_BY_CALL = /^(?:express|gin|echo)$/;

interface Successes {
  answers: { status: number; spans: Span[]; isConditional?: boolean }[];
  /** Some status of the handler could not be worked out. */
  isPartial: boolean;
}

function successesOf(endpoint: Endpoint, index: CodeIndex): Successes {
  const own = endpoint.handlers.flatMap(withLambdas);
  const successesIn = (owners: typeof own): Successes['answers'] =>
    owners
      .flatMap((owner) => answersIn(owner, index))
      .flatMap(({ status, span, via, site }) =>
        status < 400 ? [{ status, spans: [span, ...via], isConditional: site.guard !== undefined }] : [],
      );
  const stated = successesIn(own);
  const answers =
    stated.length > 0
      ? stated
      : successesIn([...reachFrom(own, index, 1)].filter(({ fact }) => fact.kind === 'function'));
  const isPartial =
    own.length === 0 ||
    (answers.length === 0 && ANSWERS_BY_CALL.test(endpoint.framework)) ||
    own.some((owner) =>
      owner.file
        .details()
        .responses.some(
          (one) => one.owner === owner.position && one.guard === undefined && !statusOf(one.status, owner, index),
        ),
    );
  const byDefault = {
    status: endpoint.defaultStatus,
    spans: [...endpoint.spans.slice(0, 1), ...endpoint.handlers.map(spanOfDefinition)],
  };
  return { answers: answers.length > 0 ? answers : [byDefault], isPartial };
}

function checkSuccess({ codes }: StatusClaim, expected: string, checking: Checking): Finding {
  const { request, index, clauses } = checking;
  const { endpoints = [], isNamed = false } = request() ?? {};
  const [endpoint] = endpoints;
  if (!endpoint) return leftOpen(expected, 'the endpoint was not identified');
  const successes = endpoints.map((one) => successesOf(one, index));
  const answers = successes.flatMap((one) => one.answers);
  const agreeing = answers.filter(({ status }) => codes.includes(status));
  const shown = agreeing.length > 0 ? agreeing : answers;
  const finding = {
    expected,
    found: unique(shown.map(({ status }) => status)).join(' or '),
    evidence: shown.flatMap(({ spans }) => spans),
    owner: endpoint.handlers[0] ?? endpoint.owner,
    terms: [...endpoints.flatMap(termsOfEndpoint), ...STATUS_WORDS],
  };
  const isPartial = successes.some((one) => one.isPartial);
  const isRare =
    agreeing.every(({ isConditional }) => isConditional) &&
    answers.some((one) => !one.isConditional && !agreeing.includes(one));
  if (agreeing.length > 0 && isRare) return agreed(finding, 'it is given on one branch only');
  if (agreeing.length > 0)
    return agreed(
      finding,
      doubtAboutEndpoint(endpoint, index) ??
        (isPartial ? 'a status of this handler could not be worked out' : undefined),
    );
  const statuses = clauses.flatMap(({ claims }) =>
    claims.filter((claim) => claim.kind === 'status' && claim.codes.every((code) => code < 400)),
  );
  // Steps may send several requests and write out only one of them.
  const isOnlyRequest =
    statuses.length === 1 &&
    !/\b(?:then|after(?:wards)?|again|twice|second)\b/i.test(
      clauses
        .filter(({ role }) => role === 'trigger')
        .map(({ text }) => text)
        .join(' '),
    );
  // A request that was told only from words is not the reading one that a plain 200 is usually about.
  const isThatRequest = isNamed || (endpoints.length === 1 && !(codes.includes(200) && endpoint.method === 'POST'));
  const isSure = isOnlyRequest && !isPartial && isThatRequest && !doubtAboutEndpoint(endpoint, index);
  return isSure
    ? { ...finding, outcome: 'contradicted' }
    : { ...finding, outcome: 'open', note: 'it may be the status of another request' };
}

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

function isNeverGiven(codes: number[], checking: Checking): boolean {
  const names = codes.map((code) => GIVEN_ONLY_BY_CODE.get(code));
  if (!checking.isFullyRead || checking.index.endpoints.length === 0 || names.includes(undefined)) return false;
  return !tracesOf(
    [...codes.map((code) => [String(code)]), ...names.flatMap((name) => name?.split(', ').map(termsOf) ?? [])],
    checking,
  ).isLive;
}

function checkFailure({ codes }: StatusClaim, expected: string, checking: Checking): Finding {
  const { clauses } = checking;
  const described = (): Checking['refusals'] =>
    refusalsDescribedBy(
      clauses.filter(({ role }) => role === 'trigger').flatMap(({ text }) => termsOf(text)),
      checking,
    );
  const refusals = (checking.refusals.length > 0 ? checking.refusals : described())
    .map((one) => withCallersAnswer(one, checking.index))
    .filter(({ statuses }) => statuses.length > 0);
  const answers = (refusal: (typeof refusals)[number]): boolean =>
    refusal.statuses.some(({ status }) => codes.includes(status));
  const agreeing = refusals.filter(answers).sort((a, b) => Number(Boolean(a.doubt)) - Number(Boolean(b.doubt)));
  const shown = agreeing.length > 0 ? agreeing : refusals;
  const [first] = shown;
  if (!first) {
    if (isNeverGiven(codes, checking))
      return { outcome: 'absent', expected, found: 'no code that answers with this status', evidence: [] };
    const elsewhere = refusalsNear(checking).find(answers);
    const open = leftOpen(expected, 'the check that answers this case was not identified');
    return elsewhere
      ? { ...open, found: `${expected} for some case`, evidence: elsewhere.statuses.flatMap(({ spans }) => spans) }
      : open;
  }
  const statuses = shown.slice(0, 3).flatMap((one) => one.statuses);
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
  // Another check gives the very status, and may be the one that is meant.
  const isUnsure = refusalsNear(checking).some(
    (other) => answers(other) && (checking.refusals.length === 0 || other.cases.every(({ type }) => type === 'state')),
  );
  if (failures.length > 1 || isUnsure || !suits(codes, first) || first.doubt)
    return { ...finding, outcome: 'open', note: first.doubt ?? 'it may be the status of another case' };
  return { ...finding, outcome: 'contradicted' };
}

export const checkStatus: Checker<'status'> = (claim, checking) => {
  const expected = claim.codes.join(' or ');
  return claim.codes.every((code) => code < 400)
    ? checkSuccess(claim, expected, checking)
    : checkFailure(claim, expected, checking);
};
