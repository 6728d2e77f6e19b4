import { addTo } from '../../base/collections.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { PlannedTest } from '../../spec/kairos/expectations.ts';
import { createIdFinder } from './cited-ids.ts';

export interface TestLink {
  test: TestCase;
  by: 'id' | 'plan' | 'inferred';
  /** Why the test does not cover the criterion although it is meant to, worded to follow its name. */
  flaw?: string;
}

/** The tests of each criterion. Only a link without a `flaw` covers it. */
export function linkTests(
  criteria: readonly Criterion[],
  suite: TestIndex,
  _plannedTests: readonly PlannedTest[] = [],
): Map<Criterion, TestLink[]> {
  const links = new Map<Criterion, TestLink[]>();
  const finder = createIdFinder(criteria);
  for (const test of suite.tests)
    for (const [only, other] of finder.citedIn([test.name, ...(test.fact.tags ?? [])].join(' | '))) {
      if (!only || other) continue;
      const isSkipped = test.fact.state === 'skipped' || test.fact.state === 'todo';
      const flaw = isSkipped ? 'is skipped' : suite.assertionsOf(test).length === 0 ? 'asserts nothing' : undefined;
      addTo(links, only.criterion, { test, by: 'id', flaw });
    }
  return links;
}
