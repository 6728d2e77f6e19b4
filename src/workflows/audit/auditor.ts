import { memoized } from '../../base/collections.ts';
import { spanOf } from '../../base/span.ts';
import { buildIndex } from '../../code/build-index.ts';
import type { TreeFacts } from '../../code/code-index.ts';
import { createSearch } from '../../code/search/search.ts';
import { judge } from '../../judge/judge.ts';
import { isCodeInEnglish, readsAsEnglish } from '../../judge/language.ts';
import { createLocator } from '../../link/locate.ts';
import { createSynonyms } from '../../link/synonyms.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { AuditedCriterion, ListedCriterion } from './result.ts';

export function listed({ id, qualifiedId, key, text, source, kind, parent, priority }: Criterion): ListedCriterion {
  return { id, qualifiedId, key, text, source, kind, parent, priority };
}

export function isFullyRead({ files, skipped }: Pick<TreeFacts, 'files' | 'skipped'>): boolean {
  const hasCode = files.some(({ outline }) => outline.kind !== 'config' && outline.kind !== 'translation');
  return hasCode && !skipped.some(({ hidesSource }) => hidesSource);
}

/** A criterion's other words are found all over the code, so the log of an absent thing is that of a search for it alone. */
function narrowedTo(thing: string, criterion: Criterion): Criterion {
  return { ...criterion, text: thing, parts: [{ role: 'statement', text: thing }], parent: undefined, headings: [] };
}

/** Returns the function that locates and judges any one of the criteria. */
export function createAuditor(
  tree: Pick<TreeFacts, 'files' | 'skipped'>,
  criteria: readonly Criterion[],
  extraSynonyms: string[][] = [],
): (criterion: Criterion) => AuditedCriterion {
  const index = buildIndex(tree.files);
  const search = createSearch(index);
  const synonyms = createSynonyms(extraSynonyms);
  const locator = createLocator(index, search, { synonyms, criteria });
  const isEnglishCode = isCodeInEnglish(search);
  const codebaseFor = memoized((spec: string) => {
    const stated = criteria.filter(({ source }) => source.file === spec);
    const texts = stated.map(({ text }) => text);
    const sharesLanguage = isEnglishCode && readsAsEnglish(texts.join(' '));
    return { index, search, synonyms, extraSynonyms, isFullyRead: isFullyRead(tree), sharesLanguage };
  });
  return (criterion) => {
    const location = locator.locate(criterion);
    const judgement = judge(criterion, location, codebaseFor(criterion.source.file));
    const [thing] = judgement.checks.flatMap(({ sought }) => sought ?? []);
    return {
      ...listed(criterion),
      ...judgement,
      proof: 'unknown',
      tests: [],
      leads: location.leads.map(spanOf),
      searches: (thing ? locator.locate(narrowedTo(thing, criterion)) : location).searches,
    };
  };
}
