/** Reads a middleware or guard of the project's own for what it asks of a caller. */
import type { CodeIndex, Definition } from '../code-index.ts';
import { type Expression, wordingOf } from '../expression.ts';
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
const CALLS_DOWN = 2;

/** The functions themselves, then the functions that they call or hold. */
export function codeBehind(functions: Definition[], index: CodeIndex): Definition[] {
  const found = new Set(functions);
  let layer = functions;
  for (let depth = 0; depth < CALLS_DOWN; depth++) {
    layer = layer
      .flatMap((one) => index.certainUses(one))
      .filter((one) => one.fact.kind === 'function' && !found.has(one));
    for (const one of layer) found.add(one);
  }
  return [...found];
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
  const isLacking = (test: Expression, isNegated?: boolean): boolean =>
    !isNegated &&
    test.kind === 'operation' &&
    (test.operator === '!' ||
      test.operator === 'is' ||
      (test.operator === '==' &&
        test.operands.some((one) => one.kind === 'flag' || (one.kind === 'text' && !one.value))));
  const isSkipped = passes.some((site) =>
    guardsAround(site, guard).some((at) => {
      const { test, isNegated, rejects } = guards[at] ?? {};
      return test && !rejects && isLacking(test, isNegated) && /token|header|auth|cred|cookie/i.test(wordingOf(test));
    }),
  );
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
  const answers = code.flatMap((one) => answersIn(one, index));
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
