import type { Span } from '../../base/span.ts';
import type { Definition, Endpoint, Program } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import type { Site } from '../facts.ts';

/** A path, or as much of its end as is known. */
export interface Prefix {
  parts: string[];
  isComplete: boolean;
  /** Where its parts are stated, innermost first. */
  spans: Span[];
}

export const ROOT: Prefix = { parts: [], isComplete: true, spans: [] };
export const UNKNOWN: Prefix = { parts: [], isComplete: false, spans: [] };

export function spanAt({ from, to }: Site, { file }: Definition): Span {
  return { file: file.path, from, to };
}

export function middlewareAt(all: Expression[] | undefined, site: Site, scope: Definition): Endpoint['middleware'] {
  return all?.map((expression) => ({ expression, scope, span: spanAt(site, scope) })) ?? [];
}

export function joinPrefixes(outer: Prefix, inner: Prefix): Prefix {
  const spans = [...inner.spans, ...outer.spans];
  return inner.isComplete ? { ...outer, parts: [...outer.parts, ...inner.parts], spans } : { ...inner, spans };
}

function piecesOf(expression: Expression): Expression[] {
  const isJoined = expression.kind === 'operation' && /^(?:template|\+)$/.test(expression.operator);
  return isJoined ? expression.operands.flatMap(piecesOf) : [expression];
}

function readPart(part: Expression, scope: Definition, program: Program): Prefix {
  const values = piecesOf(part).map((piece) => program.evaluate(piece, scope));
  const lastUnknown = values.findLastIndex(
    (value) => typeof value?.value !== 'string' && typeof value?.value !== 'number',
  );
  const known = values.slice(lastUnknown + 1);
  let text = known.map((value) => value?.value).join('');
  let isComplete = lastUnknown < 0;
  // Spring reads `${key}` in a path from the configuration.
  text = text.replace(/\$\{[^{}]+\}/g, (placeholder) => {
    const [key = '', fallback] = placeholder.slice(2, -1).split(':');
    const args: Expression[] = [{ kind: 'text', value: key }];
    return String(program.evaluate({ kind: 'call', path: 'env.getProperty', args }, scope)?.value ?? fallback ?? '\0');
  });
  isComplete &&= !text.includes('\0');
  // What follows an unknown piece is certain only from its first slash.
  if (!isComplete) text = text.slice(text.lastIndexOf('\0') + 1).replace(/^[^/]*/, '');
  return { parts: [text], isComplete, spans: known.flatMap((value) => value?.via.map(({ span }) => span) ?? []) };
}

export function readPrefix(parts: Expression[], site: Site, scope: Definition, program: Program): Prefix {
  const prefix = parts.map((part) => readPart(part, scope, program)).reduce(joinPrefixes, ROOT);
  return { ...prefix, spans: [spanAt(site, scope), ...prefix.spans] };
}
