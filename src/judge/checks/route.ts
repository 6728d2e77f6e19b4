import type { Span } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import { type CodeIndex, type Definition, type Endpoint, spanOfDefinition } from '../../code/code-index.ts';
import type { RouteClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { bestOf, doubtAbout, isDead, placed, spanAt } from '../places.ts';
import { endpointsAt, termsOfEndpoint } from '../request.ts';
import { termSet } from '../vocabulary.ts';

const ROUTE_WORDS = [...termSet('expose route path url available exist header protected request')];
/** Frameworks and their add-ons serve these with no route in the project's code. */
const SERVED_BY_FRAMEWORKS =
  /\/(?:actuator|swagger|openapi|api-docs|docs|redoc|health\w*|metrics|admin|graphql|oauth2?|static|log(?:in|out)|sign-?(?:in|up|out)|\.well-known)\b/i;

/** The handler, or the one function that it hands its work to, does nothing yet. */
export function stubOf({ handlers }: Endpoint, index: CodeIndex): Definition | undefined {
  const [handler] = handlers;
  if (!handler || handler.fact.stub) return handler;
  const called = index
    .certainUses(handler)
    .filter(({ fact }) => fact.kind === 'function' && fact.name && !fact.modifiers?.includes('abstract'));
  return called.length > 0 && called.every(({ fact }) => fact.stub) ? called[0] : undefined;
}

export function doubtAboutEndpoint(endpoint: Endpoint, index: CodeIndex): string | undefined {
  const { owner, spans, handlers } = endpoint;
  if (handlers.length === 0) return 'its handler was not found';
  if (stubOf(endpoint, index)) return 'its handler is a stub';
  const site = owner.file.outline.routes.find(({ from }) => from === spans[0]?.from);
  return doubtAbout({ owner, site: site ?? { ...owner.fact, owner: owner.position } }, index);
}

export function describeEndpoint({ method, path }: Endpoint): string {
  return method === 'ANY' ? path : `${method} ${path}`;
}

export function spansOfEndpoint({ spans, handlers }: Endpoint): Span[] {
  return [...spans.slice(0, 1), ...handlers.slice(0, 1).map(spanOfDefinition), ...spans.slice(1)];
}

function fixedSegments(path: string): string[] {
  return path
    .replace(/\?.*/, '')
    .toLowerCase()
    .split('/')
    .filter((segment) => /^[a-z][a-z_-]*$/.test(segment) && segment !== 'api');
}

/** Strings that hold the path: a call to it, a link, or a route in a framework that is not known here. */
function mentionsOf(path: string, { filesWith, index }: Checking): Span[] {
  const segments = fixedSegments(path);
  const tail = new RegExp(`(?:^|/)${segments.at(-1)}(?:$|[/?{])`, 'i');
  const terms = termsOf(segments.at(-1) ?? '');
  return (terms.length > 0 ? filesWith(terms) : checkingFiles(index))
    .flatMap((file) => file.details().texts.map((text) => ({ ...placed(file, text, index), text })))
    .filter(
      (one) =>
        !one.text.isLogged &&
        one.text.value.includes('/') &&
        !/^\.|^@|\s/.test(one.text.value) &&
        tail.test(one.text.value) &&
        !isDead(one, index),
    )
    .map(spanAt);
}

function checkingFiles({ files }: CodeIndex): CodeIndex['files'][number][] {
  return files.filter(({ outline }) => outline.routes.length > 0);
}

function isCalledByClient({ clause }: Checking): boolean {
  return (
    clause.role === 'outcome' &&
    /\b(?:quer(?:y|ies)|calls?|fetch(?:es)?|from|using|via)\b/i.test(clause.text) &&
    /\b(?:app|client|frontend|ui|page|screen)\b/i.test(clause.text)
  );
}

function checkUnserved(claim: RouteClaim, expected: string, checking: Checking): Finding {
  const { index, isFullyRead, vocabulary } = checking;
  const segments = fixedSegments(claim.path);
  const mentions = mentionsOf(claim.path, checking);
  const open = { ...leftOpen(expected, 'no such route was recognised'), evidence: mentions.slice(0, 2) };
  if (!isFullyRead || claim.mayBeExample || segments.length === 0 || SERVED_BY_FRAMEWORKS.test(claim.path)) return open;
  const hasScreen = index.files.some(({ path }) => path.toLowerCase().includes(`/${segments.at(-1)}`));
  if (!claim.method)
    return mentions.length > 0 ||
      hasScreen ||
      checking.clause.role !== 'outcome' ||
      (segments.length > 1 && mentionsOf(`/${segments[0]}`, checking).length > 0)
      ? open
      : { outcome: 'absent', expected, found: 'no route, link or call has this path', evidence: [] };

  const sharedWith = (endpoint: Endpoint): number =>
    fixedSegments(endpoint.path).filter((one) => segments.includes(one)).length;
  const live = index.endpoints.filter((endpoint) => !isDead(endpoint, index));
  const relatives = live.filter((endpoint) => sharedWith(endpoint) > 0);
  const isUnclear = (endpoint: Endpoint): boolean => !endpoint.isComplete || endpoint.path.includes('*');
  const routeFiles = new Set(live.flatMap(({ spans }) => spans.map(({ file }) => file)));
  const isInRouteFile = mentions.some(({ file }) => routeFiles.has(file)) && relatives.length === 0;
  if (live.length === 0 || relatives.some(isUnclear) || isInRouteFile) return open;
  const likeness = (one: Endpoint): number =>
    sharedWith(one) + (one.method === claim.method ? 1 : 0) + vocabulary.overlap(termsOfEndpoint(one)) / 10;
  const nearest = bestOf(relatives, likeness, 0.05).slice(0, 3);
  const found =
    nearest.length > 0 ? `no such route; the nearest is ${nearest.map(describeEndpoint).join(', ')}` : 'no such route';
  return { outcome: 'absent', expected, found, evidence: nearest.flatMap(({ spans }) => spans.slice(0, 1)) };
}

export const checkRoute: Checker<'route'> = (claim, checking) => {
  const { index } = checking;
  const expected = `${claim.method ?? ''} ${claim.path}`.trim();
  const endpoints = isCalledByClient(checking) ? [] : endpointsAt(claim, index);
  const [endpoint] = endpoints;
  if (!endpoint) return checkUnserved(claim, expected, checking);
  const finding = {
    expected,
    found: describeEndpoint(endpoint),
    evidence: spansOfEndpoint(endpoint),
    owner: endpoint.handlers[0] ?? endpoint.owner,
  };
  const stub = stubOf(endpoint, index);
  if (stub?.fact.stub === 'not-implemented')
    return {
      ...finding,
      outcome: 'absent',
      found: 'only a stub',
      evidence: [spanOfDefinition(stub), ...finding.evidence],
    };
  const terms = [...endpoints.flatMap(termsOfEndpoint), ...ROUTE_WORDS];
  return agreed({ ...finding, terms }, doubtAboutEndpoint(endpoint, index));
};
