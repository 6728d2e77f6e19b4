/** The screen that a move leads to, through routes, redirects and a server's handlers. */
import { memoized, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import { contains } from '../../base/span.ts';
import type { CodeIndex, Definition, Endpoint } from '../../code/code-index.ts';
import { isParameter, normalSegments } from '../../code/endpoints/path.ts';
import { type Expression, lastName } from '../../code/expression.ts';
import { withContents } from '../../code/resolve/definitions.ts';
import { nearestTo } from '../../code/resolve/modules.ts';
import type { NavigationClaim } from '../../spec/claims/claim.ts';
import { type Move, movesIn } from '../moves.ts';
import { bestOf, derived, isDead } from '../places.ts';
import { type KnownScreen, knownScreens, routesCalled, screensCalled } from './catalog.ts';
import { componentNamed, redirectsOf, spelledRoute } from './find.ts';

const NAMES_A_HANDLER = /^(?:url_for|reverse|reverse_lazy|url)$/;
/** `/owners/new` may be a page that is not known, so only these fill a parameter. */
const IS_A_VALUE = /^\{[\w-]*\}$|\d/;
/** A function with no name may be an effect. */
const RUNS_ON_ARRIVAL = /^(?:|onCreate|onStart|initState|ngOnInit|viewDid\w+)$/;
const MOST_REDIRECTS = 4;

/** One spelling for `Screen.Detail.route` and `Screen.Detail.createRoute(id)`, and for an action's id and its directions. */
function segmentsOfRoute(route: string): string[] {
  const directed = /^(?:R\.id|\w+Directions)\.(\w+)$/.exec(route)?.[1];
  if (directed) return [directed.replaceAll('_', '').toLowerCase()];
  if (/^[A-Z][\w.]*$/.test(route))
    return [lastName(route.replace(/\.(?:route|name|path|(?:create|build|with)\w+)$/, ''))];
  const segments = normalSegments(
    route
      .replace(/[?#].*/s, '')
      .replace(/^~/, '')
      .toLowerCase(),
  );
  return segments
    .filter((segment) => !/^\(.*\)$/.test(segment))
    .filter((one, at, all) => one !== 'index' || at < all.length - 1);
}

/** How many fixed segments a route has in common with a target that it serves, or -1. */
function fitOf(route: string, target: string): number {
  const [own, wanted] = [segmentsOfRoute(route), segmentsOfRoute(target)];
  // With no slash before it, a path is relative, or else a name.
  const isAlike =
    own.length === wanted.length && (wanted.length > 0 || route.startsWith('/') === target.startsWith('/'));
  const isServed =
    isAlike &&
    own.every(
      (segment, at) => segment === wanted[at] || (isParameter(segment) && at > 0 && IS_A_VALUE.test(wanted[at] ?? '')),
    );
  return isServed ? own.filter((segment) => !isParameter(segment)).length : -1;
}

/** Where each route leads: to a screen, or on to another route. */
const routesIn = derived((index: CodeIndex) => {
  const entries = [
    ...knownScreens(index).flatMap((screen) => screen.routes.map((route) => ({ route, screen, to: '' }))),
    ...redirectsOf(index).map((redirect) => ({ ...redirect, screen: undefined })),
  ];
  return memoized((target: string) =>
    bestOf(
      entries.filter(({ route }) => fitOf(route, target) >= 0),
      ({ route }) => fitOf(route, target),
    ),
  );
});

function screensAt(target: string, index: CodeIndex, redirects = 0): KnownScreen[] {
  if (target === '' || redirects > MOST_REDIRECTS || /^(?:\{|\w+:\/\/|\.\.?(?:\/|$))/.test(target)) return [];
  return unique(
    routesIn(index, index)(target).flatMap(({ screen, to }) => screen ?? screensAt(to, index, redirects + 1)),
  );
}

/** The endpoints that a link or a form names, by their path or by their handler. */
export function endpointsNamedBy(target: Expression, method: string, scope: Definition, index: CodeIndex): Endpoint[] {
  const [handler] = target.kind === 'call' && NAMES_A_HANDLER.test(target.path) ? target.args : [];
  const answering = index.endpoints.filter((one) => one.method === method || one.method === 'ANY');
  if (handler?.kind === 'text')
    return answering.filter(({ handlers }) =>
      handlers.some(({ fact }) => fact.name === handler.value.replace(/.*[.:]/, '')),
    );
  const route = spelledRoute(target, scope, index);
  return answering.filter(({ path }) => route.startsWith('/') && fitOf(path, route) >= 0);
}

function screensNamedBy(target: Expression, scope: Definition, index: CodeIndex): KnownScreen[] {
  if (target.kind === 'call' && NAMES_A_HANDLER.test(target.path))
    return endpointsNamedBy(target, 'GET', scope, index).flatMap(({ path }) => screensAt(path, index));
  const drawn = componentNamed(target, scope, index);
  const route = spelledRoute(target, scope, index);
  const page = route.startsWith('/') ? '' : posix.join(posix.dirname(scope.file.path), route.replace(/[?#].*/s, ''));
  const named = knownScreens(index).filter(
    ({ definition: one }) =>
      one === drawn || (one.fact.kind === 'module' && [page, `${page}.cshtml`].includes(one.file.path)),
  );
  return named.length > 0 ? named : screensAt(route, index);
}

/** None where that is not known. Of two apps in one tree, a move stays in its own. */
const destinationsOf = derived(({ to, owner }: Move, index): KnownScreen[] =>
  nearestTo(owner.file, unique(screensNamedBy(to, owner, index)), ({ definition }) => definition.file).slice(),
);

function isListener({ file, position }: Definition): boolean {
  return (
    file.details().controls?.some(({ action }) => action?.kind === 'function' && action.definition === position) ??
    false
  );
}

function movesBetween(from: KnownScreen, to: KnownScreen, index: CodeIndex): Move[] {
  return unique([...from.parts()].map(({ file }) => file))
    .flatMap((file) => movesIn(file, index))
    .filter((move) => from.parts().has(move.owner) && !isDead(move, index) && destinationsOf(move, index).includes(to));
}

/** Whether the user may see `inner` on coming to `outer`: as a tab or a fragment of it, or by being sent on. */
function mayShow(outer: KnownScreen, inner: KnownScreen, index: CodeIndex): boolean {
  const moves = movesBetween(outer, inner, index);
  const isListedIn = ({ file, fact }: Definition): boolean =>
    inner.entries.some((entry) => entry.file === file.path && contains(fact, entry));
  const isEmbedded = (used: Definition): boolean => (used === inner.definition ? moves.length === 0 : isListedIn(used));
  const isSentOn = ({ owner, trigger }: Move): boolean =>
    !trigger &&
    withContents(outer.definition).includes(owner) &&
    RUNS_ON_ARRIVAL.test(owner.fact.name) &&
    !isListener(owner);
  return moves.some(isSentOn) || [...outer.parts()].some((part) => index.certainUses(part).some(isEmbedded));
}

/** Neither screen is drawn inside the other, and `other` is no sheet or next step of `own`. */
export function isApartFrom(own: KnownScreen, other: KnownScreen, index: CodeIndex): boolean {
  const isNested = (outer: KnownScreen, inner: KnownScreen): boolean =>
    mayShow(outer, inner, index) ||
    outer.entries.some((entry) => inner.entries.some((one) => one.file === entry.file && contains(entry, one))) ||
    outer.routes.some(
      (route) => route !== '/' && inner.routes.some((one) => one === route || one.startsWith(`${route}/`)),
    );
  return !isNested(own, other) && !isNested(other, own) && movesBetween(own, other, index).length === 0;
}

function screensMeantBy({ path, to }: NavigationClaim, index: CodeIndex): KnownScreen[] {
  return path ? screensAt(path, index) : screensCalled(to, index);
}

/** Undefined unless both the screen that is meant and the move's own are known. */
export function leadsTo(claim: NavigationClaim, move: Move, index: CodeIndex): boolean | undefined {
  const [meant, ends] = [screensMeantBy(claim, index), destinationsOf(move, index)];
  if (claim.path || meant.length === 0 || ends.length === 0) return undefined;
  // One component may draw both the login and the sign-up page.
  const isByItsRoute = (end: KnownScreen): boolean => {
    const routes = routesCalled(claim.to, end);
    return routes.length === 0 || routes.some((route) => fitOf(route, spelledRoute(move.to, move.owner, index)) >= 0);
  };
  return ends.every((end) => meant.includes(end) && isByItsRoute(end));
}

export function leadsAwayFrom(claim: NavigationClaim, move: Move, index: CodeIndex): boolean | undefined {
  const [meant, ends] = [screensMeantBy(claim, index), destinationsOf(move, index)];
  if (meant.length === 0 || ends.length === 0) return undefined;
  return !ends.some((end) => meant.some((one) => one === end || mayShow(end, one, index)));
}

export function describeMove(move: Move, index: CodeIndex): string {
  const [screen] = destinationsOf(move, index);
  return `a move to ${screen && !/^\/[\w/-]+$/.test(move.target) ? `the ${screen.name} screen` : move.target}`;
}
