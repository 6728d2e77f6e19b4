/** What it means that no check for a criterion's case is seen to answer with its status. */
import { lazy } from '../../base/collections.ts';
import type { Span } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import { type Definition, type Endpoint, spanOfDefinition } from '../../code/code-index.ts';
import { accessOf } from '../../code/endpoints/access.ts';
import { tracesOf } from '../absence/traces.ts';
import type { Checking, Finding } from '../finding.ts';
import { refusalsNear } from '../refusals/nearby.ts';
import { describeEndpoint, doubtAboutEndpoint } from './endpoint.ts';

/** No framework gives these by itself, so code must hold the number or its name. */
const GIVEN_ONLY_BY_CODE = new Map([
  [402, 'payment required'],
  [409, 'conflict, already exists, aborted'],
  [410, 'gone'],
  [412, 'precondition'],
  [423, 'locked'],
  [502, 'bad gateway'],
]);

/** A framework gives these too, but only on a route that has a guard. */
const GIVEN_BY_GUARDS = new Map([
  [401, 'unauthorized, unauthenticated, challenge'],
  [403, 'forbid, forbidden, denied'],
]);

/** Words with which code, or a library that it calls, can answer that a thing is not there. */
const MAY_FIND_NOTHING = [
  ['404'],
  ...['not found', 'throw', 'raise', 'fail', 'abort', 'err', 'error', 'exception'].map(termsOf),
];
/** These look a route's parameter up by themselves. */
const BINDS_RECORDS = /^(?:django|rails|laravel)/;

function isNeverGiven(codes: number[], checking: Checking): boolean {
  const { index } = checking;
  const isAllOpen = lazy(() => index.endpoints.every((one) => accessOf(one, index).needsLogin === false));
  const names = codes.map(
    (code) =>
      GIVEN_ONLY_BY_CODE.get(code) ??
      (GIVEN_BY_GUARDS.has(code) && isAllOpen() ? GIVEN_BY_GUARDS.get(code) : undefined),
  );
  if (!checking.isFullyRead || checking.index.endpoints.length === 0 || names.includes(undefined)) return false;
  return !tracesOf(
    [...codes.map((code) => [String(code)]), ...names.flatMap((name) => name?.split(', ').map(termsOf) ?? [])],
    checking,
  ).isLive;
}

/** The one endpoint that the criterion writes out, if all of it is seen. */
function endpointOf({ request, index, isFullyRead }: Checking): Endpoint | undefined {
  const { endpoints = [], isNamed } = request() ?? {};
  const [endpoint, ...others] = endpoints;
  const isSeen = isFullyRead && isNamed && endpoint && others.length === 0 && !doubtAboutEndpoint(endpoint, index);
  return isSeen ? endpoint : undefined;
}

function neverFindsNothing(reach: ReadonlySet<Definition>, checking: Checking): boolean {
  const { search, index } = checking;
  const spans = [...reach].map(spanOfDefinition);
  const isReached = ({ file, from, to }: Span): boolean =>
    spans.some((one) => one.file === file && one.from <= to && from <= one.to);
  return (
    refusalsNear(checking).every(({ cases }) => cases.length > 0 && cases.every(({ type }) => type !== 'unknown')) &&
    index.files.every(({ outline }) => outline.errorMappings.length === 0) &&
    !MAY_FIND_NOTHING.some((terms) => search.passagesWith(terms).some(isReached))
  );
}

/** Gives a finding only where the status cannot be the answer. */
export function checkUnanswered(codes: number[], expected: string, checking: Checking): Finding | undefined {
  if (isNeverGiven(codes, checking))
    return { outcome: 'absent', expected, found: 'no code that answers with this status', evidence: [] };
  const endpoint = endpointOf(checking);
  if (!endpoint) return undefined;
  const [owner = endpoint.owner] = endpoint.handlers;
  const finding = { outcome: 'absent' as const, expected, owner, evidence: [spanOfDefinition(owner)] };
  const name = describeEndpoint(endpoint);
  if (codes.every((code) => code === 401) && accessOf(endpoint, checking.index).needsLogin === false) {
    const isRefused =
      refusalsNear(checking).length > 0 &&
      !checking.clauses.some(({ claims }) =>
        claims.some((one) => one.kind === 'condition' && one.type === 'anonymous'),
      );
    return isRefused ? undefined : { ...finding, found: `${name} open to anyone` };
  }
  const isLookup = endpoint.path.includes('{') && !BINDS_RECORDS.test(endpoint.framework);
  const reach = checking.request()?.reach ?? new Set();
  return codes.every((code) => code === 404) && isLookup && neverFindsNothing(reach, checking)
    ? { ...finding, found: `no check in ${name} that the thing exists` }
    : undefined;
}
