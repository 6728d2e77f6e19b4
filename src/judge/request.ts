/** The endpoint that a criterion is about, and the code that a request to it can run. */
import { unique } from '../base/collections.ts';
import { termsOf } from '../base/words.ts';
import type { CodeIndex, Definition, Endpoint } from '../code/code-index.ts';
import { matchesPath } from '../code/endpoints/match.ts';
import { flatten, wordingOf } from '../code/expression.ts';
import type { Clause, RouteClaim } from '../spec/claims/claim.ts';
import { bestOf, derived, termsAround } from './places.ts';
import { holds, isFiller, termSet, type Vocabulary } from './vocabulary.ts';

export interface Request {
  endpoints: Endpoint[];
  /** The criterion writes the route out; otherwise it was told from verbs and nouns. */
  isNamed: boolean;
  reach: ReadonlySet<Definition>;
}

interface Served {
  index: CodeIndex;
  ownEndpoints: readonly Endpoint[];
}

const CALL_DEPTH = 5;
const MOST_REACHED = 400;
const METHOD_VERBS: [string[], ReadonlySet<string>][] = [
  [['POST'], termSet('post create creation add register registration invite upload send submit')],
  [['GET'], termSet('list view retrieve browse read search fetch')],
  [['PUT', 'PATCH'], termSet('put patch update edit modify rename')],
  [['DELETE'], termSet('delete deletion remove removal')],
];
/** Other words of a middleware, such as a role, say what it asks and need a check of their own. */
const NAMES_A_GUARD = termSet('auth middleware guard');
const GROUPING_SEGMENT = termSet('api rest auth v');

export function endpointsAt(
  { method, path, base = '' }: Pick<RouteClaim, 'method' | 'path' | 'base'>,
  { index, ownEndpoints }: Served,
): Endpoint[] {
  const ranks = { exact: 3, suffix: 2, example: 1 };
  const behindGateway = [...base.matchAll(/\/[^/]+/g)].map((found) => path.slice(found.index + found[0].length));
  const rankOf = (endpoint: Endpoint): number => {
    const match = matchesPath(path, endpoint);
    return match ? ranks[match] : Number(behindGateway.some((rest) => matchesPath(rest, endpoint) === 'exact'));
  };
  const taken = index.endpoints.filter((one) => !method || one.method === method || one.method === 'ANY');
  const matching = taken.filter((one) => rankOf(one) > 0);
  const live = matching.filter(({ owner }) => index.liveness(owner) !== 'dead');
  const own = live.filter((one) => ownEndpoints.includes(one));
  return bestOf(own.length > 0 ? own : live, rankOf);
}

export function middlewareOf({ middleware }: Endpoint, index: CodeIndex): Definition[] {
  return middleware.flatMap(({ expression, scope }) =>
    flatten(expression).flatMap((part) => {
      if (part.kind === 'function') return [index.definitionAt(scope.file, part.definition)];
      return part.kind === 'name' || part.kind === 'call' ? index.resolve(part.path, scope) : [];
    }),
  );
}

/** A command or query object stands for the class that handles it. */
function handlersOfMessage(message: Definition, index: CodeIndex): Definition[] {
  if (message.fact.kind !== 'class' || !/(?:Command|Query)$/.test(message.fact.name)) return [];
  const { name } = message.fact;
  const names = [name, name.replace(/Command$|Query$/, '')].flatMap((stem) => [`${stem}Handler`, `${stem}Validator`]);
  return names.flatMap((one) => index.named(one)).flatMap((type) => [type, ...type.children]);
}

function stepsFrom(definition: Definition, index: CodeIndex): Definition[] {
  const { fact, children } = definition;
  if (fact.kind === 'module') return [];
  if (fact.kind === 'class') {
    const runsWithIt = children.filter(
      (one) => one.fact.kind === 'variable' || /^(?:canActivate|use)$/.test(one.fact.name),
    );
    return [...runsWithIt, ...handlersOfMessage(definition, index)];
  }
  const certain = index.certainUses(definition);
  const guessed = index.uses(definition).slice(certain.length);
  const isOnlyOne = (one: Definition): boolean =>
    one.file.outline.kind === definition.file.outline.kind &&
    guessed.filter((other) => other.fact.name === one.fact.name).length <= 2;
  return [...certain, ...children, ...guessed.filter(isOnlyOne)];
}

/** What the definitions call and use, a few calls deep. */
export function reachFrom(starts: readonly Definition[], index: CodeIndex, depth = CALL_DEPTH): Set<Definition> {
  const depths = new Map(starts.map((start) => [start, 0]));
  for (const [definition, at] of depths) {
    if (depths.size > MOST_REACHED) break;
    for (const next of stepsFrom(definition, index)) {
      const nextDepth = next.parent === definition ? at : at + 1;
      if (nextDepth <= depth && !depths.has(next)) depths.set(next, nextDepth);
    }
  }
  return new Set(depths.keys());
}

export const reachOf = derived((endpoint: Endpoint, index) =>
  reachFrom([...endpoint.handlers, ...middlewareOf(endpoint, index)], index),
);

/** The words of the path's fixed segments. */
export const pathTermsOf = derived((endpoint: Endpoint) =>
  termsOf(endpoint.path.replace(/\{[^}]*\}/g, ' ')).filter((term) => !GROUPING_SEGMENT.has(term)),
);

export function termsOfEndpoint(endpoint: Endpoint): string[] {
  const middleware = termsOf(endpoint.middleware.map(({ expression }) => wordingOf(expression)).join(' '));
  return [
    ...termsOf(endpoint.path),
    ...endpoint.handlers.flatMap(termsAround),
    ...middleware.filter((term) => NAMES_A_GUARD.has(term)),
  ];
}

function methodsNamedBy(terms: string[]): string[] {
  return METHOD_VERBS.filter(([, verbs]) => terms.some((term) => verbs.has(term))).flatMap(([methods]) => methods);
}

/** Every fixed word of its path must be the criterion's, and its last word must be an action or go with the verb. */
function endpointsByWords(text: string, vocabulary: Vocabulary, { index, ownEndpoints }: Served): Endpoint[] {
  const terms = termsOf(text);
  const spelled = text.match(/\b(?:GET|POST|PUT|PATCH|DELETE)\b/g) ?? undefined;
  const named = spelled ?? methodsNamedBy(terms);
  const methods = named.length === 0 && /\brequests\b/.test(text) ? ['GET'] : named;
  const isOfMany = /\b(?:all|list|every)\b/i.test(text);
  const scoreOf = (endpoint: Endpoint): number => {
    const words = pathTermsOf(endpoint, index);
    const last = words.at(-1);
    if (!last || words.some((word) => vocabulary.weightOf(word) === 0) || !vocabulary.covers(terms, last)) return 0;
    const isAction = endpoint.method === 'POST' && !/s$|\}$/.test(endpoint.path);
    if ((spelled || !isAction) && !methods.includes(endpoint.method)) return 0;
    const spoken = words.filter((word) => holds(terms, word));
    const fitsNumber = endpoint.method === 'GET' && endpoint.path.endsWith('}') !== isOfMany;
    return (
      spoken.length + spoken.filter((word) => !isFiller(word)).length + (isAction ? 1 : 0) + (fitsNumber ? 0.5 : 0)
    );
  };
  const candidates = ownEndpoints.filter((one) => scoreOf(one) > 1 && index.liveness(one.owner) !== 'dead');
  const best = bestOf(candidates, scoreOf);
  const isOneHandler = best.every(({ handlers }) => handlers[0] && handlers[0] === best[0]?.handlers[0]);
  const isOnePath = unique(best.map((one) => pathTermsOf(one, index).join())).length === 1 && best.length <= 2;
  return isOneHandler || isOnePath ? best : [];
}

function requestTo(endpoints: Endpoint[], isNamed: boolean, index: CodeIndex): Request | undefined {
  if (endpoints.length === 0) return undefined;
  return { endpoints, isNamed, reach: new Set(endpoints.flatMap((one) => [...reachOf(one, index)])) };
}

export function findRequest(clauses: Clause[], vocabulary: Vocabulary, served: Served): Request | undefined {
  const { index } = served;
  const routesOf = (some: Clause[]): RouteClaim[] =>
    some.flatMap(({ claims }) => claims.filter((claim) => claim.kind === 'route'));
  const sent = routesOf(clauses.filter(({ role }) => role !== 'outcome'));
  const routes = sent.length > 0 ? sent : routesOf(clauses);
  if (routes.length === 0) {
    const textOf = (role: Clause['role']): string[] => clauses.flatMap((one) => (one.role === role ? [one.text] : []));
    const lastStep = textOf('trigger')
      .at(-1)
      ?.split(/\bthen\b/)
      .at(-1);
    // The last step is the request; earlier ones only set the scene.
    const sources = lastStep ? [lastStep, ...textOf('title')] : [[...textOf('title'), ...textOf('outcome')].join(' ')];
    const found = sources.map((text) => endpointsByWords(text, vocabulary, served)).find((some) => some.length > 0);
    return requestTo(found ?? [], false, index);
  }
  return requestTo(unique(routes.flatMap((route) => endpointsAt(route, served))), true, index);
}
