import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import type { Definition } from '../../code/code-index.ts';
import { namedOwner } from '../../code/resolve/definitions.ts';
import type { Inquiry } from '../inquiry.ts';
import { holds, isFiller } from '../vocabulary.ts';

const LEADS_SEARCHED = 12;
const ASKS_FOR_LOGGING =
  /\b(?:log(?:s|ged|ging)?(?![ -]?(?:in|out))|audit\w*|console|prints?|stub\w*|placeholder|mock\w*|no-op)\b/i;

/** A function named for what the clause asks, which does none of it and has no working namesake. */
export function stubFor(
  clauseText: string,
  { location, index, search, vocabulary, criterion }: Inquiry,
): Definition | undefined {
  if (ASKS_FOR_LOGGING.test(criterion.text)) return undefined;
  const asked = termsOf(clauseText);
  const near = location.leads
    .slice(0, LEADS_SEARCHED)
    .flatMap((lead) => search.passagesIn(lead).map(({ definition }) => namedOwner(definition)));
  return unique([...near, ...near.flatMap((one) => index.certainUses(one))]).find((candidate) => {
    const { name, stub } = candidate.fact;
    if (stub !== 'not-implemented' && stub !== 'logs-only') return false;
    const [verb = '', ...nouns] = termsOf(name);
    const isNamedForIt =
      nouns.length > 0 &&
      holds(asked, verb) &&
      nouns.every((term) => vocabulary.weightOf(term) === 1) &&
      nouns.some((term) => !isFiller(term) && holds(asked, term));
    const isOnlyOne = (): boolean =>
      index.named(name).every(({ fact }) => fact.stub || fact.modifiers?.includes('abstract'));
    return isNamedForIt && isOnlyOne() && index.liveness(candidate) !== 'dead';
  });
}
