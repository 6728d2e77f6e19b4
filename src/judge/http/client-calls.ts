/** The requests that a front end or client sends. */
import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { CodeIndex, Definition, IndexedFile } from '../../code/code-index.ts';
import { type Expression, lastName } from '../../code/expression.ts';
import type { CallFact } from '../../code/facts.ts';
import type { RouteClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checking, type Finding, leftOpen } from '../finding.ts';
import { derived, doubtAbout, isDead, type Placed, placed, spanAt, termsAround } from '../places.ts';
import { termSet } from '../vocabulary.ts';
import { fixedSegments } from './endpoint.ts';
import { checkUnserved } from './unserved.ts';

interface ClientCall extends Placed {
  /** Undefined when it is not written at the call. */
  method?: string;
  /** With `{}` for each part that is not known. */
  path: string;
}

const METHOD_IN_NAME = /^(?:api|http)?(get|post|put|patch|delete)(?:json|async|asjsonasync|fromjsonasync)?$/i;
const SENDS = /fetch|request|^api\w*$|^axios$|^ky$/i;
const CALL_WORDS = [...termSet('call fetch query frontend app through')];

function spelled(expression: Expression, scope: Definition, index: CodeIndex): string {
  const known = index.evaluate(expression, scope)?.value;
  if (typeof known === 'string') return known;
  const isJoined =
    expression.kind === 'operation' && (expression.operator === 'template' || expression.operator === '+');
  return isJoined ? expression.operands.map((part) => spelled(part, scope, index)).join('') : '{}';
}

function methodOf({ path, args, from, to }: CallFact, file: IndexedFile): string | undefined {
  const named = METHOD_IN_NAME.exec(lastName(path))?.[1];
  const option = file
    .details()
    .bindings.find((one) => one.name === 'method' && from <= one.from && one.to <= to)?.value;
  if (named || option) return (named ?? (option?.kind === 'text' ? option.value : undefined))?.toUpperCase();
  return args.slice(1).every(({ kind }) => kind === 'record') ? 'GET' : undefined;
}

const clientCallsIn = derived((file: IndexedFile, index): ClientCall[] =>
  file.details().calls.flatMap((call) => {
    const [first] = call.args;
    const name = lastName(call.path);
    const isRoute = file.outline.routes.some(
      ({ from, to }) => from <= call.from && call.from <= to && METHOD_IN_NAME.test(name),
    );
    if (!first || isRoute || !(METHOD_IN_NAME.test(name) || SENDS.test(name))) return [];
    const at = placed(file, call, index);
    const path = spelled(first, at.owner, index).replace(/^https?:\/\/[^/]*/, '');
    return /^[^\s]*\/[^\s]*$/.test(path) ? [{ ...at, method: methodOf(call, file), path }] : [];
  }),
);

function versionOf(path: string): string | undefined {
  return /\/(v\d+)\//.exec(path)?.[1];
}

export function checkClientCall(claim: RouteClaim, expected: string, checking: Checking): Finding {
  const { filesWith, index, isFullyRead } = checking;
  const segments = fixedSegments(claim.path);
  const hasParameter = (path: string): boolean => /\/(?:[:{<][^/]*|\d+)\/?$/.test(path.replace(/\?.*/, ''));
  const calls = filesWith(termsOf(segments.at(-1) ?? ''))
    .flatMap((file) => clientCallsIn(file, index))
    .filter(
      (call) => fixedSegments(call.path.replace(/(?<=\w)\{\}/g, '')).at(-1) === segments.at(-1) && !isDead(call, index),
    );
  const describe = ({ method = '', path }: ClientCall): string => `${method} ${path}`.trim();
  const isAtPath = ({ path }: ClientCall): boolean =>
    hasParameter(path) === hasParameter(claim.path) &&
    (versionOf(path) ?? versionOf(claim.path)) === (versionOf(claim.path) ?? versionOf(path));
  const call = calls.find((one) => isAtPath(one) && (!claim.method || one.method === claim.method));
  if (call) {
    const terms = [...termsOf(call.path), ...termsAround(call.owner), ...CALL_WORDS];
    return agreed(
      { expected, found: `a call to ${describe(call)}`, evidence: [spanAt(call)], owner: call.owner, terms },
      doubtAbout(call, index),
    );
  }
  if (calls.length === 0) return checkUnserved({ ...claim, method: undefined }, expected, checking);
  // A base path that is kept in a variable can be joined to anything.
  const files = unique(calls.map(({ owner }) => owner.file));
  const isUnclear = files
    .flatMap((file) => clientCallsIn(file, index))
    .some(({ method, path }) => !method || (method === claim.method && fixedSegments(path).length === 0));
  if (!isFullyRead || !claim.method || isUnclear) return leftOpen(expected, 'no call to it was recognised');
  return {
    outcome: 'absent',
    expected: `a call to ${expected}`,
    found: `only ${unique(calls.map(describe)).join(', ')}`,
    evidence: calls.map(spanAt),
  };
}
