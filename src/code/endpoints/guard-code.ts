/** Reads a middleware or guard of the project's own for what it asks of a caller. */

import { contains } from '../../base/span.ts';
import type { CodeIndex, Definition } from '../code-index.ts';
import { type Expression, lastName, wordingOf } from '../expression.ts';
import type { Site } from '../facts.ts';
import { isType } from '../resolve/definitions.ts';
import { answersIn } from './answers.ts';
import type { Demand } from './demands.ts';
import { guardsAround } from './lookups.ts';
import { spanAt } from './prefix.ts';
import { rolesSpared } from './roles.ts';

const NAMES_LOGIN = /auth|login|logged|jwt|token|protect|current_?(?:active_?)?user/i;
const READS_CALLER = /auth|jwt|token|login|permission|role|admin|claims|\.user\b|session\.(?:user|get)|session\w*user/i;
const ABOUT_THE_REQUEST = /\.(?:path|url|originalUrl|baseUrl|endpoint)\b|FullPath/i;
const CALLS_NEXT = /^(?:_?next|c\.Next|next\.ServeHTTP)$/;
const DEPENDS = /^(?:Depends|Security)$/;
const CREDENTIALS = /token|authorization|bearer|authHeader|credentials|cookie|^header$/i;
const CALLS_DOWN = 2;

/** The functions themselves, then those that they hold and, a few calls deep, those that they call. */
export function codeBehind(
  functions: Definition[],
  index: CodeIndex,
  isFollowed = (_: Definition, __: Definition): boolean => true,
): Definition[] {
  const depths = new Map(functions.map((one) => [one, 0]));
  for (const [user, depth] of depths) {
    for (const used of index.certainUses(user)) {
      const next = used.parent === user ? depth : depth + 1;
      if (used.fact.kind === 'function' && next <= CALLS_DOWN && !depths.has(used) && isFollowed(user, used))
        depths.set(used, next);
    }
  }
  return [...depths.keys()];
}

/** Whether a test is true of a request that lacks credentials. Undefined if it is not about them. */
function isLacking(test: Expression): boolean | undefined {
  if (test.kind === 'name' || test.kind === 'call')
    return CREDENTIALS.test(test.path) ||
      (test.kind === 'call' && test.args.some((arg) => CREDENTIALS.test(wordingOf(arg))))
      ? false
      : undefined;
  if (test.kind !== 'operation') return undefined;
  const [left, right] = test.operands;
  const inner = left && isLacking(left);
  if (inner === undefined || test.operator === '&&' || test.operator === '||') return inner;
  const isEmpty = right?.kind === 'flag' || (right?.kind === 'text' && !right.value);
  if (test.operator === '!' || (isEmpty && /^(?:==|is)$/.test(test.operator))) return !inner;
  return isEmpty && test.operator === '!=' ? inner : undefined;
}

/** Whether a site runs only for requests that lack credentials, or only for those that bring them. */
function isOnlyWhen(lacking: boolean, site: Site, owner: Definition): boolean {
  return guardsAround(site, owner).some((at) => {
    const guard = owner.file.details().guards[at];
    const truth = guard && isLacking(guard.test);
    return truth !== undefined && (truth !== Boolean(guard?.isNegated)) === lacking;
  });
}

function isCalledForAll(user: Definition, used: Definition): boolean {
  const calls = user.file
    .details()
    .calls.filter(({ owner, path }) => owner === user.position && lastName(path) === used.fact.name);
  const sites =
    used.parent === user && !used.fact.name
      ? user.file.details().calls.filter((call) => call.owner === user.position && contains(call, used.fact))
      : calls;
  return sites.length === 0 || sites.some((site) => !isOnlyWhen(false, site, user));
}

export function readsCaller(functions: Definition[]): boolean {
  return functions.some(({ fact }) =>
    READS_CALLER.test([...(fact.references ?? []), ...(fact.mentions ?? [])].join(' ')),
  );
}

/** It lets some requests through unchecked: by their path, or because they bring no credentials. */
function hasExemptions(guard: Definition): boolean {
  const { guards, calls, exits } = guard.file.details();
  const passes = [
    ...calls.filter(({ path, args }) => CALLS_NEXT.test(path) && (args.length === 0 || path !== 'next')),
    ...exits.filter(({ how, value }) => how === 'return' && value.kind === 'flag' && value.value !== false),
  ].filter(({ owner }) => owner === guard.position);
  const isSkipped = passes.some((site) => isOnlyWhen(true, site, guard) && !guards[site.guard ?? -1]?.rejects);
  return (
    isSkipped ||
    guards.some(
      ({ owner, test, rejects }) => owner === guard.position && !rejects && ABOUT_THE_REQUEST.test(wordingOf(test)),
    )
  );
}

function rolesTested(guard: Definition, index: CodeIndex): Pick<Demand, 'roles' | 'spans'> {
  const { guards } = guard.file.details();
  const tests = guards.filter(({ owner, test }) => owner === guard.position && /role/i.test(wordingOf(test)));
  const [only] = tests;
  const isPlain =
    only?.rejects && !only.isNegated && guardsAround(only, guard).every((at) => guards[at]?.owner !== guard.position);
  const roles = only && isPlain && tests.length === 1 ? rolesSpared(only.test, guard, index) : undefined;
  return only && roles ? { roles, spans: [spanAt(only, guard)] } : {};
}

/** What a guard builds on: FastAPI's dependencies, a Passport strategy that it extends, or the guards that it applies. */
function foundationsOf(guard: Definition): Expression[] {
  const type = isType(guard) ? guard : guard.parent;
  const calls = guard.file
    .details()
    .calls.filter(({ owner, path }) =>
      owner === guard.position
        ? DEPENDS.test(path) || /^(?:UseGuards|AuthGuard)$|passport\.authenticate$/.test(path)
        : owner === type?.position && path === 'AuthGuard',
    );
  const aliases =
    guard.file.outline.language === 'python'
      ? (guard.fact.parameters ?? []).flatMap(({ types }) => types?.slice(0, 1) ?? [])
      : [];
  return [
    ...calls.map(({ path, args }): Expression => ({ kind: 'call', path, args })),
    ...aliases.map((path): Expression => ({ kind: 'pair', name: 'Annotated', value: { kind: 'name', path } })),
  ];
}

export function demandOfCode(
  functions: Definition[],
  name: string,
  index: CodeIndex,
  demandsOf: (expression: Expression, scope: Definition) => Demand[],
): Demand {
  const overrides = functions.flatMap(
    (one) => (isType(one) ? one : one.parent)?.children.filter(({ fact }) => fact.name === 'handleRequest') ?? [],
  );
  const code = codeBehind([...functions, ...overrides], index);
  // A refusal of bad credentials alone leaves the way open to callers with none.
  const answers = codeBehind([...functions, ...overrides], index, isCalledForAll)
    .flatMap((one) => answersIn(one, index))
    .filter(({ site, owner }) => !isOnlyWhen(false, site, owner));
  const isNamedSo = NAMES_LOGIN.test(name);
  const sendsToLogin = code.some(({ fact }) => fact.mentions?.some((text) => /log_?-?in|sign-?in/i.test(text)));
  const refusal =
    answers.find(({ status }) => status === 401) ??
    answers.find(({ status }) => isNamedSo && (status === 403 || (status === 302 && sendsToLogin)));
  const beneath = functions.flatMap((one) => foundationsOf(one).flatMap((expression) => demandsOf(expression, one)));
  const inherited = overrides.length > 0 ? undefined : beneath.find(({ asks }) => asks === 'login');
  if (functions.some(hasExemptions) || functions.flatMap(({ children }) => children).some(hasExemptions))
    return { asks: 'unknown' };

  const tested = functions.map((one) => rolesTested(one, index)).find(({ roles }) => roles);
  if (tested) return { asks: 'login', ...tested };
  if (refusal || inherited)
    return { asks: 'login', roles: inherited?.roles, spans: refusal ? [refusal.span] : inherited?.spans };
  const mayRefuse =
    isNamedSo || /guard/i.test(name) || readsCaller(code) || answers.some(({ status }) => status === 403);
  return { asks: mayRefuse || beneath.some(({ asks }) => asks !== 'nothing') ? 'unknown' : 'nothing' };
}
