import { termsOf } from '../../base/words.ts';
import type { Endpoint } from '../../code/code-index.ts';
import { accessOf } from '../../code/endpoints/access.ts';
import type { AccessClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, leftOpen } from '../finding.ts';
import { describeEndpoint, doubtAboutEndpoint } from '../http/endpoint.ts';
import { isDead } from '../places.ts';
import { termsOfEndpoint } from '../request.ts';

/** A caller reaches these before having a login, so "all endpoints" does not mean them. */
const OPEN_BY_NATURE = /auth|log-?in|sign-?(?:in|up)|register|token|password|health|docs|^\/$/i;

function endpointsFor({ isOfAll }: AccessClaim, { index, request, clause }: Checking): Endpoint[] {
  if (!isOfAll || request()?.isNamed) return request()?.endpoints ?? [];
  if (/\b(?:except|other than|apart from|protected|private)\b/i.test(clause.text)) return [];
  return index.endpoints.filter((one) => !OPEN_BY_NATURE.test(one.path) && !isDead(one, index));
}

export const checkAccess: Checker<'access'> = (claim, checking) => {
  const { index, isFullyRead } = checking;
  const { role } = claim;
  const expected = role ? `access for ${role} only` : 'a login to be required';
  const guarded = endpointsFor(claim, checking).map((endpoint) => ({ endpoint, ...accessOf(endpoint, index) }));
  const [first] = guarded;
  if (!first) return leftOpen(expected, 'the endpoint was not identified');
  const isTheRole = (name: string): boolean => role !== undefined && name.toLowerCase().includes(role);
  const isWider = ({ needsLogin, roles }: typeof first): boolean =>
    needsLogin === false ||
    (roles?.some(isTheRole) === true && roles.some((name) => !isTheRole(name) && !/admin|super/i.test(name)));
  if (isFullyRead && guarded.every(isWider)) {
    const where = guarded.length > 2 ? `${guarded.length} endpoints` : describeEndpoint(first.endpoint);
    const found = `${where} open to ${first.roles?.join(', ') ?? 'anyone'}`;
    return { outcome: 'contradicted', expected, found, evidence: first.spans, owner: first.endpoint.owner };
  }
  const lacking = guarded.find(({ needsLogin, roles }) => !needsLogin || (role && !roles?.every(isTheRole)));
  if (lacking) return leftOpen(expected, `no rule is seen to ask that of ${describeEndpoint(lacking.endpoint)}`);
  const finding = {
    expected,
    found: role ? `a rule for ${first.roles?.join(', ')} only` : 'a guard that asks for a login',
    evidence: guarded.slice(0, 3).flatMap(({ spans }) => spans),
    owner: first.endpoint.handlers[0] ?? first.endpoint.owner,
    terms: [...guarded.flatMap(({ endpoint }) => termsOfEndpoint(endpoint)), ...termsOf('route access')],
  };
  return agreed(finding, guarded.map(({ endpoint }) => doubtAboutEndpoint(endpoint, index)).find(Boolean));
};
