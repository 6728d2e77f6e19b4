import { addTo, memoized, unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { Endpoint } from '../../code/code-index.ts';
import { matchesPath } from '../../code/endpoints/match.ts';
import { isParameter, normalSegments } from '../../code/endpoints/path.ts';
import type { Claim, RouteClaim } from '../../spec/claims/claim.ts';
import { claimsOf } from '../../spec/claims/index.ts';
import { errorHandlersFor } from '../error-handlers.ts';
import type { Query } from '../query.ts';
import { type Codebase, type Finding, type Hit, hitsOf, type SearchStrategy, sharedAmong } from './strategy.ts';

const ROUTE_BONUS = 0.25;
/** For a path that no known route serves, but that a string spells, as in a client of someone else's API. */
const SPELLED_PATH_BONUS = 0.2;
const ERROR_HANDLER_BONUS = 0.5;
const RESOURCE_BONUS = 0.15;
const FIRST_ERROR_STATUS = 400;
const METHODS_BY_VERB = new Map(
  Object.entries({
    POST: 'create add submit enter entry register',
    GET: 'view list see browse retrieve fetch search',
    'PUT PATCH': 'edit update modify change rename',
    DELETE: 'delete remove removal',
  }).flatMap(([methods, verbs]) => termsOf(verbs).map((verb) => [verb, methods.split(' ')] as const)),
);

function lastFixedSegment(path: string): string {
  const segments = normalSegments(path.replace(/[?#].*/s, ''));
  return segments.findLast((segment) => !isParameter(segment)) ?? '';
}

function createRouteFinder({ index, search, graph }: Codebase): (route: RouteClaim) => Hit[] {
  const endpointsAt = memoized((path: string) => index.endpoints.filter((endpoint) => matchesPath(path, endpoint)));

  const passagesSpelling = memoized((path: string) => {
    const segment = lastFixedSegment(path);
    return search
      .passagesWith(termsOf(segment))
      .filter(({ definition }) =>
        [definition, ...definition.children].some(({ fact }) =>
          fact.mentions?.some((text) => text.includes(`/${segment}`)),
        ),
      );
  });

  return ({ method, path }) => {
    const atPath = endpointsAt(path);
    if (atPath.length === 0) return sharedAmong(passagesSpelling(path), SPELLED_PATH_BONUS);
    const answers = (endpoint: Endpoint): boolean => !method || endpoint.method === method || endpoint.method === 'ANY';
    const found = atPath.some(answers) ? atPath.filter(answers) : atPath;
    return hitsOf(unique(found.flatMap(graph.passagesServing)), ROUTE_BONUS / Math.sqrt(found.length));
  };
}

/** The endpoints of a resource that the criterion names, with a method that one of its verbs means. */
function createResourceFinder({ index, graph }: Codebase): (query: Query) => Finding {
  const byLastStem = new Map<string, { endpoint: Endpoint; stems: string[] }[]>();
  for (const endpoint of index.endpoints) {
    const stems = termsOf(lastFixedSegment(endpoint.path));
    addTo(byLastStem, stems.at(-1) ?? '', { endpoint, stems });
  }
  return (query) => {
    const methods = [...query.keys()].flatMap((phrase) => (isOwn(phrase, query) && METHODS_BY_VERB.get(phrase)) || []);
    const found = [...query.keys()]
      .flatMap((phrase) => byLastStem.get(phrase) ?? [])
      .filter(({ endpoint, stems }) => methods.includes(endpoint.method) && stems.every((stem) => isOwn(stem, query)))
      .map(({ endpoint }) => endpoint);
    const hits = hitsOf(unique(found.flatMap(graph.passagesServing)), RESOURCE_BONUS / Math.sqrt(found.length));
    const canLook = methods.length > 0 && index.endpoints.length > 0;
    return { lookedFor: canLook ? [`${unique(methods).join(' or ')} routes named by its words`] : [], hits };
  };
}

function isOwn(phrase: string, query: Query): boolean {
  return query.get(phrase)?.isOwn ?? false;
}

function errorStatusesIn(claims: Claim[]): number[] {
  const codes = claims.flatMap((claim) => (claim.kind === 'status' ? claim.codes : []));
  return unique(codes.filter((code) => code >= FIRST_ERROR_STATUS));
}

/**
 * The routes that the criterion names, with their prefixes joined, or else those that its words suggest. Also the error
 * handlers that give its statuses, which stand far from any route and share few words with it.
 */
export const ENDPOINT: SearchStrategy = {
  name: 'endpoint',
  prepare(codebase) {
    const [findRoute, findResources] = [createRouteFinder(codebase), createResourceFinder(codebase)];
    const findHandlers = memoized(
      (status: number): Finding => ({
        lookedFor: [`an error handler for ${status}`],
        hits: sharedAmong(errorHandlersFor(status, codebase), ERROR_HANDLER_BONUS),
      }),
    );

    return ({ criterion, query }) => {
      const claims = claimsOf(criterion);
      const routes = claims.filter((claim) => claim.kind === 'route');
      const findings = [
        ...routes.map((route) => ({
          lookedFor: [`${route.method ?? ''} ${route.path}`.trim()],
          hits: findRoute(route),
        })),
        ...(routes.length === 0 ? [findResources(query)] : []),
        ...errorStatusesIn(claims).map(findHandlers),
      ];
      return {
        lookedFor: unique(findings.flatMap(({ lookedFor }) => lookedFor)),
        hits: findings.flatMap(({ hits }) => hits),
      };
    };
  },
};
