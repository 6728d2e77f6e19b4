import { measuredBy } from '../../gaps/measured.ts';
import { labelOf } from '../../gaps/product.ts';
import type { Finding, Rule } from '../../rule.ts';
import { stretchesOf } from '../../uncovered.ts';

export const uncoveredBehaviour: Rule = {
  id: 'uncovered-behaviour',
  category: 'coverage',
  find: (examination) =>
    stretchesOf(examination).flatMap(({ file, from, to, owner, demand }): Finding[] => {
      if (!demand) return [];
      const lines = from === to ? `line ${from}` : `lines ${from}-${to}`;
      return [
        {
          severity: measuredBy(examination).isWhole ? 'medium' : 'low',
          file,
          line: from,
          description: `No measured test ran ${lines} of ${labelOf(owner)}, whose behaviour ${demand.label} names.`,
          fix: `Add a test that takes ${labelOf(owner)} through ${lines} and asserts what ${demand.label} describes.`,
        },
      ];
    }),
};
