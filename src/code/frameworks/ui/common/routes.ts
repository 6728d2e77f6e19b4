/** The paths of client-side routers. */
import type { Expression } from '../../../expression.ts';
import { type CallNode, pathOf, type RecordNode, type SyntaxNode } from '../../../syntax.ts';
import type { Visit } from '../../framework.ts';
import { triggerAround } from '../elements/triggers.ts';
import { entryOf, textIn } from './nodes.ts';
import { addNavigation, addScreen } from './record.ts';

/** A target may be written as the router's object, or as Angular's list of segments. */
export function routeIn(target: SyntaxNode | undefined): SyntaxNode | undefined {
  if (target?.kind === 'record') return entryOf(target, 'pathname', 'path', 'to', 'name', 'screen');
  if (target?.kind !== 'list') return target;
  const parts = target.items.flatMap((item, at): SyntaxNode[] => {
    const before = target.items[at - 1];
    const needsSlash = before && !(before.kind === 'text' && before.value.endsWith('/'));
    return needsSlash ? [{ kind: 'text', value: '/', from: item.from, to: item.from }, item] : [item];
  });
  return parts.length > 1 ? { kind: 'template', parts, from: target.from, to: target.to } : parts[0];
}

/** A nested route's whole path, from the segments around it, outermost first. */
export function joinedPath(segments: SyntaxNode[], visit: Visit, root = '/'): Expression {
  const absolute = segments.findLastIndex((segment) => textIn(segment)?.startsWith('/'));
  const parts = segments.slice(Math.max(absolute, 0)).filter((segment) => textIn(segment) !== '');
  const texts = parts.flatMap((part) => textIn(part) ?? []);
  if (texts.length === parts.length) return { kind: 'text', value: (root + texts.join('/')).replace(/\/{2,}/g, '/') };
  // A constant nearly always holds a whole path.
  const own = parts.slice(parts.findLastIndex(({ kind }) => kind !== 'text'));
  const whole = routeIn({ kind: 'list', items: own, from: 0, to: 0 });
  return whole ? visit.express(whole) : { kind: 'opaque' };
}

/** An entry of a router's table, whose `children` nest. */
export function addRouteEntry(
  route: RecordNode,
  component: SyntaxNode | undefined,
  redirect: SyntaxNode | undefined,
  visit: Visit,
  root?: string,
): void {
  if (!entryOf(route, 'path', 'index') || !(component ?? redirect)) return;
  const segments = [...visit.ancestors, route].flatMap((around) => entryOf(around, 'path') ?? []);
  addScreen(route, joinedPath(segments, visit, root), component, routeIn(redirect), visit);
}

/** A visitor for the calls that go to their first argument. */
export function navigatingBy(callees: RegExp): (call: CallNode, visit: Visit) => void {
  return (call, visit) => {
    if (callees.test(pathOf(call.callee))) addNavigation(call, routeIn(call.args[0]), triggerAround(visit), visit);
  };
}
