/** Finds the tests of a criterion that cite nothing, by their titles and by what they assert. */
import { addTo, memoized, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { createSynonyms } from '../synonyms.ts';
import { type Agreement, agreementOf } from './agreement.ts';
import { expectingsOf } from './expected.ts';
import { flawOf } from './flaws.ts';
import { tellingTerms } from './terms.ts';

/** How much of a title the criterion must account for, and how much of the criterion the test must. */
const LEAST_SHARES: Record<Agreement, { ofTitle: number; ofCriterion: number }> = {
  value: { ofTitle: 0.5, ofCriterion: 0.3 },
  answer: { ofTitle: 0.6, ofCriterion: 0.35 },
  outcome: { ofTitle: 0.7, ofCriterion: 0.55 },
};
const LEAST_OF_TITLE = 0.5;
const SYNONYM_WEIGHT = 0.7;
const MOST_EXAMINED = 25;
const MOST_LINKED = 3;

export interface Inferred {
  test: TestCase;
  agreement: Agreement;
  ofTitle: number;
  ofCriterion: number;
}

/** `intents` holds what a plan says that each test is for. */
export function createInference(
  suite: TestIndex,
  intents: ReadonlyMap<TestCase, string>,
): (criterion: Criterion) => Inferred[] {
  const { tests } = suite;
  const synonyms = createSynonyms();
  const alikeTo = memoized((term: string) =>
    synonyms.alternativesOf([term]).flatMap((run) => (run.length === 1 ? run : [])),
  );
  const titles = tests.map(({ fact }) => unique(tellingTerms(fact.title)));
  const titled = new Map<string, number[]>();
  for (const [at, terms] of titles.entries()) for (const term of terms) addTo(titled, term, at);
  // A word that no title holds may be one that the tests have no use for, so it weighs no more than a rare one.
  const weightOf = memoized((term: string) =>
    Math.log(1 + (tests.length + 20) / ((titled.get(term)?.length ?? 0) + 3)),
  );
  const total = (terms: readonly string[]): number => terms.reduce((sum, term) => sum + weightOf(term), 0);
  const weights = titles.map(total);

  const placeOf = memoized(({ fact, file }: TestCase) =>
    tellingTerms(`${fact.suites.join(' ')} ${posix.basename(file.path)}`),
  );
  const allTermsOf = memoized((test: TestCase) => {
    const used = suite.subjectsOf(test).map(({ fact }) => fact.name);
    const said = [
      test.fact.title,
      ...(test.fact.tags ?? []),
      intents.get(test),
      expectingsOf(suite).of(test).wording,
      ...used,
    ];
    return new Set([...placeOf(test), ...tellingTerms(said.join(' '))]);
  });

  return (criterion) => {
    const terms = unique(tellingTerms(criterion.text));
    const around = tellingTerms(`${criterion.parent?.title ?? ''} ${criterion.headings.at(-1) ?? ''}`);
    const worth = new Map<string, number>();
    for (const term of [...around, ...terms.flatMap(alikeTo)]) worth.set(term, SYNONYM_WEIGHT);
    for (const term of terms) worth.set(term, 1);
    const matched = new Map<number, number>();
    for (const [term, share] of worth)
      for (const at of titled.get(term) ?? []) matched.set(at, (matched.get(at) ?? 0) + share * weightOf(term));

    return [...matched]
      .filter(([at, weight]) => weight >= LEAST_OF_TITLE * (weights[at] as number))
      .map(([at, weight]) => {
        const test = tests[at] as TestCase;
        const placed = total(placeOf(test).filter((term) => worth.has(term) && !titles[at]?.includes(term)));
        return { test, ofTitle: weight / (weights[at] as number), rank: weight + placed / 2 };
      })
      .sort((a, b) => b.rank - a.rank)
      .slice(0, MOST_EXAMINED)
      .flatMap(({ test, ofTitle }): Inferred[] => {
        const held = allTermsOf(test);
        const shareOf = (term: string): number =>
          held.has(term) ? 1 : alikeTo(term).some((one) => held.has(one)) ? SYNONYM_WEIGHT : 0;
        const ofCriterion = terms.reduce((sum, term) => sum + shareOf(term) * weightOf(term), 0) / total(terms);
        if (ofCriterion < LEAST_SHARES.value.ofCriterion || terms.filter((term) => held.has(term)).length < 2)
          return [];
        const agreement = agreementOf(test, criterion, suite);
        const least = agreement && LEAST_SHARES[agreement];
        const isEnough = least && ofTitle >= least.ofTitle && ofCriterion >= least.ofCriterion;
        return agreement && isEnough && !flawOf(test, criterion, suite)
          ? [{ test, agreement, ofTitle, ofCriterion }]
          : [];
      })
      .sort((a, b) => b.ofTitle + b.ofCriterion - a.ofTitle - a.ofCriterion)
      .slice(0, MOST_LINKED);
  };
}
