/** The tests that stand for a row of the plan. */
import { addTo, perObject } from '../../../../base/collections.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { PlannedTest } from '../../../../spec/kairos/expectations.ts';
import type { Examination } from '../../rule.ts';

/** Alike for `refuses a 6th loan`, `test_refuses_a_6th_loan` and `TestRefusesA6thLoan`. */
function keyOf(name: string): string {
  const bare = name.replace(/\bAC[-_ ]?\d+/gi, '').replace(/^\W*(?:[Tt]est|[Ss]hould|it)(?![a-z])/, '');
  return bare.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** The feature's own tests come first: an older one may have the same title. */
export const plannedIn = perObject(({ suite, tests }: Examination): ((planned: PlannedTest) => TestCase[]) => {
  const byKey = new Map<string, TestCase[]>();
  for (const test of suite.tests) {
    const { title, suites, tags = [] } = test.fact;
    const names = [title, test.name, `${suites.at(-1) ?? ''} ${title}`, ...tags];
    for (const key of new Set(names.map(keyOf))) if (key) addTo(byKey, key, test);
  }
  const own = new Set(tests);
  return ({ name }) => {
    const named = byKey.get(keyOf(name)) ?? [];
    return named.some((test) => own.has(test)) ? named.filter((test) => own.has(test)) : named;
  };
});
