import { addTo } from '../../base/collections.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { PlannedTest } from '../../spec/kairos/expectations.ts';
import { citationsIn } from './citations.ts';
import { createIdFinder } from './cited-ids.ts';
import { flawOf } from './flaws.ts';
import { inferTests } from './infer.ts';
import { testsPlannedAs } from './planned.ts';

export interface TestLink {
  test: TestCase;
  by: 'id' | 'plan' | 'inferred' | 'review';
  /** Why the test does not cover the criterion although it is meant to, worded to follow its name. */
  flaw?: string;
  /** The flaw is that the ID which it cites may be another criterion's. */
  isAmbiguous?: boolean;
}

/** A title that tests in several files have names none of them. */
function testsOfPlan(
  planned: readonly PlannedTest[],
  suite: TestIndex,
  ownFiles?: readonly string[],
): [PlannedTest, TestCase][] {
  return planned.flatMap((row): [PlannedTest, TestCase][] => {
    const named = testsPlannedAs(row, suite, ownFiles);
    return named.every(({ file }) => file === named[0]?.file) ? named.map((test) => [row, test]) : [];
  });
}

/** The tests of each criterion. Only a link without a `flaw` covers it. With `ownFiles`, no other file cites an ID. */
export function linkTests(
  criteria: readonly Criterion[],
  suite: TestIndex,
  plannedTests: readonly PlannedTest[] = [],
  ownFiles?: readonly string[],
): Map<Criterion, TestLink[]> {
  const links = new Map<Criterion, TestLink[]>();
  function link(criterion: Criterion, test: TestCase, by: TestLink['by']): void {
    if (links.get(criterion)?.some((one) => one.test === test)) return;
    const flaw = flawOf(test, criterion, suite);
    addTo(links, criterion, { test, by, ...(flaw && { flaw }) });
  }

  const finder = createIdFinder(criteria);
  const { cited, ambiguous } = citationsIn(suite, finder);
  for (const [criterion, tests] of cited)
    for (const test of tests) if (ownFiles?.includes(test.file.path) !== false) link(criterion, test, 'id');
  const planned = testsOfPlan(plannedTests, suite, ownFiles);
  for (const [{ name, type, intent }, test] of planned)
    for (const [only, other] of finder.citedIn([name, type, intent].join(' | ')))
      if (only && !other) link(only.criterion, test, 'plan');

  const isCovered = (criterion: Criterion): boolean => links.get(criterion)?.some(({ flaw }) => !flaw) ?? false;
  if (criteria.every(isCovered)) return links;
  const intents = new Map(planned.map(([{ intent = '' }, test]) => [test, intent]));
  for (const [criterion, inferred] of inferTests(criteria, suite, intents))
    if (!isCovered(criterion)) for (const { test } of inferred) link(criterion, test, 'inferred');
  for (const [criterion, test] of ambiguous) {
    if (links.has(criterion) || !criterion.qualifiedId || ownFiles?.includes(test.file.path) === false) continue;
    const flaw = `cites ${criterion.id}, which is ambiguous; write ${criterion.qualifiedId} if it means this one`;
    links.set(criterion, [{ test, by: 'id', flaw, isAmbiguous: true }]);
  }
  return links;
}
