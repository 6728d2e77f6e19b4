import { addTo, lazy, memoized, unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { Endpoint } from '../../code/code-index.ts';
import { matchesPath } from '../../code/endpoints/match.ts';
import { isParameter, normalSegments } from '../../code/endpoints/path.ts';
import { statusOf } from '../../code/endpoints/status.ts';
import type { FoundPassage } from '../../code/search/search.ts';
import type { Claim, RouteClaim } from '../../spec/claims/claim.ts';
import { claimsOf } from '../../spec/claims/index.ts';
import { type Codebase, type Hit, hitsOf, type SearchStrategy, sharedAmong } from './strategy.ts';

const ROUTE_BONUS = 0.25;
/** For a path that no known route serves, but that a string spells, as in a client of someone else's API. */
const SPELLED_PATH_BONUS = 0.2;
const ERROR_MAPPING_BONUS = 0.5;
const FIRST_ERROR_STATUS = 400;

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

/** The handlers that turn exceptions into statuses stand far from any route, and share few words with a criterion. */
function errorMappingsByStatus({ index, search }: Codebase): Map<number, FoundPassage[]> {
  const byStatus = new Map<number, FoundPassage[]>();
  for (const file of index.files) {
    for (const { status, owner, from, to } of file.outline.errorMappings) {
      const code = status && statusOf(status, index.definitionAt(file, owner), index);
      if (code === undefined) continue;
      for (const passage of search.passagesIn({ file: file.path, from, to })) addTo(byStatus, code, passage);
    }
  }
  return byStatus;
}

function errorStatusesIn(claims: Claim[]): number[] {
  const codes = claims.flatMap((claim) => (claim.kind === 'status' ? claim.codes : []));
  return unique(codes.filter((code) => code >= FIRST_ERROR_STATUS));
}

/** The routes that the criterion names, with their prefixes joined, and the handlers that give its error statuses. */
export const ENDPOINT: SearchStrategy = {
  name: 'endpoint',
  prepare(codebase) {
    const findRoute = createRouteFinder(codebase);
    const mappings = lazy(() => errorMappingsByStatus(codebase));
    return ({ criterion }) => {
      const claims = claimsOf(criterion);
      const routes = claims.filter((claim) => claim.kind === 'route');
      const statuses = errorStatusesIn(claims);
      return {
        lookedFor: unique([
          ...routes.map(({ method, path }) => (method ? `${method} ${path}` : path)),
          ...statuses.map((status) => `an error handler that answers ${status}`),
        ]),
        hits: [
          ...routes.flatMap(findRoute),
          ...statuses.flatMap((status) => sharedAmong(unique(mappings().get(status) ?? []), ERROR_MAPPING_BONUS)),
        ],
      };
    };
  },
};
