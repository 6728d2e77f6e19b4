/** The status with which a request succeeds. */

import { unique } from '../../base/collections.ts';
import type { Span } from '../../base/span.ts';
import { type CodeIndex, type Endpoint, spanOfDefinition } from '../../code/code-index.ts';
import { answersIn } from '../../code/endpoints/answers.ts';
import { statusOf } from '../../code/endpoints/status.ts';
import type { StatusClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checking, type Finding, leftOpen } from '../finding.ts';
import { withLambdas } from '../places.ts';
import { reachFrom, termsOfEndpoint } from '../request.ts';
import { UNSURE } from '../unsure.ts';
import { doubtAboutEndpoint, STATUS_WORDS } from './endpoint.ts';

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
  const [only, ...others] = own.flatMap((owner) => answersIn(owner, index));
  const isAlwaysGiven = only?.owner === own[0] && only?.site.guard === undefined && own.length === 1;
  if (
    only &&
    stated.length === 0 &&
    others.length === 0 &&
    isAlwaysGiven &&
    only.owner.file.details().guards.every(({ owner }) => owner !== only.owner.position) &&
    only.status >= 500
  )
    return { answers: [{ status: only.status, spans: [only.span, ...only.via] }], isPartial: false };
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

export function checkSuccess({ codes }: StatusClaim, expected: string, checking: Checking): Finding {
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
    return isPartial
      ? { ...leftOpen(expected, UNSURE.statusOfHandler), evidence: finding.evidence }
      : agreed(finding, doubtAboutEndpoint(endpoint, index));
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
    : { ...finding, outcome: 'open', note: UNSURE.statusOfAnotherRequest };
}
