/** A verdict's reason, in one sentence. */

import { unique } from '../base/collections.ts';
import { capitalised } from '../base/text.ts';
import type { Check } from './judgement.ts';

/** What is said before a bare value. */
const NOUNS = new Map(
  Object.entries({
    status: 'status',
    order: 'a sort by',
    choice: 'the value',
    text: 'the text',
    options: 'the values',
    exception: 'the error',
  }),
);

function listOfFacts(checks: Check[]): string {
  const facts = unique(
    checks.map(({ kind, found }) =>
      `${found?.startsWith('at ') ? 'a limit of' : (NOUNS.get(kind) ?? '')} ${found}`.trim(),
    ),
  );
  return facts.length > 1 ? `${facts.slice(0, -1).join(', ')} and ${facts.at(-1)}` : (facts[0] ?? '');
}

/** A quoted message that ends a sentence brings its own stop. */
export function withFullStop(text: string): string {
  return /[.!?…]["”]?$/.test(text) ? text : `${text}.`;
}

export function whyMet(grounds: Check[]): string {
  return withFullStop(`The code has ${listOfFacts(grounds)}`);
}

export function whyUnmet({ expected, found }: Check): string {
  return withFullStop(`Expected ${expected}, found ${found}`);
}

/** A doubt about a fact that was found says more than that none was. */
export function whyUndetermined(checks: Check[], isNegated: boolean): string {
  const open = checks.filter(({ outcome }) => outcome === 'open');
  const claims = open.filter(({ kind }) => kind !== 'logic');
  const claim = claims.find(({ evidence }) => evidence.length > 0) ?? claims[0];
  if (claim?.note) return `${capitalised(claim.note)} (expected: ${claim.expected}).`;
  const agreeing = checks.filter(({ outcome }) => outcome === 'confirmed');
  if (agreeing.length > 0) return `The code has ${listOfFacts(agreeing)}, but the rest needs the logic read.`;
  return `It states ${isNegated ? 'what must not happen' : 'no value to compare'}, so the logic must be read.`;
}
