import { unique } from '../../base/collections.ts';
import { citedIds } from '../../code/search/citations.ts';
import { writtenWords } from '../query.ts';
import { BY_WORD } from '../word-scores.ts';
import { matchedBy, type SearchStrategy, sharedAmong } from './strategy.ts';

const DECLARATION_BONUS = 0.1;
const CITATION_BONUS = 0.15;
/** A word with an underscore or an inner capital, or any one word in a code span. */
const IDENTIFIER = /\b[A-Za-z][A-Za-z\d]*_\w+|\b[A-Za-z][a-z\d]+[A-Z]\w*|(?<=`)[A-Za-z]\w+(?=`|\(\)`)/g;
/** The end of an ID that was derived from a position, which code cites as `Req 1.5`. */
const POSITION = /(?<![\w.-])\d+\.\d+$/;

/** The criterion's words in code, comments and paths; the identifiers that it spells out; its ID in comments. */
export const NAMES: SearchStrategy = {
  name: 'names',
  prepare:
    ({ index, search, graph }) =>
    (inquiry) => {
      const { criterion, query } = inquiry;
      const identifiers = unique(criterion.text.match(IDENTIFIER) ?? []);
      const declarations = identifiers.flatMap((name) => {
        const definitions = [...index.named(name), ...index.keyed(name)];
        return sharedAmong(unique(definitions.flatMap(graph.passagesOf)), DECLARATION_BONUS);
      });
      const ids = [...citedIds(criterion.id), ...(POSITION.exec(criterion.id) ?? [])];
      const citations = ids.flatMap((id) => sharedAmong(search.passagesCiting(id), CITATION_BONUS));
      const { hits, count } = matchedBy(BY_WORD, inquiry, search);
      return {
        lookedFor: unique([
          ...identifiers,
          ...writtenWords(criterion, query),
          ...(ids.length > 0 ? [criterion.id] : []),
        ]),
        hits: [...hits, ...declarations, ...citations],
        count,
      };
    },
};
