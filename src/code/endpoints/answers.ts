import type { Span } from '../../base/span.ts';
import type { CodeIndex, Definition } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import type { Site } from '../facts.ts';
import { statusOf } from './status.ts';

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

export function answersIn(definition: Definition, index: CodeIndex): Answer[] {
  return definition.file.details().responses.flatMap((site) => {
    const status = site.owner === definition.position ? statusOf(site.status, definition, index) : undefined;
    const span = { file: definition.file.path, from: site.from, to: site.to };
    return status ? [{ status, span, site, owner: definition, body: site.body ?? [], via: [] }] : [];
  });
}
