/** What it means that a client's router has no screen at a path that a criterion opens. */
import type { Span } from '../../base/span.ts';
import type { Checking, Finding } from '../finding.ts';
import { placed, spanAt } from '../places.ts';

const OPENS_IT = /\b(?:navigates? to|visits?|opens?|go(?:es)? to|at(?: (?:the )?route)?) [`"']?\/(?!api\/)/i;
const TAKES_ANY_WORD = /^\/?[:{[]|\w\/\*$/;
const EXPECTS_NO_SCREEN = /\b(?:404|not found|unknown|non-?existent|invalid|old|legacy|removed|redirect\w*)\b/i;
const MOST_CITED = 12;

/** The screens of the client's router, if all their paths are known and neither they nor a file or route has the segment. */
function screensWithout(segment: string, { index, criterion }: Checking): Span[] | undefined {
  const screens = index.files.flatMap((file) =>
    file.outline.screens.map((screen) => {
      const at = placed(file, screen, index);
      return { ...at, path: index.evaluate(screen.name, at.owner)?.value };
    }),
  );
  const paths = screens.flatMap(({ path }) => (typeof path === 'string' ? [path] : []));
  const mayTakeIt = (path: string): boolean => path.toLowerCase().includes(segment) || TAKES_ANY_WORD.test(path);
  const isKnown =
    paths.some(mayTakeIt) ||
    index.files.some(({ path }) => path.toLowerCase().includes(`/${segment}/`)) ||
    index.endpoints.some(({ path }) => !path.includes('/api/') && path.toLowerCase().includes(segment));
  const isRouted = paths.length === screens.length && paths.filter((path) => path.startsWith('/')).length > 1;
  return isRouted && !isKnown && !EXPECTS_NO_SCREEN.test(criterion.text) ? screens.map(spanAt) : undefined;
}

/** `segment` is the path's last fixed one. */
export function checkUnrouted(segment: string, expected: string, checking: Checking): Finding | undefined {
  const { role, text } = checking.clause;
  const screens = role !== 'title' && OPENS_IT.test(text) ? screensWithout(segment, checking) : undefined;
  return (
    screens && { outcome: 'absent', expected, found: 'no screen at this path', evidence: screens.slice(0, MOST_CITED) }
  );
}
