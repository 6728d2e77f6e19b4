/** Finds the tests of criteria that nothing cites, by their titles and by what they assert. */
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
  value: { ofTitle: 0.65, ofCriterion: 0.33 },
  answer: { ofTitle: 0.75, ofCriterion: 0.35 },
  outcome: { ofTitle: 0.75, ofCriterion: 0.55 },
};
/** A word counts for less if it is only a synonym or in a heading, or only in the test's code. */
const [SYNONYM_WORTH, CODE_WORTH] = [0.7, 0.6];
/** A test that fits another criterion of the same spec this much better is that one's. */
const CLEAR_LEAD = 0.3;
const MOST_EXAMINED = 25;
const MOST_LINKED = 3;

/** These say where in a program a test aims, and not at what. */
const LAYERS = new Set(
  tellingTerms(`controller repository repo model view page screen component hook route router form util helper
  get post put patch us fr ac tsx jsx cs contract workflow flow crud validation validator usecase impl smoke`),
);

export interface Inferred {
  test: TestCase;
  agreement: Agreement;
  ofTitle: number;
  ofCriterion: number;
}

function sum(terms: readonly string[], weigh: (term: string) => number): number {
  return terms.reduce((total, term) => total + weigh(term), 0);
}

/** How well a word tells one of some texts from the others. */
function rarityAmong(texts: readonly (readonly string[])[]): (term: string) => number {
  const counts = new Map<string, number>();
  for (const terms of texts) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return (term) => Math.log(1 + (texts.length + 20) / ((counts.get(term) ?? 0) + 3));
}

function createMatcher(
  criteria: readonly Criterion[],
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
  const inTitles = rarityAmong(titles);
  const weights = titles.map((terms) => sum(terms, inTitles));
  const termsOf = memoized(({ text }: Criterion) => unique(tellingTerms(text)));
  const inSpec = memoized((file: string) =>
    rarityAmong(criteria.filter(({ source }) => source.file === file).map(termsOf)),
  );

  const placeOf = memoized(({ fact, file }: TestCase) =>
    unique(tellingTerms(`${fact.suites.join(' ')} ${posix.basename(file.path)}`)),
  );
  const worthIn = memoized((test: TestCase) => {
    const code = [expectingsOf(suite).of(test).wording, ...suite.subjectsOf(test).map(({ fact }) => fact.name)];
    const said = [test.fact.title, ...(test.fact.tags ?? []), intents.get(test)];
    const worth = new Map(tellingTerms(code.join(' ')).map((term) => [term, CODE_WORTH]));
    for (const term of [...placeOf(test), ...tellingTerms(said.join(' '))]) worth.set(term, 1);
    return worth;
  });

  function candidatesFor(worth: ReadonlyMap<string, number>): { test: TestCase; ofTitle: number }[] {
    const matched = new Map<number, number>();
    for (const [term, share] of worth) {
      const weight = share * inTitles(term);
      for (const at of titled.get(term) ?? []) matched.set(at, (matched.get(at) ?? 0) + weight);
    }
    const found: { test: TestCase; ofTitle: number; rank: number }[] = [];
    for (const [at, weight] of matched) {
      const [test, ofTitle] = [tests[at] as TestCase, weight / (weights[at] as number)];
      if (ofTitle < LEAST_SHARES.value.ofTitle) continue;
      found.push({
        test,
        ofTitle,
        rank: weight + sum(placeOf(test), (term) => (worth.has(term) ? inTitles(term) / 2 : 0)),
      });
    }
    return found.sort((a, b) => b.rank - a.rank).slice(0, MOST_EXAMINED);
  }

  return (criterion) => {
    const { parent, headings, source } = criterion;
    const terms = termsOf(criterion);
    const around = tellingTerms(`${parent?.title ?? ''} ${headings.at(-1) ?? ''}`);
    const worth = new Map([...around, ...terms.flatMap(alikeTo)].map((term) => [term, SYNONYM_WORTH]));
    for (const term of terms) worth.set(term, 1);
    const setting = new Set(tellingTerms(`${headings.join(' ')} ${source.file} ${parent?.text ?? ''}`));
    const weightOf = (term: string): number => inTitles(term) * inSpec(source.file)(term);

    return candidatesFor(worth).flatMap(({ test, ofTitle }): Inferred[] => {
      const held = worthIn(test);
      const shareOf = (term: string): number =>
        held.get(term) ?? SYNONYM_WORTH * Math.max(0, ...alikeTo(term).map((one) => held.get(one) ?? 0));
      const ofCriterion = sum(terms, (term) => shareOf(term) * weightOf(term)) / sum(terms, weightOf);
      if (ofCriterion < LEAST_SHARES.value.ofCriterion || terms.filter((term) => held.has(term)).length < 2) return [];
      // A suite about transfers is not about payments, however alike its titles are.
      const strangers = placeOf(test).filter((term) => !LAYERS.has(term) && !worth.has(term) && !setting.has(term));
      const subject = placeOf(test).filter((term) => !LAYERS.has(term));
      if (strangers.length > 0 && strangers.length * 2 >= subject.length + Number(ofCriterion > 0.9)) return [];
      const agreement = agreementOf(test, criterion, suite);
      const least = agreement && LEAST_SHARES[agreement];
      const isEnough = least && ofTitle >= least.ofTitle && ofCriterion >= least.ofCriterion;
      return agreement && isEnough && !flawOf(test, criterion, suite)
        ? [{ test, agreement, ofTitle, ofCriterion }]
        : [];
    });
  };
}

const fitOf = ({ ofTitle, ofCriterion }: Inferred): number => ofTitle + ofCriterion;

/** The likeliest tests of each criterion, best first. `intents` holds what a plan says that each test is for. */
export function inferTests(
  criteria: readonly Criterion[],
  suite: TestIndex,
  intents: ReadonlyMap<TestCase, string>,
): Map<Criterion, Inferred[]> {
  const match = createMatcher(criteria, suite, intents);
  const matches = new Map(criteria.map((criterion) => [criterion, match(criterion)]));
  const bestIn = memoized((_spec: string) => new Map<TestCase, number>());
  for (const [{ source }, all] of matches)
    for (const one of all)
      bestIn(source.file).set(one.test, Math.max(bestIn(source.file).get(one.test) ?? 0, fitOf(one)));
  for (const [criterion, all] of matches) {
    const kept = all.filter((one) => fitOf(one) + CLEAR_LEAD > (bestIn(criterion.source.file).get(one.test) ?? 0));
    matches.set(criterion, kept.sort((a, b) => fitOf(b) - fitOf(a)).slice(0, MOST_LINKED));
  }
  return matches;
}
