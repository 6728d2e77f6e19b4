/** A test file that is named after a feature file automates the scenarios that its tests name. */

import { addTo, lazy, memoized } from '../../base/collections.ts';
import { posix } from '../../base/paths.ts';
import { squeezed } from '../../base/text.ts';
import { isFeatureFile } from '../../code/tree/feature-files.ts';
import type { Feature, Scenario } from '../../spec/gherkin/feature.ts';

export interface NamedTests {
  of(feature: Feature): Promise<Map<Scenario, { file: string; line: number }>>;
}

const TEST_FILE =
  /^(?:test_(.+)|(.+?)(?:\.feature)?(?:[._-](?:e2e|integration|int|unit|acceptance))?(?:[._-](?:tests?|spec|cy|e2e|steps)|Tests?|Spec|IT))\.(?:[cm]?[jt]s|[jt]sx|py|go|java|kt|cs|rb|php|swift|dart)$/;

/** What a feature file and the test files that are named after it have in common. Undefined for other files. */
export function subjectOfFile(file: string): string | undefined {
  const name = posix.basename(file);
  const [, prefixed, suffixed] = /^(.+)\.feature(?:\.md)?$/.exec(name) ?? TEST_FILE.exec(name) ?? [];
  const subject = prefixed ?? suffixed;
  return subject && squeezed(subject);
}

function sharedFolders(a: string, b: string): number {
  const [first, second] = [a.split('/'), b.split('/')];
  const at = first.findIndex((part, position) => part !== second[position]);
  return at < 0 ? first.length : at;
}

/** `files` are all of the project's. Those in `definitionFiles` automate steps, and are judged by that. */
export function namedTests(root: string, files: readonly string[], definitionFiles: ReadonlySet<string>): NamedTests {
  const bySubject = lazy(() => {
    const groups = new Map<string | undefined, string[]>();
    for (const file of files) addTo(groups, subjectOfFile(file), file);
    return groups;
  });

  /** Where features share a name, as in a monorepo, a test file belongs to the nearest. */
  function testFilesOf(feature: string): string[] {
    const namesakes = bySubject().get(subjectOfFile(feature) ?? '') ?? [];
    const rivals = namesakes.filter(isFeatureFile);
    return namesakes.filter(
      (file) =>
        !rivals.includes(file) &&
        !definitionFiles.has(file) &&
        rivals.every((rival) => sharedFolders(rival, file) <= sharedFolders(feature, file)),
    );
  }

  async function of({ file, name, scenarios }: Feature): ReturnType<NamedTests['of']> {
    const found = new Map<Scenario, { file: string; line: number }>();
    for (const testFile of testFilesOf(file)) {
      const [{ testTitlesIn }, { createLikeness }] = await Promise.all([
        import('./test-titles.ts'),
        import('./likeness.ts'),
      ]);
      const likeness = createLikeness();
      for (const { title, suites, line } of await testTitlesIn(root, testFile)) {
        const context = [name, ...suites].join(' ');
        const scores = scenarios.map((one) =>
          Math.max(likeness(one.name, title, context), ...suites.map((suite) => likeness(one.name, suite, name))),
        );
        // A test stands for one scenario: the one that it is most like.
        const best = scores.reduce((most, score) => Math.max(most, score), 0);
        const scenario = scenarios.find((one, at) => best > 0 && scores[at] === best && !found.has(one));
        const isTie = scenarios.some((one, at) => scores[at] === best && one.name !== scenario?.name && best < 1);
        if (scenario && !isTie) found.set(scenario, { file: testFile, line });
      }
    }
    return found;
  }

  return { of: memoized(of) };
}
