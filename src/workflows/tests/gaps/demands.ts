/** What the documents ask to be protected: the criteria of this slice, and the Risks rows. */
import { perObject } from '../../../base/collections.ts';
import type { Span } from '../../../base/span.ts';
import { termsOf } from '../../../base/words.ts';
import { tellingTerms } from '../../../link/tests/terms.ts';
import type { Claim } from '../../../spec/claims/claim.ts';
import { claimsOf } from '../../../spec/claims/index.ts';
import type { Examination } from '../rule.ts';

export interface Demand {
  /** As a message names it: a criterion's ID, or the words of a risk. */
  label: string;
  text: string;
  terms: ReadonlySet<string>;
  /** With those of its story and its document's name. */
  setting: ReadonlySet<string>;
  claims: readonly Claim[];
  /** Absent for a risk. */
  criterion?: { id: string; source: Span };
}

const LONGEST_LABEL = 60;

export const demandsOf = perObject(({ criteria, expectations }: Examination): Demand[] => {
  const { manual, later, risks } = expectations;
  const stated = criteria
    .filter(({ id, qualifiedId = id }) => ![id, qualifiedId].some((one) => manual.has(one) || later.has(one)))
    .map((criterion): Demand => {
      const { id, qualifiedId = id, text, source } = criterion;
      const terms = new Set(tellingTerms(text));
      const setting = new Set(tellingTerms(`${text} ${criterion.parent?.title ?? ''} ${source.file}`));
      return { label: qualifiedId, text, terms, setting, claims: claimsOf(criterion), criterion: { id, source } };
    });
  const feared = risks.map(
    (text): Demand => ({
      label: `the risk "${text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL).trimEnd()}…` : text}"`,
      text,
      terms: new Set(tellingTerms(text)),
      setting: new Set(),
      claims: claimsOf({ text, parts: [{ role: 'statement', text }] }),
    }),
  );
  return [...stated, ...feared];
});

/** Whether a demand gives this number for something that the code calls by these words. */
export function statesNumber({ claims, terms, text }: Demand, value: number, wording: string): boolean {
  const isStated =
    claims.some((claim) => claim.kind === 'quantity' && (claim.value === value || claim.amount === value)) ||
    (value > 2 && text.split(/[^\d.]+|\.(?!\d)/).includes(String(value)));
  return isStated && termsOf(wording).some((term) => terms.has(term) && !/^(?:max|min|length|limit)$/.test(term));
}
