import type { Endpoint } from '../code-index.ts';
import { recent } from '../resolve/remember.ts';
import { isParameter, normalSegments, segmentsOf } from './path.ts';

/**
 * `exact`: the same path, whatever its parameters are called. `example`: the same, with values in place of parameters.
 * `suffix`: the same but for a prefix, which either the spec leaves out or the code does not show.
 */
export type PathMatch = 'exact' | 'example' | 'suffix';

const ORIGIN = /^(?:https?:\/\/[^/]*|\{\{[^/]*\}\}|\$\{?\w+\}?(?=\/))/i;
const BASE_SEGMENT = /^(?:api|rest|v\d+(?:\.\d+)?|v\{\w+\})$/i;
/** A plain word in a parameter's place, as in `/users/export`, is more likely a route that is not there. */
const LOOKS_LIKE_A_VALUE = /\d|@|^(?:\.{3}|…|[A-Z_]+|\$\w+)$|(?:^|[-_])id$|[a-z]Id$/;

/** One path is compared with every endpoint in turn. */
const wordsOf = recent((written: string) => {
  const bare = written.trim().replace(ORIGIN, '');
  return normalSegments(bare.replace(/[?#](?![}/]).*/s, ''));
});

function compare(written: string[], declared: string[], ignoresCase: boolean): 'exact' | 'example' | undefined {
  if (written.length !== declared.length) return undefined;
  let match: 'exact' | 'example' = 'exact';
  for (const [at, segment] of declared.entries()) {
    const word = written[at] ?? '';
    if (ignoresCase ? word.toLowerCase() === segment.toLowerCase() : word === segment) continue;
    if (isParameter(word) && (isParameter(segment) || (segment === '*' && at > 0))) continue;
    const isVersion = /^v\{\w+\}$/.test(segment) && /^v\d/.test(word);
    if (!isVersion && !(isParameter(segment) && LOOKS_LIKE_A_VALUE.test(word))) return undefined;
    match = 'example';
  }
  return match;
}

/** How a path, as a spec writes it, names an endpoint. The method is not compared. */
export function matchesPath(written: string, endpoint: Endpoint): PathMatch | undefined {
  const words = wordsOf(written);
  const declared = segmentsOf(endpoint.path);
  const ignoresCase = /^(?:aspnet|express|nestjs|koa)$/.test(endpoint.framework);
  const whole = compare(words, declared, ignoresCase);
  if (whole) return endpoint.isComplete ? whole : 'suffix';

  const missing = declared.length - words.length;
  const shared = missing > 0 ? declared.slice(missing) : declared;
  const mayDiffer =
    missing > 0 ? declared.slice(0, missing).every((segment) => BASE_SEGMENT.test(segment)) : !endpoint.isComplete;
  if (!mayDiffer || shared.every(isParameter)) return undefined;
  return compare(words.slice(-shared.length), shared, ignoresCase) && 'suffix';
}
