import { termsOf } from '../../base/words.ts';
import { wordingOf } from '../../code/expression.ts';
import type { TextClaim } from '../../spec/claims/claim.ts';
import type { Finding } from '../finding.ts';
import { guardsOf, termsAround } from '../places.ts';
import { casesOfGuard } from '../refusals/cases.ts';
import { termSet } from '../vocabulary.ts';
import type { Quotation } from './match.ts';
import type { Shown } from './shown.ts';

export type Quoted = TextClaim & Quotation & { expected: string };

/** Words that only say that a text is there. */
export const TEXT_WORDS = termSet(`display show see read say label labelled text message error button link heading title
  page screen view appear visible present render tap click press select choose toast banner notice proceed exact include
  contain placeholder subtitle caption tagline helper badge hint available marked throw raise`);

export function isControl({ element }: TextClaim): boolean {
  return element === 'button' || element === 'link' || element === 'heading';
}

export function termsOfShown(shown: Shown): string[] {
  const [guard] = guardsOf(shown);
  return [
    ...termsOf(
      `${shown.slot} ${guard && !guard.isNegated && !(guard.test.kind === 'operation' && guard.test.operator === '!') ? wordingOf(guard.test) : ''}`,
    ),
    ...termsAround(shown.owner),
  ];
}

export function findingOf({ expected }: Quoted, shown: Shown): Omit<Finding, 'outcome'> {
  const terms = [...termsOfShown(shown), ...TEXT_WORDS];
  return {
    expected,
    found: `"${shown.text}"`,
    evidence: shown.spans,
    owner: shown.owner,
    terms,
    cases: guardsOf(shown)
      .slice(0, 1)
      .flatMap((guard) => casesOfGuard(guard, shown.owner)),
  };
}

/** Rails and its like put the field's name before a message, as in "Title" and "must be shorter". */
export function endsIt({ text: whole }: Quoted, text: string): boolean {
  return /^\p{Ll}\S* /u.test(text) && whole.replace(/\.$/, '').endsWith(` ${text.replace(/\.$/, '')}`);
}
