/** One spelling for the paths of every framework and spec: `{name}` for a parameter, `*` for the rest of a path. */

const BRACED = /^\{(\*{0,2})([\w-]*)(.*)\}\??$/;
const ANGLED = /^<(?:(\w+)(?:\(.*\))?:)?([\w-]+)>$/;
const AFTER_COLON = /^:([\w-]+)(?:\(.*\)|\{.*\})?([?*+]?)$/;
const BRACKETED = /^\[{1,2}(\.{3})?([\w-]+)\]{1,2}$/;

/** A slash inside a parameter's pattern, as in `{name:[^/]+}`, divides nothing. */
export function segmentsOf(path: string): string[] {
  const segments: string[] = [];
  for (let at = 0, start = 0, depth = 0; at <= path.length; at++) {
    const character = path[at];
    if (character === '{' || character === '(' || character === '[') depth++;
    else if (character === '}' || character === ')' || character === ']') depth = Math.max(0, depth - 1);
    else if (character === undefined || (character === '/' && depth === 0)) {
      segments.push(path.slice(start, at));
      start = at + 1;
    }
  }
  return segments.filter(Boolean);
}

function normalSegment(segment: string): string {
  if (segment === '{$}') return '';
  if (/^\*+\w*$|^\(\.\*\)$/.test(segment)) return '*';
  if (/^v\{\w+:\w+\}$/.test(segment)) return segment.replace(/:\w+/, '');
  const braced = BRACED.exec(segment);
  if (braced && !/\}[^{}]*\{/.test(segment))
    return braced[1] || /^(?:\.{3}|:path|:\.[*+])$/.test(braced[3] ?? '') ? '*' : `{${braced[2]}}`;
  const angled = ANGLED.exec(segment);
  if (angled) return angled[1] === 'path' ? '*' : `{${angled[2]}}`;
  const named = AFTER_COLON.exec(segment);
  if (named) return /[*+]/.test(named[2] ?? '') ? '*' : `{${named[1]}}`;
  const bracketed = BRACKETED.exec(segment);
  if (bracketed) return bracketed[1] ? '*' : `{${bracketed[2]}}`;
  return segment;
}

export function normalSegments(path: string): string[] {
  return segmentsOf(path).map(normalSegment).filter(Boolean);
}

export function normalPath(parts: string[]): string {
  return `/${parts.flatMap(normalSegments).join('/')}`;
}

export function isParameter(segment: string): boolean {
  return /^\{[\w-]*\}$/.test(segment);
}

/** Whether a path lies at or below a prefix, which may hold parameters and `*`. */
export function isUnder(path: string, prefix: string): boolean {
  const segments = segmentsOf(path);
  return normalSegments(prefix).every(
    (segment, at) => segment === '*' || segment === segments[at] || (isParameter(segment) && at < segments.length),
  );
}
