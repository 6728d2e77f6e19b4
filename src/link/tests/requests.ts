/** The HTTP requests that a test makes, as far as its strings and names show them. */
import { memoized, perObject } from '../../base/collections.ts';
import { splitWords } from '../../base/words.ts';
import { isParameter, normalSegments } from '../../code/endpoints/path.ts';
import { lastName } from '../../code/expression.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import { type Written, writingsOf } from './written.ts';

const METHODS = new Set(['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS']);
const PATH = /^(?:([A-Z]{3,7}) )?(?:https?:\/\/[^/\s]*|\{\}|%[sv])?(\/[^\s?#]*)(?:[?#].*)?$/;
const RELATIVE_PATH = /^[a-z][\w-]*\/[^\s?#]*(?=$|[?#])/;
const HOLE = /\{\w*\}|%[sdv]/;
const BY_NAME = /^(?:reverse(?:_lazy)?|url_for|url_path_for)$/;

export interface Route {
  /** Upper case; absent or `ANY` for every method. */
  method?: string;
  path: string;
}

export interface Requests {
  /** The segments of each path, with `{}` for what is computed. */
  paths: string[][];
  methods: Set<string>;
  /** It asks the framework for a route's path, so that any route may be meant. */
  isByName: boolean;
  /** One of its paths continues a base that is written elsewhere. */
  hasBase: boolean;
}

const requestsIn = perObject(({ texts, names }: Written): Requests => {
  const requests: Requests = { paths: [], methods: new Set(), isByName: false, hasBase: false };
  for (const text of texts) {
    if (METHODS.has(text.toUpperCase())) requests.methods.add(text.toUpperCase());
    if (!text.includes('/')) continue;
    const [, method, path = RELATIVE_PATH.exec(text)?.[0]] = PATH.exec(text) ?? [];
    if (path === undefined) continue;
    if (method) requests.methods.add(method);
    requests.hasBase ||= /^(?:\{\}|%[sv])/.test(text);
    requests.paths.push(path.split('/').flatMap((segment) => (HOLE.test(segment) ? '{}' : segment || [])));
  }
  for (const name of names) {
    requests.isByName ||= BY_NAME.test(lastName(name));
    if (!/get|post|put|patch|delete|head|options/i.test(name)) continue;
    for (const word of splitWords(lastName(name)))
      if (METHODS.has(word.toUpperCase())) requests.methods.add(word.toUpperCase());
  }
  return requests;
});

function merged(all: readonly Requests[]): Requests {
  return {
    paths: all.flatMap(({ paths }) => paths),
    methods: new Set(all.flatMap(({ methods }) => [...methods])),
    isByName: all.some(({ isByName }) => isByName),
    hasBase: all.some(({ hasBase }) => hasBase),
  };
}

export const requestsOf = perObject((suite: TestIndex) => {
  const writings = writingsOf(suite);
  return {
    own: (test: TestCase): Requests => requestsIn(writings.own(test)),
    all: memoized((test: TestCase): Requests => merged(writings.all(test).map(requestsIn))),
  };
});

const segmentsOf = perObject(({ path }: Route) => normalSegments(path.replace(/\?.*/s, '')));

function isOpen(segment: string): boolean {
  return isParameter(segment) || /[*(]/.test(segment);
}

/** Either may lack a prefix, as when a router is tested on its own. */
function endsAlike(asked: string[], declared: string[]): boolean {
  if (asked.length === 0 || declared.length === 0) return asked.length === declared.length;
  if (declared.at(-1) === '*') return declared.every((segment) => isOpen(segment) || asked.includes(segment));
  let hasWord = false;
  for (let back = 1; back <= Math.min(asked.length, declared.length); back++) {
    const [word = '', segment = ''] = [asked.at(-back), declared.at(-back)];
    if (word.toLowerCase() === segment.toLowerCase()) hasWord = true;
    else if (!isOpen(segment) && !(word === '{}' && back > 1)) return false;
  }
  return hasWord;
}

function usesMethod({ methods }: Requests, { method = 'ANY' }: Route): boolean {
  return method === 'ANY' || methods.has(method) || (method === 'GET' && methods.size === 0);
}

/** Whether the requests plainly include one for the route. */
export function asksFor(requests: Requests, route: Route): boolean {
  return usesMethod(requests, route) && requests.paths.some((asked) => endsAlike(asked, segmentsOf(route)));
}

/** False only if no way of putting the strings together gives a request for the route. */
export function mayAskFor(requests: Requests, route: Route): boolean {
  const { paths, isByName, hasBase } = requests;
  if (paths.length === 0 && !isByName) return false;
  if (route.method !== 'GET' && !usesMethod(requests, route)) return false;
  const declared = segmentsOf(route);
  if (isByName || paths.some((asked) => endsAlike(asked, declared))) return true;
  const last = declared.findLast((segment) => !isOpen(segment));
  const isNamed = last === undefined || paths.some((asked) => asked.includes(last));
  const hasOnlyHoles = paths.some((asked) => asked.every((word) => word === '{}' || /\d/.test(word)));
  return (hasBase && isNamed) || (hasOnlyHoles && !hasBase && declared.length <= 3 && isOpen(declared.at(-1) ?? '*'));
}
