import { termsOf } from '../../base/words.ts';
import { type Endpoint, spanOfDefinition } from '../../code/code-index.ts';
import { agreed, type Checker, type Checking, leftOpen } from '../finding.ts';
import { admittedActor, doubtAboutActor } from '../http/actor.ts';
import { describeEndpoint, doubtAboutEndpoint, noRouteFor, spansOfEndpoint, stubOf } from '../http/endpoint.ts';
import { isDead } from '../places.ts';
import { pathTermsOf, reachOf, termsOfEndpoint } from '../request.ts';
import { holds } from '../vocabulary.ts';
import { storeUse } from './effect.ts';

/** The verb is the path's last word or the handler's first, and the path or the handler names the thing. */
function endpointFor(verb: string, resource: string[], { index, ownEndpoints }: Checking): Endpoint | undefined {
  return ownEndpoints.find((endpoint) => {
    const [path, handler] = [pathTermsOf(endpoint, index), termsOf(endpoint.handlers[0]?.fact.name ?? '')];
    return (
      endpoint.method !== 'GET' &&
      (path.at(-1) === verb || handler[0] === verb) &&
      holds([...path, ...handler], resource.at(-1) ?? '') &&
      !isDead(endpoint, index)
    );
  });
}

export const checkAction: Checker<'action'> = ({ verbs, resource, wording }, checking) => {
  const { index } = checking;
  const endpoints = verbs.flatMap((verb) => endpointFor(verb, resource, checking) ?? []);
  const [first] = endpoints;
  if (!first || endpoints.length < verbs.length) return leftOpen(wording, noRouteFor(checking));
  const [stub] = endpoints
    .flatMap((one) => stubOf(one, index) ?? [])
    .filter(({ fact }) => fact.stub === 'not-implemented');
  if (stub)
    return {
      outcome: 'absent',
      expected: `a way to ${wording}`,
      found: 'only a stub',
      evidence: [spanOfDefinition(stub)],
    };
  const writes = (endpoint: Endpoint): boolean =>
    (['create', 'update', 'delete'] as const).some((operation) => storeUse(operation, reachOf(endpoint, index), index));
  const finding = {
    expected: wording,
    found: endpoints.map(describeEndpoint).join(', '),
    evidence: endpoints.flatMap((endpoint) => spansOfEndpoint(endpoint).slice(0, 2)),
    owner: first.handlers[0] ?? first.owner,
    terms: [...endpoints.flatMap(termsOfEndpoint), ...admittedActor(endpoints, checking)],
  };
  const doubt = endpoints.map((endpoint) => doubtAboutEndpoint(endpoint, index)).find(Boolean);
  const idle = endpoints.every(writes) ? undefined : 'the handler is not seen to change anything';
  return agreed(finding, doubt ?? doubtAboutActor(endpoints, checking) ?? idle);
};
