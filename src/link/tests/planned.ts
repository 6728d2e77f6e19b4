/** The tests that stand for a row of a plan, which may write as a sentence what the code writes as a function's name. */
import { addTo, perObject } from '../../base/collections.ts';
import type { TestCase, TestIndex } from '../../code/testing/test-index.ts';
import type { PlannedTest } from '../../spec/kairos/expectations.ts';

/** Alike for `refuses a 6th loan`, `test_refuses_a_6th_loan` and `AC-2: Refuses a 6th loan`. */
function keyOf(name: string): string {
  const bare = name
    .replace(/(?<![a-z])AC[-_ ]?\d+/gi, '')
    .replace(/^[\W_]*(?:(?:[Tt]est|it)(?![a-z])[\W_]*)?(?:[Ss]hould(?![a-z]))?/, '');
  return bare.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

const byKeyIn = perObject(({ tests }: TestIndex): Map<string, TestCase[]> => {
  const byKey = new Map<string, TestCase[]>();
  for (const test of tests) {
    const { title, suites, tags = [] } = test.fact;
    const names = [title, test.name, `${suites.at(-1) ?? ''} ${title}`, ...tags];
    for (const key of new Set(names.map(keyOf))) if (key) addTo(byKey, key, test);
  }
  return byKey;
});

/** Those in the feature's own files come first: an older test may have the same title. */
export function testsPlannedAs({ name }: PlannedTest, suite: TestIndex, ownFiles: readonly string[] = []): TestCase[] {
  const named = byKeyIn(suite).get(keyOf(name)) ?? [];
  const own = named.filter(({ file }) => ownFiles.includes(file.path));
  return own.length > 0 ? own : named;
}
