/** Finds the tests that speak of what a criterion does. Words alone link nothing. */
import { addTo, memoized, unique } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { createSynonyms } from '../synonyms.ts';
import { expectingsOf } from './expected.ts';
import { tellingTerms } from './terms.ts';

/** A word counts for less if it is only a synonym or in a heading, or only in the test's code. */
const [SYNONYM_WORTH, CODE_WORTH] = [0.7, 0.6];
const [SHORTEST_HEADING, MOST_OF_HEADING, HEADING_WORTH] = [2, 0.75, 0.6];
const MOST_EXAMINED = 25;

/** These say where in a program a test aims, and not at what. */
const LAYERS = new Set(
  tellingTerms(`controller repository repo model view page screen component hook route router form util helper
  get post put patch us fr ac tsx jsx cs contract workflow flow crud validation validator usecase impl smoke`),
);

/** How much of the title the criterion accounts for, and how much of the criterion the test does. */
export interface TitleMatch {
  test: TestCase;
  ofTitle: number;
  ofCriterion: number;
}

export const fitOf = ({ ofTitle, ofCriterion }: TitleMatch): number => ofTitle + ofCriterion;

function sum(terms: readonly string[], weigh: (term: string) => number): number {
  return terms.reduce((total, term) => total + weigh(term), 0);
}

/** How well a word tells one of some texts from the others. */
function rarityAmong(texts: readonly (readonly string[])[]): (term: string) => number {
  const counts = new Map<string, number>();
  for (const terms of texts) for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return (term) => Math.log(1 + (texts.length + 20) / ((counts.get(term) ?? 0) + 3));
}

/** For a criterion, the tests of whose title it accounts for `leastOfTitle` or more. */
export function createTitleMatcher(
  criteria: readonly Criterion[],
  suite: TestIndex,
  leastOfTitle: number,
  intents: ReadonlyMap<TestCase, string> = new Map(),
): (criterion: Criterion) => TitleMatch[] {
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
      if (ofTitle < leastOfTitle) continue;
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
    const heading = unique(tellingTerms(criterion.parts.find(({ role }) => role === 'title')?.text ?? ''));
    const around = tellingTerms(`${parent?.title ?? ''} ${headings.at(-1) ?? ''}`);
    const worth = new Map([...around, ...terms.flatMap(alikeTo)].map((term) => [term, SYNONYM_WORTH]));
    for (const term of terms) worth.set(term, 1);
    const setting = new Set(tellingTerms(`${headings.join(' ')} ${source.file} ${parent?.text ?? ''}`));
    const weightOf = (term: string): number => inTitles(term) * inSpec(source.file)(term);

    return candidatesFor(worth).flatMap(({ test, ofTitle }): TitleMatch[] => {
      // A suite about transfers is not about payments, however alike its titles are. This spares reading most tests.
      const subject = placeOf(test).filter((term) => !LAYERS.has(term));
      const strangers = subject.filter((term) => !worth.has(term) && !setting.has(term)).length;
      if (strangers * 2 > subject.length) return [];
      const held = worthIn(test);
      const shareOf = (term: string): number =>
        held.get(term) ?? SYNONYM_WORTH * Math.max(0, ...alikeTo(term).map((one) => held.get(one) ?? 0));
      const shareIn = (some: string[]): number =>
        sum(some, (term) => shareOf(term) * weightOf(term)) / sum(some, weightOf);
      // A scenario's title says in a few words what its steps spell out.
      const ofHeading = heading.length >= SHORTEST_HEADING ? shareIn(heading) : 0;
      const ofCriterion = Math.max(shareIn(terms), ofHeading >= MOST_OF_HEADING ? ofHeading * HEADING_WORTH : 0);
      if (terms.filter((term) => held.has(term)).length < 2) return [];
      if (strangers > 0 && strangers * 2 === subject.length && !(ofCriterion > 0.9)) return [];
      return [{ test, ofTitle, ofCriterion }];
    });
  };
}
