import { termsOf } from '../../base/words.ts';
import type { Endpoint } from '../../code/code-index.ts';
import { accessOf } from '../../code/endpoints/access.ts';
import type { Operation } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, leftOpen } from '../finding.ts';
import { admittedActor, barsActor, doubtAboutActor } from '../http/actor.ts';
import { describeEndpoint, doubtAboutEndpoint, noRouteFor, spansOfEndpoint } from '../http/endpoint.ts';
import { bestOf, isDead } from '../places.ts';
import { pathTermsOf, reachOf, termsOfEndpoint } from '../request.ts';
import { holds, termSet, withoutFiller } from '../vocabulary.ts';
import { METHODS, storeUse } from './effect.ts';

const OPERATION_WORDS = [...termSet('list item single unique identifier id')];

function endpointFor(
  operation: Operation,
  resource: string[],
  { index, ownEndpoints, clause }: Checking,
): Endpoint | undefined {
  const isOfOne = /\b(?:single|specific|by (?:its )?id)/i.test(clause.text);
  const candidates = ownEndpoints.filter((endpoint) => {
    const words = pathTermsOf(endpoint, index);
    const last = words.at(-1);
    if (!METHODS[operation].includes(endpoint.method) || !last || !holds(resource, last) || isDead(endpoint, index))
      return false;
    return operation !== 'read' || endpoint.path.endsWith('}') === isOfOne;
  });
  return bestOf(
    candidates,
    (endpoint) => -pathTermsOf(endpoint, index).filter((word) => !holds(clause.rest, word)).length,
  )[0];
}

export const checkOperation: Checker<'operation'> = ({ operations, resource, wording }, checking) => {
  const { index } = checking;
  const endpoints = operations.map((operation) =>
    endpointFor(operation, withoutFiller(resource).length > 0 ? withoutFiller(resource) : resource, checking),
  );
  const found = endpoints.filter((endpoint) => endpoint !== undefined);
  const [first] = found;
  if (!first || found.length < endpoints.length) return leftOpen(wording, noRouteFor(checking));
  const barred = found.find((endpoint) => barsActor(endpoint, checking));
  if (barred) {
    const { roles, spans } = accessOf(barred, index);
    return {
      outcome: 'contradicted',
      expected: checking.clause.text,
      found: `${describeEndpoint(barred)} open only to ${roles?.join(', ')}`,
      evidence: spans,
      owner: barred.owner,
    };
  }
  const roles = found.flatMap((endpoint) => accessOf(endpoint, index).roles ?? []);
  const finding = {
    expected: wording,
    found: found.map(describeEndpoint).join(', '),
    evidence: found.flatMap((endpoint) => spansOfEndpoint(endpoint).slice(0, 2)),
    owner: first.handlers[0] ?? first.owner,
    terms: [
      ...found.flatMap(termsOfEndpoint),
      ...termsOf(roles.join(' ')),
      ...OPERATION_WORDS,
      ...admittedActor(found, checking),
    ],
  };
  const isIdle = operations.some((operation, at) => !storeUse(operation, reachOf(found[at] ?? first, index), index));
  const doubt = found.map((endpoint) => doubtAboutEndpoint(endpoint, index)).find(Boolean);
  return agreed(
    finding,
    doubtAboutActor(found, checking) ?? doubt ?? (isIdle ? 'the handler is not seen to reach a store' : undefined),
  );
};
