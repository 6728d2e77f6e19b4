import { memoized } from '../../base/collections.ts';
import { synonymsIn } from '../query.ts';
import { BY_SYNONYM } from '../word-scores.ts';
import { matchedBy, type SearchStrategy } from './strategy.ts';

/** Other words for what the criterion names, where its own word is absent or weak. */
export const SYNONYMS: SearchStrategy = {
  name: 'synonyms',
  prepare({ search, synonyms }) {
    const wordingOf = memoized((phrase: string) => synonyms.wordingOf(phrase.split(' ')));
    return (inquiry) => ({
      lookedFor: [...synonymsIn(inquiry.query)].map(wordingOf),
      ...matchedBy(BY_SYNONYM, inquiry, search),
    });
  },
};
