import ignore, { type Ignore } from 'ignore';
import { join } from '../../base/paths.ts';
import { readSettings } from './disk.ts';
import type { Folder } from './folder.ts';

/** The patterns of one file, which apply to paths from `offset` on. */
interface Layer {
  offset: number;
  patterns: Ignore;
}

const MARKS = ['vendored', 'generated'] as const;

/** What the `.gitignore` and `.gitattributes` files above a path say, innermost first. */
export type GitRules = Readonly<Record<'ignored' | (typeof MARKS)[number], readonly Layer[]>>;

export const NO_GIT_RULES: GitRules = { ignored: [], vendored: [], generated: [] };

/** Matches as git does where file names are case-sensitive, so that every system gives the same list. */
export function matcherOf(patterns: string | readonly string[]): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
}

/** The patterns that set an attribute, and as negations those that unset it. */
function patternsWith(attribute: string, lines: string[][]): string[] {
  return lines.flatMap(([pattern = '', ...attributes]) => {
    if (attributes.includes(attribute) || attributes.includes(`${attribute}=true`)) return [pattern];
    return attributes.includes(`-${attribute}`) || attributes.includes(`${attribute}=false`) ? [`!${pattern}`] : [];
  });
}

/** An inner file may bring back a folder that this layer ignores. The layer then judges what is in it afresh. */
function reopened({ offset, patterns }: Layer, folder: Folder): Layer {
  const path = `${folder.path.slice(offset)}/`;
  if (!patterns.ignores(path)) return { offset, patterns };
  const negation = `!/${path.replace(/[\\*?[\]]/g, '\\$&')}`;
  return { offset, patterns: matcherOf([]).add(patterns).add(negation) };
}

export function withRulesOf(folder: Folder, outer: GitRules): GitRules {
  const offset = folder.path ? folder.path.length + 1 : 0;
  const rules = { ...outer, ignored: outer.ignored.map((layer) => reopened(layer, folder)) };
  if (folder.names.has('.gitignore')) {
    rules.ignored = [
      { offset, patterns: matcherOf(readSettings(join(folder.location, '.gitignore'))) },
      ...rules.ignored,
    ];
  }
  if (folder.names.has('.gitattributes')) {
    const lines = readSettings(join(folder.location, '.gitattributes'))
      .split('\n')
      .map((line) => line.trim().split(/\s+/));
    for (const mark of MARKS) {
      const patterns = patternsWith(`linguist-${mark}`, lines);
      if (patterns.length > 0) rules[mark] = [{ offset, patterns: matcherOf(patterns) }, ...outer[mark]];
    }
  }
  return rules;
}

function matches(layers: readonly Layer[], path: string): boolean {
  for (const { offset, patterns } of layers) {
    const { ignored, unignored } = patterns.test(path.slice(offset));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** A folder's path ends in `/`. */
export function isIgnored(rules: GitRules, path: string): boolean {
  return matches(rules.ignored, path);
}

export function isMarked(rules: GitRules, path: string): string | undefined {
  return MARKS.find((mark) => matches(rules[mark], path));
}
