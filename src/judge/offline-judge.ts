import { memoized } from '../base/collections.ts';
import { buildIndex } from '../code/build-index.ts';
import type { CodeIndex, TreeFacts } from '../code/code-index.ts';
import { createSearch, type Search } from '../code/search/search.ts';
import { createLocator } from '../link/locate.ts';
import type { Location } from '../link/location.ts';
import { createSynonyms } from '../link/synonyms.ts';
import type { Criterion } from '../spec/criterion.ts';
import type { Examined } from './examine.ts';
import { type Inquiry, openInquiry } from './inquiry.ts';
import { judge } from './judge.ts';
import type { Judgement } from './judgement.ts';
import { isCodeInEnglish, readsAsEnglish } from './language.ts';

export interface Judged extends Location {
  criterion: Criterion;
  judgement: Judgement;
  /** The checks, with the claims that they are of. */
  examined: Examined[];
}

/** Locates and judges the criteria of one audit, from facts alone. */
export interface OfflineJudge {
  index: CodeIndex;
  search: Search;
  judge(criterion: Criterion): Judged;
  inquiryInto(judged: Judged): Inquiry;
}

type Tree = Pick<TreeFacts, 'files' | 'skipped'> & Partial<Pick<TreeFacts, 'manifests'>>;

export function isFullyRead({ files, skipped }: Tree): boolean {
  const hasCode = files.some(({ outline }) => outline.kind !== 'config' && outline.kind !== 'translation');
  return hasCode && !skipped.some(({ hidesSource }) => hidesSource);
}

/** A criterion's other words are found all over the code, so the log of an absent thing is that of a search for it alone. */
function narrowedTo(thing: string, criterion: Criterion): Criterion {
  return { ...criterion, text: thing, parts: [{ role: 'statement', text: thing }], parent: undefined, headings: [] };
}

export function createOfflineJudge(
  tree: Tree,
  criteria: readonly Criterion[],
  extraSynonyms: string[][] = [],
): OfflineJudge {
  const index = buildIndex(tree.files);
  const search = createSearch(index);
  const synonyms = createSynonyms(extraSynonyms);
  const manifests = tree.manifests?.map(({ path }) => path);
  const locator = createLocator(index, search, { synonyms, criteria, manifests });
  const isEnglishCode = isCodeInEnglish(search);
  const codebaseFor = memoized((spec: string) => {
    const stated = criteria.filter(({ source }) => source.file === spec);
    const texts = stated.map(({ text }) => text);
    const sharesLanguage = isEnglishCode && readsAsEnglish(texts.join(' '));
    const elsewhere = locator.elsewhereFor(spec);
    const ownEndpoints = index.endpoints.filter(({ owner }) => !elsewhere(owner.file.path));
    return {
      index,
      search,
      synonyms,
      extraSynonyms,
      isFullyRead: isFullyRead(tree),
      sharesLanguage,
      elsewhere,
      ownEndpoints,
      applicationOf: locator.applicationOf,
    };
  });
  return {
    index,
    search,
    judge(criterion) {
      const location = locator.locate(criterion);
      const { judgement, examined } = judge(criterion, location, codebaseFor(criterion.source.file));
      const [thing] = judgement.checks.flatMap(({ sought }) => sought ?? []);
      const { searches } = thing ? locator.locate(narrowedTo(thing, criterion)) : location;
      return { criterion, judgement, examined, leads: location.leads, searches };
    },
    inquiryInto: (judged) => openInquiry(judged.criterion, judged, codebaseFor(judged.criterion.source.file)),
  };
}
