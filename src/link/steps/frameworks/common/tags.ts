import { parse } from '@cucumber/tag-expressions';
import { attempt } from '../../../../base/errors.ts';
import { HOLE } from '../../../../code/steps/value.ts';
import type { Suite } from '../framework.ts';

export type TagTest = (tags: readonly string[]) => boolean;

/** The older syntax: `~@a,@b && @c`, where a comma is "or". `@wip:3` also sets a limit, which does not filter. */
function oldTagTest(expression: string): TagTest {
  const groups = expression.split('&&').map((group) =>
    group.split(',').map((term) => {
      const [, not, name] = /^([~-]?)@?(.*?)(?::\d+)?$/s.exec(term.trim()) ?? [];
      return { tag: `@${name}`, isWanted: !not };
    }),
  );
  return (tags) => groups.every((group) => group.some(({ tag, isWanted }) => tags.includes(tag) === isWanted));
}

/** Reads `not @a and @b`, and `~@a && @b`. Undefined if the expression is malformed or only partly resolved. */
export function tagTest(expression: string): TagTest | undefined {
  if (expression.includes(HOLE)) return undefined;
  if (expression.trim() === '') return () => true;
  if (/^\s*[~-]?[^\s,&()]+\s*(?:(?:,|&&)\s*[~-]?[^\s,&()]+\s*)*$/.test(expression)) return oldTagTest(expression);
  const parsed = attempt(() => parse(expression));
  return parsed && ((tags) => parsed.evaluate([...tags]));
}

/** A scenario must pass every expression. One that cannot be read leaves nothing out. `file` is where they are set. */
export function tagFilter(expressions: readonly string[], file: string): NonNullable<Suite['leavesOut']> {
  const tests = expressions.map((expression) => ({
    passes: tagTest(expression),
    reason: `the tag filter "${expression}" in ${file} leaves it out`,
  }));
  return ({ example }) => tests.find(({ passes }) => passes && !passes(example.tags))?.reason;
}

/** It runs only scenarios with some tag, rather than all but some. */
export function isSelection(expressions: readonly string[]): boolean {
  return expressions.some((expression) => tagTest(expression)?.([]) === false);
}

/** What every command that runs the whole suite leaves out, given each command's filters. */
export function sharedFilters(commands: readonly (readonly string[])[]): string[] {
  const [first = [], ...others] = commands.filter((tags) => !isSelection(tags));
  return first.filter((expression) => others.every((tags) => tags.includes(expression)));
}
