/** JUnit XML has no standard. Each writer has its own idea of what `name` and `classname` hold. */
import type { TestResult } from '../../../test-run.ts';
import { lineFrom } from '../../input/values.ts';
import type { ProjectFiles } from '../../paths/project-files.ts';
import type { Case, Document } from './cases.ts';

export type Identity = Pick<TestResult, 'name' | 'group' | 'file' | 'line'>;

export interface Dialect {
  id: string;
  writes(test: Case, document: Document): boolean;
  /** For a `<testcase>` that stands for a file or package which could not be run, the name of that. */
  standsFor?(test: Case): string | undefined;
  identify(test: Case, project: ProjectFiles): Identity;
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const CLASS_EXTENSIONS = ['java', 'kt', 'scala', 'groovy', 'cs'];

function suitesOf({ suite }: Case): string[] {
  const names: string[] = [];
  for (let each = suite; each; each = each.parent) if (each.name) names.unshift(each.name);
  return names;
}

/** The longest start of a dotted name that is a file, and the names that follow it. */
function splitDotted(
  name: string,
  extensions: readonly string[],
  project: ProjectFiles,
): [string | undefined, string[]] {
  const parts = name.split(/[.$+]/);
  for (let length = parts.length; length > 0; length--) {
    const stem = parts.slice(0, length).join('/');
    const file = extensions.map((each) => `${stem}.${each}`).find((path) => project.endingWith(path).length > 0);
    if (file) return [file, parts.slice(length)];
  }
  return [undefined, parts.filter((part) => /^[A-Z]/.test(part))];
}

const pytest: Dialect = {
  id: 'pytest',
  writes: (test, document) =>
    test.suite?.name === 'pytest' || document.name === 'pytest tests' || !!test.file?.endsWith('.py'),
  standsFor: (test) =>
    test.message === 'collection failure' || test.message === 'internal error' ? test.name : undefined,
  identify(test, project) {
    const [file, classes] = splitDotted(test.className || test.name, ['py'], project);
    // Its lines count from 0.
    const line = lineFrom(Number(test.line) + 1);
    return { name: [...classes, test.name].join(' > '), group: test.className, file: test.file ?? file, line };
  },
};

const go: Dialect = {
  id: 'go',
  writes: ({ name, className, suite, file }) =>
    !file &&
    (/^\[\w+ failed\]$/.test(name) ||
      (className === '' && name === 'TestMain') ||
      (/^(?:Test|Example|Fuzz|Benchmark)\S*$|^Failure$/.test(name) &&
        !/\.[A-Z]\w*$|^[A-Z]\w*$/.test(className) &&
        !SCRIPT.test(className) &&
        `/${suite?.name}`.endsWith(`/${className}`))),
  standsFor: ({ name, className, suite }) =>
    /^(?:\[|Failure$|TestMain$)/.test(name) ? suite?.name || className : undefined,
  identify: (test) => ({ name: test.name, group: test.suite?.name }),
};

/** Vitest and Playwright give the file as the class, and the whole title as the name. */
const fileAsClass: Dialect = {
  id: 'file-as-class',
  writes: (test) =>
    SCRIPT.test(test.className) && (test.className === test.suite?.name || !test.className.includes(' ')),
  standsFor: (test) => (test.name === test.className && test.outcome === 'failed' ? test.name : undefined),
  identify: (test) => ({
    name: test.name.replaceAll(' › ', ' > '),
    group: test.className,
    file: test.file ?? test.className,
  }),
};

const nodeTest: Dialect = {
  id: 'node',
  writes: (test) => test.className === 'test',
  standsFor: (test) =>
    SCRIPT.test(test.name) && /[\\/]/.test(test.name) && !test.suite?.name && test.outcome === 'failed'
      ? test.name
      : undefined,
  identify: (test) => ({ name: [...suitesOf(test), test.name].join(' > '), group: test.file, file: test.file }),
};

/** By default both attributes hold the whole title, joined by spaces. */
const jestJunit: Dialect = {
  id: 'jest-junit',
  writes: (test, document) => document.name === 'jest tests' || test.name === test.className,
  standsFor: (test) =>
    test.className === 'Test suite failed to run' || /^Test execution failure/.test(test.name)
      ? (test.suite?.name ?? test.name)
      : undefined,
  identify(test) {
    const suite = test.suite?.name ?? '';
    const file = test.file ?? (SCRIPT.test(suite) ? suite : undefined);
    const name =
      suite && test.name.startsWith(`${suite} `) ? `${suite} > ${test.name.slice(suite.length + 1)}` : test.name;
    return { name, group: file, file };
  },
};

/** Surefire and Gradle, and any writer that is not known. */
const classes: Dialect = {
  id: 'classes',
  writes: () => true,
  identify(test, project) {
    const className = /^[\w.$+]+$/.test(test.className) ? test.className : (test.suite?.name ?? '');
    const [file] = splitDotted(className, CLASS_EXTENSIONS, project);
    const owners = className
      .slice(className.lastIndexOf('.') + 1)
      .split(/[$+]/)
      .filter(Boolean);
    const name = [...owners, test.name.replace(/\(\)$/, '')].filter(Boolean).join(' > ');
    return { name, group: test.className, file: test.file ?? file, line: lineFrom(test.line) };
  },
};

/** The first that fits is used. */
const DIALECTS: readonly Dialect[] = [pytest, nodeTest, fileAsClass, jestJunit, go];

export function dialectOf(test: Case, document: Document): Dialect {
  return DIALECTS.find((dialect) => dialect.writes(test, document)) ?? classes;
}
