import { memoized } from '../../../base/collections.ts';
import { posix } from '../../../base/paths.ts';
import type { TestResult } from '../../test-run.ts';
import type { ProjectFiles } from '../paths/project-files.ts';

type Place = Pick<TestResult, 'file' | 'line'>;

/** Go's reports name no files, so a test is looked up in its package. */
function placesIn(importPath: string, project: ProjectFiles): Map<string, Place | null> {
  const places = new Map<string, Place | null>();
  const files = project.inFolder(project.goFolder(importPath) ?? '').filter((file) => file.endsWith('_test.go'));
  for (const file of files) {
    for (const [at, text] of project.text(file).split('\n').entries()) {
      const name = /^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/.exec(text)?.[1];
      const place = { file: posix.join(project.spellings[0] ?? '', file), line: at + 1 };
      // Build tags can give one name to two files, and the report does not say which was built.
      if (name) places.set(name, places.has(name) ? null : place);
    }
  }
  return places;
}

/** The first of a test's lines that its source does not show to come from `t.Log`. */
function errorAmong(
  lines: string,
  folder: string | undefined,
  linesOf: (file: string) => string[],
): string | undefined {
  const all = lines.split('\n');
  const isLog = (line: string): boolean => {
    const [, name, number] = /^([\w.-]+\.go):(\d+): /.exec(line) ?? [];
    return !!name && !!folder && /\.Logf?\(/.test(linesOf(posix.join(folder, name))[Number(number) - 1] ?? '');
  };
  return (all.find((line) => !isLog(line)) ?? all.at(-1)) || undefined;
}

/**
 * Takes tests named as Go names them, with their package as the group and the lines that may be their error.
 * A test with subtests is their suite: it counts as a test only if it failed and none of them did.
 */
export function goTests(tests: readonly TestResult[], project: ProjectFiles): TestResult[] {
  const hasFailedChild = new Map<string, boolean>();
  for (const { group, name, outcome } of tests) {
    for (let slash = name.indexOf('/'); slash > 0; slash = name.indexOf('/', slash + 1)) {
      const parent = `${group} ${name.slice(0, slash)}`;
      hasFailedChild.set(parent, hasFailedChild.get(parent) || outcome === 'failed');
    }
  }
  const places = memoized((importPath: string) => placesIn(importPath, project));
  const linesOf = memoized((file: string) => project.text(file).split('\n'));
  return tests
    .filter(({ group, name, outcome }) => {
      const hasFailed = hasFailedChild.get(`${group} ${name}`);
      return hasFailed === undefined || (outcome === 'failed' && !hasFailed);
    })
    .map((test) => {
      const titles = test.name.split('/');
      const error = test.error && errorAmong(test.error, project.goFolder(test.group ?? ''), linesOf);
      return {
        ...test,
        name: titles.join(' > '),
        error: error || undefined,
        ...places(test.group ?? '').get(titles[0] ?? ''),
      };
    });
}
