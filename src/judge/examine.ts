/** Checks a criterion clause by clause. */
import { unique } from '../base/collections.ts';
import { splitWords, stem } from '../base/words.ts';
import type { Claim, Clause } from '../spec/claims/claim.ts';
import { checkClaim } from './checks/index.ts';
import type { Finding } from './finding.ts';
import type { Inquiry } from './inquiry.ts';
import type { Check } from './judgement.ts';
import { withoutFiller } from './vocabulary.ts';

export type Examined = Check & Finding & { role: Clause['role'] };

/** These lead to the place at which the other claims are checked. */
function setsTheCase(claim: Claim, { role }: Clause): boolean {
  return claim.kind === 'condition' || claim.kind === 'quantity' || (claim.kind === 'choice' && role !== 'outcome');
}

function examineClaims(inquiry: Inquiry): Map<Claim, Examined> {
  const stated = inquiry.clauses.flatMap((clause) => clause.claims.map((claim) => ({ claim, clause })));
  const results = new Map<Claim, Examined>();
  const examine = ({ claim, clause }: (typeof stated)[number], refusals: Finding['refusals'] = []): Examined => {
    const result = {
      kind: claim.kind,
      clause: clause.text,
      role: clause.role,
      ...checkClaim(claim, { ...inquiry, clause, refusals }),
    };
    results.set(claim, result);
    return result;
  };
  const cases = stated
    .filter(({ claim, clause }) => setsTheCase(claim, clause))
    .map((one) => ({ ...one, refusals: examine(one).refusals ?? [] }));
  for (const one of stated.filter(({ claim }) => !results.has(claim))) {
    // A clause that names its own case is about that one; a title only stands in for a trigger that was not understood.
    const sources = [
      cases.filter(({ clause }) => clause === one.clause),
      ...(['trigger', 'outcome', 'title'] as const).map((role) => cases.filter(({ clause }) => clause.role === role)),
    ];
    examine(
      one,
      sources.map((some) => unique(some.flatMap(({ refusals }) => refusals))).find((refusals) => refusals.length > 0),
    );
  }
  return results;
}

/** The criterion's own words for some stems. */
function wordsFor(terms: string[], text: string): string {
  return unique(splitWords(text).filter((word) => terms.includes(stem(word)))).join(', ') || terms.join(', ');
}

/** What a clause asks beyond its claims. A trigger may be accounted for by any confirmed fact; an outcome only by its own. */
function remainderOf(clause: Clause, own: Examined[], all: Examined[], { vocabulary }: Inquiry): Examined[] {
  const { role, text, rest } = clause;
  const facts = (role === 'trigger' ? all : own).filter(({ outcome }) => outcome === 'confirmed');
  const accounted = facts.flatMap(({ terms = [] }) => terms);
  const left = withoutFiller(rest).filter((term) => !vocabulary.covers(accounted, term));
  const isBare = role === 'outcome' && own.length === 0;
  if (role === 'title' || (left.length === 0 && !isBare) || own.some(({ outcome }) => outcome !== 'confirmed'))
    return [];
  const note =
    own.length > 0 || (role === 'trigger' && facts.length > 0)
      ? `no fact accounts for: ${wordsFor(left, text)}`
      : 'it states no value, so the logic must be read';
  return [{ kind: 'logic', role, clause: text, expected: text, outcome: 'open', evidence: [], note }];
}

export function examine(inquiry: Inquiry): Examined[] {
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
