/** Refusals that a framework makes from an endpoint's access rules, with no check in the project's own code. */
import type { Span } from '../../base/span.ts';
import { termsOf } from '../../base/words.ts';
import type { Endpoint } from '../../code/code-index.ts';
import { accessOf } from '../../code/endpoints/access.ts';
import { answersIn } from '../../code/endpoints/answers.ts';
import { answerToError } from '../../code/endpoints/mappings.ts';
import type { Codebase } from '../inquiry.ts';
import { termsAround, withLambdas } from '../places.ts';
import { termsOfEndpoint } from '../request.ts';
import type { Case, Refusal } from './refusal.ts';

/** Spring Security answers a missing login with 403 unless it is given an entry point. */
function springEntryPoint({ index, search }: Codebase): { status: number; spans: Span[] }[] {
  const setters = search.passagesWith(termsOf('entry point')).map(({ definition }) => definition);
  return [...new Set(setters)].flatMap((setter) => {
    const calls = setter.file.details().calls.filter(({ path }) => /authenticationEntryPoint$/.test(path));
    const inside = [setter, ...setter.children].flatMap(withLambdas);
    return inside
      .flatMap((one) => answersIn(one, index))
      .filter(
        ({ site, owner }) =>
          termsAround(owner).includes('commenc') || calls.some((call) => call.from <= site.from && site.to <= call.to),
      )
      .map(({ status, span }) => ({ status, spans: [span] }));
  });
}

function statusesOf(type: 'anonymous' | 'role', { framework }: Endpoint, codebase: Codebase): Refusal['statuses'] {
  if (/^spring/.test(framework)) {
    if (type === 'anonymous') return springEntryPoint(codebase);
    const mapped = answerToError(/^(?:AccessDenied|AuthorizationDenied)Exception$/, codebase.index);
    if (mapped) return [{ status: mapped.status, spans: mapped.via }];
    // A handler for every exception also swallows the denial.
    const isUnhandled = mapped === undefined && answerToError(/^(?:Runtime)?Exception$/, codebase.index) === undefined;
    return isUnhandled ? [{ status: 403, spans: [] }] : [];
  }
  return /^(?:aspnet|nestjs)/.test(framework) ? [{ status: type === 'role' ? 403 : 401, spans: [] }] : [];
}

export function refusalsByAccess(endpoint: Endpoint, codebase: Codebase): Refusal[] {
  const { needsLogin, roles, spans } = accessOf(endpoint, codebase.index);
  const [owner = endpoint.owner] = endpoint.handlers;
  const refusal = (type: 'anonymous' | 'role', names: string[]): Refusal => ({
    owner,
    site: { from: owner.fact.from, to: owner.fact.from, owner: owner.position },
    cases: [{ type, terms: [], names, isTested: true } satisfies Case],
    statuses: statusesOf(type, endpoint, codebase),
    messages: [],
    exceptions: [],
    codes: [],
    moves: [],
    terms: termsOfEndpoint(endpoint),
    evidence: spans,
    isExit: true,
  });
  return [
    ...(needsLogin ? [refusal('anonymous', [])] : []),
    ...(roles
      ? [
          refusal(
            'role',
            roles.map((role) => role.toLowerCase()),
          ),
        ]
      : []),
  ];
}
