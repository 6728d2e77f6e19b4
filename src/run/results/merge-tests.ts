/** A test that several reports list counts once: they may be two formats of one run, or the jobs of a matrix. */
import { addTo } from '../../base/collections.ts';
import type { TestResult } from '../test-run.ts';

export interface Listing {
  format: string | undefined;
  tests: readonly TestResult[];
}

interface Entry {
  test: TestResult;
  format: string | undefined;
}

/** Fewer equal titles than this can be chance, as when two packages each have one test named "renders". */
const LEAST_FOR_SAME_RUN = 3;
const SEVERITY = { skipped: 0, passed: 1, failed: 2 };

/** Formats join the titles of suites in different ways. */
function titleOf({ name }: TestResult): string {
  return name.replaceAll(' > ', ' ').replace(/\s+/g, ' ');
}

function combined({ test: known, format }: Entry, test: TestResult, itsFormat: string | undefined): TestResult {
  if (!known.isMisfiled !== !test.isMisfiled) {
    const [first, last] = known.isMisfiled ? [known, test] : [test, known];
    if (first.outcome === 'failed' && last.outcome === 'passed') return { ...last, isFlaky: true, error: first.error };
  }
  // The earlier format tells more outcomes apart, so the later can only add a failure.
  const canOverrule = format === itsFormat || test.outcome === 'failed';
  const worse = canOverrule && SEVERITY[test.outcome] > SEVERITY[known.outcome] ? test : known;
  const isFlaky = worse.outcome === 'passed' && (known.isFlaky || test.isFlaky);
  return { ...worse, file: known.file ?? test.file, line: known.line ?? test.line, ...(isFlaky && { isFlaky }) };
}

/** Takes the listings with the more telling formats first. Tests of one listing are never merged with each other. */
export function mergeTests(listings: readonly Listing[]): TestResult[] {
  const entries: Entry[] = [];
  const byPlace = new Map<string, Entry[]>();
  const byTitle = new Map<string, Entry[]>();
  for (const { format, tests } of listings) {
    const inFile = pair(tests, byPlace, (test) => test.file && `${test.file}\0${titleOf(test)}`);
    const byName = pair(tests, byTitle, titleOf).map((entry, at) => {
      const test = tests[at];
      const isElsewhere =
        (entry?.test.file && test?.file) || (entry?.format === format && entry?.test.group !== test?.group);
      return isElsewhere ? undefined : entry;
    });
    // A title alone is evidence only where the whole report repeats what is known.
    const isRepeat =
      tests.every((_, at) => inFile[at] ?? byName[at]) &&
      (tests.length >= LEAST_FOR_SAME_RUN || byName.every((entry) => entry?.format !== format));
    for (const [at, test] of tests.entries()) {
      const known = inFile[at] ?? (isRepeat ? byName[at] : undefined);
      if (known) {
        known.test = combined(known, test, format);
        continue;
      }
      const entry = { test, format };
      entries.push(entry);
      addTo(byTitle, titleOf(test), entry);
      if (test.file) addTo(byPlace, `${test.file}\0${titleOf(test)}`, entry);
    }
  }
  return entries.map(({ test }) => test);
}

/** For the nth test with a key, the nth entry with it: the rows of a table may share a title. */
function pair(
  tests: readonly TestResult[],
  entries: ReadonlyMap<string, Entry[]>,
  keyOf: (test: TestResult) => string | undefined,
): (Entry | undefined)[] {
  const taken = new Map<string, number>();
  return tests.map((test) => {
    const key = keyOf(test);
    if (key === undefined) return undefined;
    const count = taken.get(key) ?? 0;
    taken.set(key, count + 1);
    return entries.get(key)?.[count];
  });
}
