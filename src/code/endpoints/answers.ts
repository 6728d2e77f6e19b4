import { type Span, uniqueSpans } from '../../base/span.ts';
import type { CodeIndex, Definition } from '../code-index.ts';
import { type Expression, flatten } from '../expression.ts';
import type { Site } from '../facts.ts';
import { outcomesOf } from './catching.ts';
import type { Outcome } from './mappings.ts';
import { spanAt } from './prefix.ts';
import { type Reply, repliesIn } from './replies.ts';

/** A place that answers a request with a status. */
export interface Answer {
  status: number;
  span: Span;
  site: Site;
  owner: Definition;
  body: Expression[];
  /** The lines elsewhere that give it its status: a mapping, a `catch`, a helper or an error class. */
  via: Span[];
}

/** A handler that writes a fixed message hides the error's own. */
function bodyOf({ body: own }: Reply, { body }: Outcome): Expression[] {
  if (!body?.length) return own;
  const isFixed = body.flatMap(flatten).every(({ kind }) => kind !== 'name' && kind !== 'opaque' && kind !== 'call');
  return isFixed ? body : [...own, ...body];
}

/**
 * Each place in a definition's own code that answers with a known status. An error that different callers answer
 * differently gives one answer for each status.
 */
export function answersIn(definition: Definition, index: CodeIndex): Answer[] {
  return repliesIn(definition, index).flatMap((reply) => {
    const { site, status, error } = reply;
    const outcomes = error ? outcomesOf(reply, error, definition, index) : status ? [{ status, via: [] }] : [];
    return outcomes
      .filter((outcome, at) => outcomes.findIndex((one) => one.status === outcome.status) === at)
      .map((outcome) => ({
        status: outcome.status,
        span: spanAt(site, definition),
        site,
        owner: definition,
        body: bodyOf(reply, outcome),
        via: uniqueSpans([...(outcome.status === status ? reply.via : []), ...outcome.via]),
      }));
  });
}
