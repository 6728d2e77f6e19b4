import { unique } from '../../base/collections.ts';
import { matchedBy, type SearchStrategy } from './strategy.ts';

/** Other words for what the criterion names, where its own word is absent or weak. */
export const SYNONYMS: SearchStrategy = {
  name: 'synonyms',
  prepare:
    ({ search, synonyms }) =>
    (inquiry) => {
      const phrases = unique([...inquiry.query.values()].flatMap(({ alternatives }) => alternatives));
      return {
        lookedFor: phrases.map((phrase) => synonyms.wordingOf(phrase.split(' '))),
        hits: matchedBy('synonyms', inquiry, search),
        count: inquiry.words.synonyms.ids.length,
      };
    },
};
