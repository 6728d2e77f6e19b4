/** The handlers that turn an error into a status, wherever it was raised. */
import { addTo, memoized, unique } from '../../base/collections.ts';
import { contains, type Span } from '../../base/span.ts';
import type { CodeIndex, Definition } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import type { ErrorMappingFact } from '../http-facts.ts';
import { familyOf } from '../resolve/definitions.ts';
import { nearestTo } from '../resolve/modules.ts';
import type { RaisedError } from './errors.ts';
import { handlingOf } from './handlers.ts';
import { ANY_ERROR } from './library-errors.ts';
import { annotationCalled, perProgram } from './lookups.ts';
import { spanAt } from './prefix.ts';
import { type Reply, repliesIn } from './replies.ts';
import { statusOf } from './status.ts';

/** What becomes of an error. `body` is that of the handler, where one writes it. */
export interface Outcome {
  status: number;
  via: Span[];
  body?: Expression[];
}

interface Mapping {
  fact: ErrorMappingFact;
  scope: Definition;
}

function outcomeOf({ fact, scope }: Mapping, index: CodeIndex): Outcome | undefined {
  const [handler = scope] = fact.handler ? handlingOf(fact.handler, scope, index).functions : [];
  const replies = repliesIn(handler, index).filter(({ site }) => fact.handler || contains(fact, site));
  const stated = fact.status && statusOf(fact.status, scope, index);
  const [first] = replies;
  if (stated) return { status: stated, via: [spanAt(fact, scope)], body: first?.body };
  if (!first?.status || replies.some(({ status }) => status !== first.status)) return undefined;
  const isShort = !fact.handler && first.site.to - fact.from < 6;
  const via = isShort
    ? [spanAt({ ...fact, to: first.site.to }, scope)]
    : [spanAt({ ...fact, to: fact.handler ? fact.to : fact.from }, scope), spanAt(first.site, handler)];
  return { status: first.status, via, body: first.body };
}

const mappingsOf = perProgram((index: CodeIndex) => {
  const byName = new Map<string, Mapping[]>();
  for (const file of index.files)
    for (const fact of file.outline.errorMappings)
      addTo(byName, fact.exception, { fact, scope: index.definitionAt(file, fact.owner) });
  const handlers = new Set(index.endpoints.flatMap((endpoint) => endpoint.handlers));
  return { byName, handlers, outcome: memoized((mapping: Mapping) => outcomeOf(mapping, index)) };
});

/** A controller's own exception handler serves only that controller. */
function serves({ scope }: Mapping, last: Definition): boolean {
  const { parent } = scope;
  const isLocal = parent && ['Controller', 'RestController'].some((name) => annotationCalled(parent, name));
  return isLocal ? scope.file === last.file : familyOf(scope.file) === familyOf(last.file);
}

/** What answers an error that no `catch` has stopped by the time it leaves `last`. */
export function uncaught(reply: Reply, error: RaisedError, last: Definition, index: CodeIndex): Outcome | undefined {
  const { byName, outcome, handlers } = mappingsOf(index);
  const carried = reply.status ? { status: reply.status, via: [] } : undefined;
  const mayFallThrough = error.kind === 'annotated' || (!carried && !error.kind && handlers.has(last));
  for (const name of unique([
    ...error.names.filter((one) => !ANY_ERROR.includes(one)),
    ...(mayFallThrough ? ANY_ERROR : []),
  ])) {
    const serving = byName.get(name)?.filter((mapping) => serves(mapping, last)) ?? [];
    if (serving.length === 0) continue;
    // A handler for every exception takes even those whose annotation names a status, unless it looks for that.
    if (error.kind === 'annotated' && ANY_ERROR.includes(name)) return undefined;
    const local = serving.filter(({ scope }) => scope.file === last.file);
    const outcomes = (local.length > 0 ? local : serving)
      .map((mapping) => ({ ...mapping, found: outcome(mapping) }))
      .filter(({ found }) => found);
    const [first, ...others] = nearestTo(last.file, outcomes, ({ scope }) => scope.file).map(({ found }) => found);
    if (first) return others.every((other) => other?.status === first.status) ? first : undefined;
    return carried;
  }
  return carried;
}

/** How the application answers an error that a framework raises. Null if it has a handler whose status is not known. */
export function answerToError(exception: RegExp, index: CodeIndex): Outcome | null | undefined {
  const { byName, outcome } = mappingsOf(index);
  const [mapping] = [...byName].flatMap(([name, mappings]) => (exception.test(name) ? mappings : []));
  return mapping && (outcome(mapping) ?? null);
}
