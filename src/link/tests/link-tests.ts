import { addTo, lazy } from '../../base/collections.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { PlannedTest } from '../../spec/kairos/expectations.ts';
import { citationsIn } from './citations.ts';
import { createIdFinder, keyOfId } from './cited-ids.ts';
import { flawOf } from './flaws.ts';
import { createInference } from './infer.ts';

export interface TestLink {
  test: TestCase;
  by: 'id' | 'plan' | 'inferred';
  /** Why the test does not cover the criterion although it is meant to, worded to follow its name. */
  flaw?: string;
}

/** A plan may write as a sentence what the code writes as a function's name. */
function keyOfTitle(title: string): string {
  return keyOfId(title).replace(/^(?:TEST |IT )?(?:SHOULD )?/, '');
}

/** A title that tests in several files have names none of them. */
function testsOfPlan(planned: readonly PlannedTest[], { tests }: TestIndex): [PlannedTest, TestCase][] {
  const byTitle = new Map<string, TestCase[]>();
  for (const test of planned.length > 0 ? tests : []) {
    const { title, suites } = test.fact;
    const spellings = [title, `${suites.at(-1) ?? ''} ${title}`, test.name].map(keyOfTitle);
    for (const key of new Set(spellings)) if (key) addTo(byTitle, key, test);
  }
  return planned.flatMap((row): [PlannedTest, TestCase][] => {
    const named = byTitle.get(keyOfTitle(row.name)) ?? [];
    return named.every(({ file }) => file === named[0]?.file) ? named.map((test) => [row, test]) : [];
  });
}

/** The tests of each criterion. Only a link without a `flaw` covers it. */
export function linkTests(
  criteria: readonly Criterion[],
  suite: TestIndex,
  plannedTests: readonly PlannedTest[] = [],
): Map<Criterion, TestLink[]> {
  const links = new Map<Criterion, TestLink[]>();
  function link(criterion: Criterion, test: TestCase, by: TestLink['by']): void {
    if (links.get(criterion)?.some((one) => one.test === test)) return;
    const flaw = flawOf(test, criterion, suite);
    addTo(links, criterion, { test, by, ...(flaw && { flaw }) });
  }

  const finder = createIdFinder(criteria);
  for (const [criterion, tests] of citationsIn(suite, finder)) for (const test of tests) link(criterion, test, 'id');
  const planned = testsOfPlan(plannedTests, suite);
  for (const [{ name, type, intent }, test] of planned)
    for (const [only, other] of finder.citedIn([name, type, intent].join(' | ')))
      if (only && !other) link(only.criterion, test, 'plan');

  const infer = lazy(() => createInference(suite, new Map(planned.map(([{ intent = '' }, test]) => [test, intent]))));
  for (const criterion of criteria)
    if (!links.get(criterion)?.some(({ flaw }) => !flaw))
      for (const { test } of infer()(criterion)) link(criterion, test, 'inferred');
  return links;
}
