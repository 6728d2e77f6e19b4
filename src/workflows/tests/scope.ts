/** The tests and source files that some changed files touch. */
import type { Definition, IndexedFile } from '../../code/code-index.ts';
import type { TestIndex } from '../../code/testing/test-index.ts';
import type { Examination } from './rule.ts';

type Scope = Pick<Examination, 'tests' | 'sources'>;

function usersOf(files: readonly IndexedFile[], { index }: TestIndex): Set<Definition> {
  const users = new Set(index.definitions.filter(({ file }) => files.includes(file)));
  for (const definition of users) for (const user of index.usedBy(definition)) users.add(user);
  return users;
}

function within(paths: readonly string[], suite: TestIndex): IndexedFile[] {
  const named = new Set(paths);
  return suite.index.files.filter(({ path }) => named.has(path));
}

export function wholeScope(suite: TestIndex): Scope {
  return { tests: suite.tests, sources: suite.index.files.filter((file) => !suite.isTestFile(file)) };
}

/** The files themselves, and no others. */
export function scopeOfFiles(paths: readonly string[], suite: TestIndex): Scope {
  const files = new Set(within(paths, suite));
  const { tests, sources } = wholeScope(suite);
  return { tests: tests.filter(({ file }) => files.has(file)), sources: sources.filter((file) => files.has(file)) };
}

/** The changed files, and the tests that use their code, however indirectly. */
export function scopeOfChange(paths: readonly string[], suite: TestIndex): Scope {
  const files = within(paths, suite);
  const users = usersOf(files, suite);
  return {
    tests: suite.tests.filter(
      (test) => files.includes(test.file) || suite.codeOf(test).some((code) => users.has(code)),
    ),
    sources: files.filter((file) => !suite.isTestFile(file)),
  };
}
