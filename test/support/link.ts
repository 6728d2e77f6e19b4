import { createSearch } from '../../src/code/search/search.ts';
import { createLocator } from '../../src/link/locate.ts';
import { createSynonyms } from '../../src/link/synonyms.ts';
import { indexOf } from './code.ts';

export function criterionOf(text, fields = {}) {
  const source = { file: 'spec.md', from: 1, to: 1 };
  const parts = [{ role: 'statement', text }];
  return { id: 'first', key: text, text, source, kind: 'requirement', parts, headings: [], ...fields };
}

/** Locates one criterion, given whole or as its text, among `others`. */
export async function locate(sources, wanted, { others = [], groups = [] } = {}) {
  const index = await indexOf(sources);
  const criterion = typeof wanted === 'string' ? criterionOf(wanted) : wanted;
  const criteria = [...others.map((text) => criterionOf(text)), criterion];
  const locator = createLocator(index, createSearch(index), { synonyms: createSynonyms(groups), criteria });
  const { leads, searches } = locator.locate(criterion);
  return {
    leads,
    searches,
    files: [...new Set(leads.map(({ file }) => file))],
    attempt: (name) => searches.find(({ strategy }) => strategy === name),
    foundBy: (name) =>
      [...new Set(leads.filter((lead) => lead.strategies.includes(name)).map(({ file }) => file))].sort(),
  };
}
