import type { CallExpression } from '../../../../code/testing/expressions.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Site, Survey } from '../test-code/survey.ts';

/** What freezes the clock, or lets timers run with no real wait. */
export const FAKE_TIME =
  /useFakeTimers|setSystemTime|timers\.enable|jasmine\.clock|cy\.clock|clock\.(?:install|setFixedTime)|[mM]ock[dD]ate\.set|fake-timers\.install|FakeTime|fakeAsync|timekeeper\.|spyOn\((?:\w+\.)?(?:Date|performance)\b|\bDate(?:\.now)?=|freeze_time|time_machine|^:(?:freezer|frozen\w*)|(?:patch|setattr)[\w.]*\(.*\b(?:time|datetime|date|sleep)\b|synctest\.|mockStatic\((?:Instant|Local|Clock|Zoned)|^runTest\(|withVirtualTime/m;

/** The sites that are written in a test itself, and not in its helpers. */
export function sitesByTest({ writtenIn }: Survey, sites: readonly Site[]): Map<TestCase, Map<CallExpression, Site>> {
  const groups = new Map<TestCase, Map<CallExpression, Site>>();
  for (const site of sites) {
    if (!writtenIn(site.test).includes(site.call.statement.owner)) continue;
    groups.set(site.test, (groups.get(site.test) ?? new Map()).set(site.call.expression, site));
  }
  return groups;
}
