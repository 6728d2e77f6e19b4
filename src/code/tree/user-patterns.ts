import { matcherOf } from './git-rules.ts';

/** Both are written as in `.gitignore`. */
export interface UserPatterns {
  exclude?: readonly string[];
  /** What to read although it would be left out. `exclude` wins over it. */
  include?: readonly string[];
}

/** A folder's path ends in `/`, except for `mayIncludeBelow`. */
export interface PathFilter {
  excludes(path: string): boolean;
  includes(path: string): boolean;
  /** A pattern spells out the way into this folder. `*.gen.ts` does not, or it would open every dependency. */
  mayIncludeBelow(folder: string): boolean;
}

function testOf(patterns: readonly string[]): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const matcher = matcherOf(patterns);
  return (path) => matcher.ignores(path);
}

/** `a/b/*.ts` gives `/a/` and `/a/b/`. */
function foldersOnTheWay(pattern: string): string[] {
  const parts = pattern.split('/').filter(Boolean);
  return parts.slice(0, -1).flatMap((part, at) => (part === '**' ? [] : [`/${parts.slice(0, at + 1).join('/')}/`]));
}

export function compilePatterns(patterns: UserPatterns): PathFilter {
  const [exclude = [], include = []] = [patterns.exclude, patterns.include].map((list) =>
    list?.map((pattern) => pattern.replace(/^\.\//, '/')),
  );
  const isOnTheWay = testOf(include.filter((pattern) => !pattern.startsWith('!')).flatMap(foldersOnTheWay));
  return {
    excludes: testOf(exclude),
    includes: testOf(include),
    mayIncludeBelow: (folder) => isOnTheWay(`${folder}/`),
  };
}
