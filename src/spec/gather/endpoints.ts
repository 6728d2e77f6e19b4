import { type Block, flatten, joinPieces, lastLineOf } from '../outline/block.ts';
import { isObligation, isRoute } from '../wording/statements.ts';
import { type Draft, draftsOf, type Scope, TAKES } from './scope.ts';

/** A section that gives a route and then its rules in fragments is one criterion: no fragment makes sense alone. */
export function endpointDrafts(heading: Block, scope: Scope): Draft[] | undefined {
  const [first] = heading.children;
  const isNamed = isRoute(heading.text) || (first?.kind === 'paragraph' && isRoute(first.field?.value ?? first.text));
  if (!isNamed || scope.takes < TAKES.obligations || heading.children.some(({ kind }) => kind === 'heading'))
    return undefined;
  if (heading.children.some(({ kind, id, text }) => id || (kind === 'item' && isObligation(text)))) return undefined;
  const pieces = heading.children.filter(({ text, children }) => children.length > 0 || !text.endsWith(':'));
  const text = joinPieces([heading.text, flatten(pieces)], ':');
  return draftsOf({ text, from: heading.from, to: lastLineOf(heading) }, scope);
}
