/** Checks a criterion clause by clause. */
import { unique } from '../base/collections.ts';
import { splitWords, stem, termsOf } from '../base/words.ts';
import type { Claim, Clause } from '../spec/claims/claim.ts';
import { isTestedFor } from './checks/condition.ts';
import { checkClaim } from './checks/index.ts';
import { type Finding, leftOpen } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import type { Check } from './judgement.ts';
import { termsAround } from './places.ts';
import type { Refusal } from './refusals/refusal.ts';
import { holds, termSet, withoutFiller } from './vocabulary.ts';

const BEFORE_THE_MODAL = /^.{0,60}?(?=\b(?:shall|must|should)\b)/i;
const IN_THE_COURSE_OF =
  /\b(?:during|at|on|upon) (?:\w+ )?(?:registration|sign-?up|log-?in|sign-?in|creation|checkout)\b/i;
/** Checks account for these whatever they find, so their synonyms ("fails", "alert") are not accounted for. */
const SAID_OF_ANYTHING = termSet(
  'error message display show view page screen toast banner update change create save store accept',
);
/** A caller with a login is the ordinary one, and asks for nothing more. */
const SIGNED_IN = termSet('authenticated authorized');
/** So is a request whose input is valid, whatever that input is. */
const VALID_INPUT =
  /\bwith (?:an? )?valid (?:(?!\b(?:but|no|not|an?|with\w*|that|which|for|from|in\w*|missing|empty|wrong)\b)[\w`, ]){1,60}$/i;
const LISTS_TESTS = /^\W*(?:[\d.]+ )?(?:(?:unit|integration) tests|testing requirements)\W*$/i;
const CALLERS_HEEDED = 4;
const ROLES = ['trigger', 'outcome', 'title'] as const;
const WIDENS = /\b(?:or(?! with no| an? missing)|regardless|even|whether|any other|other than|except|all)\b|\//i;

export type Examined = Check & Finding & { role: Clause['role']; claim?: Claim };

/** These lead to the place at which the other claims are checked. */
function setsTheCase(claim: Claim, { role }: Clause): boolean {
  return claim.kind === 'condition' || claim.kind === 'quantity' || (claim.kind === 'choice' && role !== 'outcome');
}

interface Stated {
  claim: Claim;
  clause: Clause;
}

function examineClaims(inquiry: Inquiry): Map<Claim, Examined> {
  const stated = inquiry.clauses.flatMap((clause) => clause.claims.map((claim) => ({ claim, clause })));
  const turnOf = ({ claim, clause }: Stated): number =>
    setsTheCase(claim, clause) ? 0 : claim.kind === 'text' || claim.kind === 'exception' ? 1 : 2;
  const results = new Map<Claim, Examined>();
  const cases: (Stated & { refusals: Refusal[] })[] = [];
  for (const { claim, clause } of stated.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    // A clause that names its own case is about that one; a title only stands in for a trigger that was not understood.
    const nearestFirst = [
      (other: Clause) => other === clause,
      ...ROLES.map((role) => (other: Clause) => other.role === role),
    ];
    const sources = nearestFirst.map((isSource) => cases.filter((one) => isSource(one.clause)));
    const canAnswer = ({ refusals }: (typeof cases)[number]): boolean =>
      claim.kind === 'status' && refusals.some(({ statuses }) => statuses.length > 0);
    const found = sources.find((some) => some.some(canAnswer)) ?? sources.find((some) => some.length > 0) ?? [];
    const refusals = unique(found.flatMap((one) => one.refusals));
    const finding = checkClaim(claim, { ...inquiry, clause, refusals });
    results.set(claim, { kind: claim.kind, clause: clause.text, role: clause.role, claim, ...finding });
    if (finding.refusals?.length) cases.push({ claim, clause, refusals: finding.refusals });
  }
  for (const { claim, clause } of stated) {
    const result = results.get(claim);
    if (claim.kind !== 'condition' || clause.role !== 'trigger' || result?.outcome !== 'open') continue;
    const under = [...results.values()].find((other) => other.outcome === 'confirmed' && isTestedFor(claim, other));
    if (under)
      results.set(claim, {
        ...result,
        outcome: 'confirmed',
        found: 'a test for the case',
        note: undefined,
        evidence: under.evidence,
        terms: claim.subject,
      });
  }
  return results;
}

/** If a request is refused in a case, it is refused in any narrower one, so the rest of the set-up does not matter. */
function onlyNarrows({ role, text }: Clause, all: Examined[], { request }: Inquiry): boolean {
  const isRefused = all.some(
    ({ outcome, refusals, kind }) => outcome === 'confirmed' && kind !== 'text' && refusals?.length,
  );
  return (
    role === 'trigger' &&
    isRefused &&
    request() !== undefined &&
    !WIDENS.test(text.replace(/`[^`]*`|\b[A-Z]+ or [A-Z]+\b/g, ''))
  );
}

/** The criterion's own words for some stems. */
function wordsFor(terms: string[], text: string): string {
  return unique(splitWords(text).filter((word) => terms.includes(stem(word)))).join(', ') || terms.join(', ');
}

/** What a clause asks beyond its claims. A trigger may be accounted for by any confirmed fact; an outcome only by its own. */
function remainderOf(clause: Clause, own: Examined[], all: Examined[], inquiry: Inquiry): Examined[] {
  const { vocabulary, request } = inquiry;
  const { role, text, rest } = clause;
  const facts = (role === 'trigger' ? all : own).filter(({ outcome }) => outcome === 'confirmed');
  const accounted = facts.flatMap(({ terms = [] }) => terms);
  // Who acts, and in the course of what, may be said by the code that leads to a fact. What is asked of it may not.
  const places = facts.flatMap(({ owner }) => (owner ? [owner] : []));
  const setting =
    role === 'trigger' || own.some(({ kind }) => kind === 'refusal')
      ? rest
      : termsOf(`${BEFORE_THE_MODAL.exec(text)?.[0] ?? ''} ${IN_THE_COURSE_OF.exec(text)?.[0] ?? ''}`);
  const callers = places.flatMap((owner) => [
    ...inquiry.index.chainTo(owner).slice(-CALLERS_HEEDED),
    ...(inquiry.request()?.endpoints.flatMap(({ handlers }) => handlers) ?? []),
  ]);
  const saidValid = termsOf(VALID_INPUT.exec(text)?.[0] ?? '');
  const isAccountedFor = (term: string): boolean =>
    holds(accounted, term) ||
    (term === 'address' && /\be-?mail address/i.test(text) && holds(accounted, 'email')) ||
    (role === 'trigger' && saidValid.includes(term) && request() !== undefined) ||
    (role === 'trigger' && SIGNED_IN.has(term) && !/\bnot\b/i.test(text)) ||
    vocabulary.covers(
      [...accounted.filter((one) => !SAID_OF_ANYTHING.has(one)), ...places.flatMap(termsAround)],
      term,
    ) ||
    (setting.includes(term) && holds(callers.flatMap(termsAround), term));
  const left = withoutFiller(rest).filter((term) => !isAccountedFor(term));
  const isBare = role === 'outcome' && own.length === 0;
  if (
    role === 'title' ||
    onlyNarrows(clause, all, inquiry) ||
    (left.length === 0 && !isBare) ||
    own.some(({ outcome }) => outcome !== 'confirmed')
  )
    return [];
  const note =
    own.length > 0 || (role === 'trigger' && facts.length > 0)
      ? `no fact accounts for: ${wordsFor(left, text)}`
      : 'it states no value, so the logic must be read';
  return [{ kind: 'logic', role, clause: text, expected: text, outcome: 'open', evidence: [], note }];
}

/** A line such as "GET /orders" under "Integration tests" asks for a test, which the product's code cannot be. */
function asksForATest({ criterion, clauses }: Inquiry): boolean {
  const isUnderTests = criterion.headings.slice(-2).some((heading) => LISTS_TESTS.test(heading));
  return isUnderTests && criterion.kind !== 'test-case' && clauses.every(({ role }) => role === 'outcome');
}

export function examine(inquiry: Inquiry): Examined[] {
  const { text } = inquiry.criterion;
  if (asksForATest(inquiry))
    return [
      { kind: 'logic', role: 'outcome', clause: text, ...leftOpen(text, 'it asks for a test, and not for code') },
    ];
  const results = examineClaims(inquiry);
  const all = [...results.values()];
  return inquiry.clauses.flatMap((clause) => {
    const own = clause.claims.flatMap((claim) => results.get(claim) ?? []);
    // A title sums up the steps, so only what it adds to them counts.
    const kept =
      clause.role === 'title'
        ? own.filter(({ kind, outcome }) => kind === 'condition' && outcome === 'confirmed')
        : own;
    return [...kept, ...remainderOf(clause, own, all, inquiry)];
  });
}
