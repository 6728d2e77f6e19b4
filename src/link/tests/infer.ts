/** Finds the tests of criteria that nothing cites, by their titles and by what they assert. */
import { memoized } from '../../base/collections.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { type Agreement, agreementOf } from './agreement.ts';
import { flawOf } from './flaws.ts';
import { createTitleMatcher, fitOf, type TitleMatch } from './title-match.ts';

const LEAST_SHARES: Record<Agreement | 'lead', Omit<TitleMatch, 'test'>> = {
  value: { ofTitle: 0.65, ofCriterion: 0.33 },
  answer: { ofTitle: 0.75, ofCriterion: 0.35 },
  outcome: { ofTitle: 0.75, ofCriterion: 0.55 },
  lead: { ofTitle: 0.4, ofCriterion: 0.2 },
};
/** A test that fits another criterion of the same spec this much better is that one's. */
const CLEAR_LEAD = 0.3;
const MOST_LINKED = 3;

function agrees({ test, ofTitle, ofCriterion }: TitleMatch, criterion: Criterion, suite: TestIndex): boolean {
  const agreement = ofCriterion >= LEAST_SHARES.value.ofCriterion && agreementOf(test, criterion, suite);
  if (!agreement) return false;
  const least = LEAST_SHARES[agreement];
  return ofTitle >= least.ofTitle && ofCriterion >= least.ofCriterion && !flawOf(test, criterion, suite);
}

const bestOf = (matches: TitleMatch[]): TitleMatch[] =>
  matches.sort((a, b) => fitOf(b) - fitOf(a)).slice(0, MOST_LINKED);

/** Where to look for a criterion's test when none could be linked, best first. */
export function createLeadFinder(
  criteria: readonly Criterion[],
  suite: TestIndex,
): (criterion: Criterion) => TestCase[] {
  const { ofTitle, ofCriterion } = LEAST_SHARES.lead;
  const match = createTitleMatcher(criteria, suite, ofTitle);
  return (criterion) =>
    bestOf(match(criterion).filter((one) => one.ofCriterion >= ofCriterion && !flawOf(one.test, criterion, suite))).map(
      ({ test }) => test,
    );
}

/** The likeliest tests of each criterion, best first. `intents` holds what a plan says that each test is for. */
export function inferTests(
  criteria: readonly Criterion[],
  suite: TestIndex,
  intents: ReadonlyMap<TestCase, string>,
): Map<Criterion, TitleMatch[]> {
  const match = createTitleMatcher(criteria, suite, LEAST_SHARES.value.ofTitle, intents);
  const matches = new Map(
    criteria.map((criterion) => [criterion, match(criterion).filter((one) => agrees(one, criterion, suite))]),
  );
  const bestIn = memoized((_spec: string) => new Map<TestCase, number>());
  for (const [{ source }, all] of matches)
    for (const one of all)
      bestIn(source.file).set(one.test, Math.max(bestIn(source.file).get(one.test) ?? 0, fitOf(one)));
  for (const [criterion, all] of matches) {
    const kept = all.filter((one) => fitOf(one) + CLEAR_LEAD > (bestIn(criterion.source.file).get(one.test) ?? 0));
    matches.set(criterion, bestOf(kept));
  }
  return matches;
}
