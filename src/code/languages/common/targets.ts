/** Giving values to several names at once, as in `a, b = f()`. */
import type { LineRange } from '../../../base/span.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { definition } from '../nodes.ts';
import { assign, promoted } from './builders.ts';

/** Joins one target to its value. */
export type Bind = (at: LineRange, target: SyntaxNode, value: SyntaxNode | undefined) => SyntaxNode[];

export const assigning: Bind = (at, target, value) => [value ? assign(at, target, value) : target];

/** A bare name becomes a variable; any other target is assigned to. */
export const declaring: Bind = (at, target, value) =>
  target.kind === 'name'
    ? [promoted(definition(at, 'variable', target.name, { value }))]
    : assigning(at, target, value);

/** A list of targets takes a list of the same length item by item; otherwise its first takes the whole value. */
export function distributed(
  at: LineRange,
  target: SyntaxNode,
  value: SyntaxNode | undefined,
  bind: Bind,
): SyntaxNode[] {
  const isDiscarded =
    target.kind === 'list' ? target.items.length === 0 : target.kind === 'name' && target.name === '_';
  if (isDiscarded) return value ? [value] : [];
  if (target.kind !== 'list') return bind(at, target, value);
  const values = value?.kind === 'list' && value.items.length === target.items.length ? value.items : [value];
  return target.items.flatMap((item, index) => distributed(at, item, values[index], bind));
}
