import type { Span } from '../../base/span.ts';
import { type CodeIndex, type Definition, type Endpoint, spanOfDefinition } from '../../code/code-index.ts';
import type { Codebase } from '../inquiry.ts';
import { doubtAbout, placed } from '../places.ts';
import { UNSURE } from '../unsure.ts';
import { termSet } from '../vocabulary.ts';

/** Words that only say that there is an answer. */
export const STATUS_WORDS = [
  ...termSet('code error redirect message describe indicate identify present array row record contain matching'),
];

/** The handler, or all that it hands its work to, does nothing yet. */
export function stubOf({ handlers }: Endpoint, index: CodeIndex): Definition | undefined {
  const [handler] = handlers;
  if (!handler || handler.fact.stub) return handler;
  const called = index
    .certainUses(handler)
    .filter(({ fact }) => fact.kind === 'function' && fact.name && !fact.modifiers?.includes('abstract'));
  return called.every(({ fact }) => fact.stub) ? called[0] : undefined;
}

function isPlaceholder({ handlers: [handler] }: Endpoint): boolean {
  if (!handler) return false;
  const { file, fact } = handler;
  const isMarked = file.outline.passages.some(
    (one) =>
      one.from <= fact.to &&
      fact.from <= one.to &&
      /\b(?:todo|fixm)\b/.test(one.commentTerms ?? '') &&
      !/\btodo\b/.test(one.terms),
  );
  return isMarked && file.details().calls.filter((call) => call.owner === handler.position).length <= 2;
}

export function doubtAboutEndpoint(endpoint: Endpoint, index: CodeIndex): string | undefined {
  const { owner, spans, handlers, isComplete } = endpoint;
  if (handlers.length === 0) return UNSURE.handler;
  if (stubOf(endpoint, index)) return 'its handler is a stub';
  if (!isComplete) return 'its router is not seen to be mounted';
  if (isPlaceholder(endpoint)) return 'its handler is marked TODO and calls nothing';
  const mountDoubts = spans.slice(1).flatMap(({ file: path, from }) => {
    const file = index.file(path);
    const mount = file?.outline.mounts.find((one) => one.from === from && one.guard !== undefined);
    return (file && mount && doubtAbout(placed(file, mount, index), index)) || [];
  });
  if (mountDoubts[0]) return mountDoubts[0];
  const site = owner.file.outline.routes.find(({ from }) => from === spans[0]?.from);
  return doubtAbout({ owner, site: site ?? { ...owner.fact, owner: owner.position } }, index);
}

export function noRouteFor({ ownEndpoints }: Codebase): string {
  return ownEndpoints.length > 0 ? 'no route is clearly for it' : 'what the code does needs the logic read';
}

export function describeEndpoint({ method, path }: Endpoint): string {
  return method === 'ANY' ? path : `${method} ${path}`;
}

export function spansOfEndpoint({ spans, handlers }: Endpoint): Span[] {
  return [...spans.slice(0, 1), ...handlers.slice(0, 1).map(spanOfDefinition), ...spans.slice(1)];
}

/** The segments that name something: not parameters, sample values or the usual prefixes. */
export function fixedSegments(path: string): string[] {
  const segments = path.replace(/\?.*/, '').toLowerCase().split('/');
  return segments.filter((segment) => /^[a-z][a-z_-]*$/.test(segment) && segment !== 'api');
}
