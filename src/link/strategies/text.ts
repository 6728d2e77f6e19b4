import { unique } from '../../base/collections.ts';
import { termsOf } from '../../base/words.ts';
import { claimsOf } from '../../spec/claims/index.ts';
import { type SearchStrategy, sharedAmong } from './strategy.ts';

const TEXT_BONUS = 0.3;

/** The labels and messages that the criterion quotes, in strings, markup and translations: not in names or logs. */
export const TEXT: SearchStrategy = {
  name: 'text',
  prepare:
    ({ search }) =>
    ({ criterion }) => {
      const quoted = unique(claimsOf(criterion).flatMap((claim) => (claim.kind === 'text' ? claim.text : [])));
      const texts = quoted.filter((text) => termsOf(text).length > 0);
      return {
        lookedFor: texts.map((text) => `"${text}"`),
        hits: texts.flatMap((text) => sharedAmong(search.passagesShowing(termsOf(text)), TEXT_BONUS)),
      };
    },
};
