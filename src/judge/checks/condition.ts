import { termsOf } from '../../base/words.ts';
import { accessOf } from '../../code/endpoints/access.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { ConditionClaim } from '../../spec/claims/claim.ts';
import { agreed, type Checker, type Checking, type Finding, leftOpen } from '../finding.ts';
import { bestOf, termsAround } from '../places.ts';
import { isOfAnotherFlow } from '../refusals/flows.ts';
import { mostRelevant, refusalsNear } from '../refusals/nearby.ts';
import type { Case, Refusal } from '../refusals/refusal.ts';
import { termsOfRefusal } from '../refusals/refusals.ts';
import { termsOfEndpoint } from '../request.ts';
import { UNSURE } from '../unsure.ts';
import { doubtAboutBrowser } from '../validation.ts';
import { holds, termSet, withoutFiller } from '../vocabulary.ts';

/** Words for the thing that is looked up, whatever it is. */
const ANY_THING = termSet('id identifier record row resource entity item key required format');
const CREDENTIALS = termSet('token jwt header signature key session credentials authenticated authorization user');
const GUARDS_A_REQUEST = /(?:guard|interceptor|jwt|strategy)[^/]*$|auth[^/]*middleware|\/middlewares?\/[^/]*auth/i;
const ACCOUNT_STATES = termSet('pending suspended inactive disabled deactivated banned blocked rejected');
const CASE_WORDS = [
  ...termSet(
    'twice same exist match reference against header token jwt role authenticated key format required validate',
  ),
  ...ANY_THING,
];

function isFor(claim: ConditionClaim, { type, names, isNegated = false }: Case): boolean {
  if (claim.type === 'state') {
    const isStatus = !isNegated || claim.names.every((name) => ACCOUNT_STATES.has(name));
    return (
      type === 'state' &&
      isStatus &&
      claim.names.length > 0 &&
      claim.names.some((name) => holds(names, name)) !== isNegated
    );
  }
  if (claim.type !== 'role' || type !== 'role') return claim.type === type;
  const isListed = claim.names.some((name) => names.includes(name));
  return claim.isNegated ? isListed || claim.names.length === 0 : names.length > 0 && !isListed;
}

/** The checks of a token also speak of things that are missing, invalid or not found. */
function isAboutSigningIn({ type, subject }: ConditionClaim, { owner }: Refusal): boolean {
  const isOfInput = type === 'blank' || type === 'malformed' || type === 'unknown';
  const isOfRecord = subject.every((term) => ANY_THING.has(term));
  return (
    isOfInput &&
    (isOfRecord || !subject.some((term) => CREDENTIALS.has(term))) &&
    GUARDS_A_REQUEST.test(owner.file.path)
  );
}

function refusalsFor(claim: ConditionClaim, checking: Checking): Refusal[] {
  const subject = withoutFiller(claim.type === 'not-owner' ? claim.names : claim.subject).filter(
    (term) => !ANY_THING.has(term),
  );
  const ofType = refusalsNear(checking).filter(
    (refusal) =>
      refusal.cases.some((one) => isFor(claim, one)) &&
      !isAboutSigningIn(claim, refusal) &&
      !isOfAnotherFlow(claim, refusal.owner, checking),
  );
  // What a check tests outweighs what its message says.
  const sharedWith = ({ cases, terms }: Refusal): number => {
    const tested = cases.filter(
      (one) => one.isTested && isFor(claim, one) && claim.type !== 'state' && claim.type !== 'wrong',
    );
    const said = tested.length > 0 ? tested.flatMap((one) => one.terms) : terms;
    return subject.filter(
      (term) => holds(said, term) || (holds(terms, term) && subject.some((other) => holds(said, other))),
    ).length;
  };
  const needsSubject = claim.type === 'blank' || claim.type === 'malformed' || claim.type === 'duplicate';
  const named = bestOf(
    ofType.filter((one) => sharedWith(one) > 0),
    sharedWith,
  );
  if (named.length > 0) return checking.request() ? named : mostRelevant(named, checking);
  // "Prevent duplicate registration" names the act, and the trigger the field.
  const isAct =
    subject.every((term) => ofType.some(({ owner }) => holds(termsAround(owner), term))) ||
    (claim.type === 'duplicate' && checking.refusals.length > 0);
  const isOfAnother = ({ owner }: Refusal): boolean =>
    subject.some((term) => owner.fact.locals?.some(([name]) => termsOf(name).includes(term)));
  if ((needsSubject && !isAct) || (claim.type === 'unknown' && ofType.some(isOfAnother))) return [];
  // With neither a request nor a subject, only the place can tell one "not found" from another.
  const isPlaced = (one: Refusal): boolean =>
    checking.request() !== undefined ||
    checking.closenessOf(one.owner) >= 0.5 ||
    !/unknown|duplicate|blank|malformed/.test(claim.type);
  return mostRelevant(ofType.filter(isPlaced), checking);
}

function expectsRefusal({ clauses }: Checking): boolean {
  return clauses
    .flatMap(({ claims }) => claims)
    .some(
      (claim) =>
        claim.kind === 'refusal' ||
        claim.kind === 'exception' ||
        claim.kind === 'navigation' ||
        (claim.kind === 'name' && claim.of === 'error code') ||
        (claim.kind === 'status' && claim.codes.every((code) => code >= 400)) ||
        (claim.kind === 'text' && claim.element === 'message'),
    );
}

/** "When the cart is empty" is settled by an outcome that stands under a test of just that. */
export function isTestedFor(claim: ConditionClaim, { cases = [] }: Finding): boolean {
  const subject = withoutFiller(claim.subject).filter((term, at) => at === 0 || term !== 'list');
  return (
    subject.length > 0 &&
    cases.some((one) => one.isTested && isFor(claim, one) && subject.every((term) => holds(one.terms, term)))
  );
}

function admitsRole(claim: ConditionClaim, { request, index }: Checking): Finding {
  const endpoints = request()?.endpoints ?? [];
  const accesses = endpoints.map((endpoint) => accessOf(endpoint, index));
  const isAdmitted =
    accesses.length > 0 &&
    accesses.every(({ roles }) => claim.names.every((name) => roles?.some((role) => role.toLowerCase() === name)));
  if (!isAdmitted) return leftOpen(claim.wording, 'no rule is seen to let this role through');
  const found = `open to ${accesses[0]?.roles?.join(', ')}`;
  return {
    outcome: 'confirmed',
    expected: claim.wording,
    found,
    evidence: accesses.flatMap(({ spans }) => spans),
    terms: CASE_WORDS,
  };
}

function doubtAboutCase(
  claim: ConditionClaim,
  best: Refusal,
  tested: Refusal[],
  all: Refusal[],
  checking: Checking,
): string | undefined {
  const { request, vocabulary } = checking;
  // A unique column stops a duplicate, but the check that is meant to refuse it may not.
  const isOnlyStored =
    !claim.isRule &&
    tested.every(({ guard, hasOwnMessage }) => !guard && hasOwnMessage === false) &&
    all.length > tested.length;
  if (!tested.includes(best) || isOnlyStored) return UNSURE.testOfCase;
  const hasSubject = withoutFiller(claim.subject).some((term) => !ANY_THING.has(term));
  const isOnePlace = tested.every(({ owner }) => namedOwner(owner) === namedOwner(best.owner));
  const isSpokenOf = vocabulary.overlap(termsOfRefusal(best).filter((term) => !CASE_WORDS.includes(term))) >= 1;
  if (!request() && !(isSpokenOf && (hasSubject || isOnePlace))) return UNSURE.checkOfAnotherRequest;
  return best.doubt ?? (claim.isRule ? doubtAboutBrowser(tested, checking) : undefined);
}

/** "An invalid ID" that is answered with 404 is one that nothing has. */
function asMeant(claim: ConditionClaim, { clauses }: Checking): ConditionClaim {
  const isOfId = claim.type === 'malformed' && claim.subject.every((term) => ANY_THING.has(term));
  const expects404 = clauses.some(({ claims }) =>
    claims.some((one) => one.kind === 'status' && one.codes.includes(404)),
  );
  return isOfId && expects404 ? { ...claim, type: 'unknown' } : claim;
}

export const checkCondition: Checker<'condition'> = (stated, checking) => {
  const claim = asMeant(stated, checking);
  const expected = claim.isRule ? claim.wording : `a check for "${claim.wording}"`;
  if (!claim.isRule && !expectsRefusal(checking)) {
    return claim.type === 'role' && !claim.isNegated
      ? admitsRole(claim, checking)
      : leftOpen(expected, 'what happens in this case needs the logic read');
  }
  const candidates = refusalsFor(claim, checking);
  // Of two checks for one case in one function, the later is never met.
  const comesAfter = (later: Refusal) => (one: Refusal) =>
    one.owner === later.owner &&
    one.guard &&
    one.isExit &&
    one.site.to < later.site.from &&
    one.cases.some((some) => some.isTested && isFor(claim, some));
  const refusals =
    claim.subject.length > 0 ? candidates.filter((later) => !candidates.some(comesAfter(later))) : candidates;
  const tested = refusals.filter(({ cases }) => cases.some((one) => one.isTested && isFor(claim, one)));
  const best = tested.find(({ doubt }) => !doubt) ?? tested[0] ?? refusals[0];
  if (!best) return leftOpen(expected, 'no check for this case was recognised');
  const doubt = doubtAboutCase(claim, best, tested, refusals, checking);
  const terms = [
    ...refusals.flatMap(termsOfRefusal),
    ...(checking.request()?.endpoints.flatMap(termsOfEndpoint) ?? []),
    ...CASE_WORDS,
  ];
  const evidence = [best, ...refusals].slice(0, 4).flatMap((one) => one.evidence);
  return agreed(
    {
      expected,
      found: 'a check for the case',
      evidence,
      owner: best.owner,
      terms,
      refusals:
        tested.length > 0 ? tested : refusals.filter(({ statuses }) => statuses.every(({ status }) => status < 500)),
    },
    doubt,
  );
};
