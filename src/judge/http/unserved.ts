/** What it means that no endpoint has a criterion's route. */

import type { Span } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import type { Endpoint, IndexedFile } from '../../code/code-index.ts';
import { matchesPath } from '../../code/endpoints/match.ts';
import { wordingOf } from '../../code/expression.ts';
import type { CallFact } from '../../code/facts.ts';
import type { Clause, RouteClaim } from '../../spec/claims/claim.ts';
import { isInBrokenFile } from '../absence/traces.ts';
import { type Checking, type Finding, leftOpen } from '../finding.ts';
import { bestOf, isDead, placed, spanAt } from '../places.ts';
import { termsOfEndpoint } from '../request.ts';
import { checkUnrouted } from '../screens/unrouted.ts';
import { UNSURE } from '../unsure.ts';
import { describeEndpoint, fixedSegments } from './endpoint.ts';

/** Frameworks and their add-ons serve these with no route in the project's code. */
const SERVED_BY_FRAMEWORKS =
  /\/(?:actuator|swagger|openapi|api-docs|docs|redoc|metrics|admin\/?$|graphql|oauth2?|static|\.well-known)\b/i;
/** So are these, unless the project writes their neighbours itself. */
const ABOUT_SIGNING_IN = /^(.*)\/(?:log(?:in|out)|sign-?(?:in|up|out))\b/i;
const HEALTH_ADD_ONS = ['health checks', 'healthcheck', 'actuator', 'terminus'].map(termsOf);
/** These make a server's routes from its OpenAPI document: when it is built, or when it starts. */
const ROUTE_GENERATORS = ['openapi generator', 'swagger codegen', 'oapi codegen'].map(termsOf);
const ROUTE_LIBRARY =
  /^(?:connexion|express-openapi|openapi-backend|fastify-openapi-glue|swagger-tools|oas3?-tools)$|oapi-codegen/;
const MOUNTS = /\.(?:use|mount|Handle|HandleFunc)$/;
const MOST_NEAREST = 3;

/** Strings that end in the segment: a call, a link, or a route in a framework that is not known here. */
export function mentionsOf(segment: string, { filesWith, index }: Checking): Span[] {
  const terms = termsOf(segment);
  const tail = new RegExp(`(?:^|/)${segment}(?:$|[/?{])`, 'i');
  const files = terms.length > 0 ? filesWith(terms) : index.files.filter(({ outline }) => outline.routes.length > 0);
  return files
    .flatMap((file) =>
      file
        .details()
        .texts.map((text) => ({ ...placed(file, text, index), ...text, owner: index.definitionAt(file, text.owner) })),
    )
    .filter(
      (one) =>
        !one.isLogged &&
        one.value.includes('/') &&
        !/^[.@]|\s/.test(one.value) &&
        tail.test(one.value) &&
        !isDead(one, index),
    )
    .map(spanAt);
}

function mayBeALibrarysLogin(path: string, checking: Checking): boolean {
  const prefix = ABOUT_SIGNING_IN.exec(path)?.[1];
  if (prefix === undefined) return false;
  const { index } = checking;
  const neighbours = index.endpoints.filter(
    (one) => fixedSegments(prefix).length > 0 && one.path.startsWith(`${prefix}/`),
  );
  const languages = neighbours.map(({ owner }) => owner.file.outline.language);
  const isConfigured = checking
    .filesWith(termsOf(path))
    .some(
      (file) =>
        languages.includes(file.outline.language) &&
        file
          .details()
          .calls.some((call) => /Url$|Page$|Path$/.test(call.path) && call.args.some((arg) => wordingOf(arg) === path)),
    );
  return neighbours.length === 0 || isConfigured;
}

/** A route may be named to say that it is not there. */
function mayRightlyBeAbsent({ path, mayBeExample }: RouteClaim, checking: Checking): boolean {
  const { clauses, search } = checking;
  const expectsNone = clauses.some(({ text }) =>
    /\b405\b|no such (?:route|endpoint)|unknown (?:route|path|endpoint)|(?:route|endpoint)s? (?:does|do) not exist/i.test(
      text,
    ),
  );
  const isHealthCheck = /\/health/i.test(path) && HEALTH_ADD_ONS.some((term) => search.passagesWith(term).length > 0);
  return (
    mayBeExample === true ||
    path.includes('..') ||
    expectsNone ||
    isHealthCheck ||
    SERVED_BY_FRAMEWORKS.test(path) ||
    mayBeALibrarysLogin(path, checking)
  );
}

/** `/admin/{name}/edit` may stand for each resource's route, and a spec may leave out the API's prefix, or the ID that an update takes. */
function isShortFor({ method, path }: RouteClaim, endpoint: Endpoint, role: Clause['role']): boolean {
  const [stated = [], own = []] = [path, endpoint.path].map((one) => one.split('/').filter(Boolean));
  const isParameter = (segment = ''): boolean => /^[{:[<]/.test(segment);
  const isForAny = (segment: string, at: number): boolean =>
    isParameter(segment) && at < stated.length - 1 && !/id\W*$/i.test(segment);
  const fits = stated.every(
    (segment, at) => segment === own[at] || isForAny(segment, at) || (isParameter(segment) && isParameter(own[at])),
  );
  const lacksTheId =
    role === 'trigger' &&
    /^(?:PUT|PATCH|DELETE)$/.test(method ?? '') &&
    own.length === stated.length + 1 &&
    isParameter(own.at(-1));
  const lacksThePrefix = !path.includes('/api/') && endpoint.path.includes('/api/') && endpoint.path.endsWith(path);
  if (endpoint.method === method && lacksThePrefix) return true;
  return endpoint.method === method && fits && (own.length === stated.length || lacksTheId);
}

/** A library's router, or a handler that takes any method, is given the very path. */
function isMounted({ path }: RouteClaim, mentions: Span[], { index }: Checking): boolean {
  const isGivenIt = (call: CallFact): boolean =>
    MOUNTS.test(call.path) && call.args.length > 1 && call.args[0]?.kind === 'text' && call.args[0].value === path;
  const hasOwnRoutes = index.endpoints.some((one) => one.path.startsWith(path));
  return !hasOwnRoutes && mentions.some(({ file }) => index.file(file)?.details().calls.some(isGivenIt));
}

function generatesRoutes({ index, search }: Checking): boolean {
  return (
    ROUTE_GENERATORS.some((terms) => search.passagesWith(terms).length > 0) ||
    index.files.some(({ outline }) => outline.imports.some(({ module }) => ROUTE_LIBRARY.test(module)))
  );
}

export function checkUnserved(claim: RouteClaim, expected: string, checking: Checking): Finding {
  const { index, isFullyRead, vocabulary, clause } = checking;
  const segments = fixedSegments(claim.path);
  const [first, last] = [segments[0], segments.at(-1)];
  const mentions = last ? mentionsOf(last, checking) : [];
  const open = { ...leftOpen(expected, UNSURE.route), evidence: mentions.slice(0, 2) };
  if (!isFullyRead || !first || mayRightlyBeAbsent(claim, checking)) return open;
  const isBroken = ({ outline }: IndexedFile): boolean => outline.hasErrors === true && outline.routes.length > 0;
  if (isInBrokenFile(termsOf(last ?? ''), checking) || checking.files().some(isBroken))
    return { ...open, note: UNSURE.routeInBrokenFile };
  if (!claim.method) {
    const unrouted = last && checkUnrouted(last, expected, checking);
    if (unrouted) return unrouted;
    const hasScreen = index.files.some(({ path }) => path.toLowerCase().includes(`/${last}`));
    const isKnown =
      mentions.length > 0 ||
      hasScreen ||
      mentionsOf(first, checking).length > 0 ||
      index.files.some(({ outline }) =>
        outline.definitions.some(({ references }) =>
          references?.some((path) => new RegExp(`(?:Map|Use|mount)${last}`, 'i').test(path)),
        ),
      );
    return isKnown || clause.role !== 'outcome' || !checking.sharesLanguage
      ? open
      : { outcome: 'absent', expected, found: 'no route, link or call with this path', evidence: [] };
  }

  const sharedWith = ({ path }: Endpoint): number => fixedSegments(path).filter((one) => segments.includes(one)).length;
  const live = index.endpoints.filter((endpoint) => !isDead(endpoint, index));
  const relatives = live.filter((endpoint) => sharedWith(endpoint) > 0);
  // A word in a parameter's place, as in /profiles/jake, may be a sample value.
  const takesAWord = ({ path, method }: Endpoint): boolean =>
    method === claim.method &&
    path.endsWith('}') &&
    clause.role !== 'outcome' &&
    !/[{:<]/.test(claim.path) &&
    fixedSegments(path).join() === segments.slice(0, -1).join();
  // A proxy in front of the server often adds `/api`.
  const lacksOnlyThePrefix = (endpoint: Endpoint): boolean =>
    endpoint.method === claim.method &&
    claim.path.startsWith('/api/') &&
    matchesPath(claim.path.slice('/api'.length), endpoint) !== undefined;
  const isUnclear = (endpoint: Endpoint): boolean =>
    !endpoint.isComplete ||
    endpoint.path.includes('*') ||
    isShortFor(claim, endpoint, clause.role) ||
    takesAWord(endpoint) ||
    lacksOnlyThePrefix(endpoint);
  const isInRouteFile =
    relatives.length === 0 &&
    mentions.some(({ file }) => live.some(({ spans }) => spans.some((span) => span.file === file)));
  if (live.length === 0 || relatives.some(isUnclear) || isInRouteFile || isMounted(claim, mentions, checking))
    return open;
  const resource = fixedSegments(claim.path.slice(claim.base?.length)).find((one) => !/^(?:api|v\d+)$/.test(one));
  const isHandWritten = relatives.some(({ path }) => fixedSegments(path).includes(resource ?? ''));
  if (!isHandWritten && generatesRoutes(checking)) return { ...open, note: UNSURE.generatedRoutes };
  const likenessOf = (one: Endpoint): number =>
    1.5 * sharedWith(one) -
    0.5 * fixedSegments(one.path).length +
    Number(one.method === claim.method) +
    vocabulary.overlap(termsOfEndpoint(one)) / 10;
  const nearest = bestOf(relatives, likenessOf, 0.05).slice(0, MOST_NEAREST);
  const found =
    nearest.length > 0
      ? `no such route; the nearest ${nearest.length > 1 ? 'are' : 'is'} ${nearest.map(describeEndpoint).join(', ')}`
      : 'no such route';
  return { outcome: 'absent', expected, found, evidence: nearest.flatMap(({ spans }) => spans.slice(0, 1)) };
}
