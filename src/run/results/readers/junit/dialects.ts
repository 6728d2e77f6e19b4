/** JUnit XML has no standard. Each writer has its own idea of what `name` and `classname` hold. */
import type { TestResult } from '../../../test-run.ts';
import type { ProjectFiles } from '../../paths/project-files.ts';
import { goTests } from '../go-tests.ts';
import type { Case, Document } from './cases.ts';

type Identity = Pick<TestResult, 'name' | 'group' | 'file' | 'line' | 'isMisfiled'>;

export interface Dialect {
  writes(test: Case, document: Document): boolean;
  /** A failed `<testcase>` may be no test, and stand for a file, package or suite. This gives the name of that. */
  standsFor(test: Case): string | undefined;
  identify(test: Case, project: ProjectFiles): Identity;
  /** For a writer that lists a test more than once. */
  fold?(tests: TestResult[], project: ProjectFiles): TestResult[];
}

const SCRIPT = /\.[cm]?[jt]sx?$/;
const CLASS_EXTENSIONS = ['java', 'kt', 'scala', 'groovy', 'cs'];

function suitesOf({ suite }: Case): string[] {
  const names: string[] = [];
  for (let each = suite; each; each = each.parent) if (each.name) names.unshift(each.name);
  return names;
}

/** The longest start of a dotted name that is a file. */
function fileOf(name: string, extensions: readonly string[], project: ProjectFiles): string | undefined {
  const parts = name.split(/[.$+]/);
  const stems = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join('/'));
  const files = stems.flatMap((stem) => extensions.map((extension) => `${stem}.${extension}`));
  return files.find((file) => project.endingWith(file).length > 0);
}

const pytest: Dialect = {
  writes: ({ suite, file }, { name }) => suite?.name === 'pytest' || name === 'pytest tests' || !!file?.endsWith('.py'),
  standsFor: ({ name, message = '' }) => (/^(?:collection failure|internal error)$/.test(message) ? name : undefined),
  identify({ name, className, file, line }, project) {
    const module = fileOf(className || name, ['py'], project);
    const parts = className.split('.');
    const classes = module ? parts.slice(module.split('/').length) : parts.filter((part) => /^[A-Z]/.test(part));
    // Its lines count from 0.
    const place = { file: file ?? module, line: line === undefined ? undefined : line + 1 };
    return { name: [...classes, name].join(' > '), group: className, ...place };
  },
  // Its names are unique, but an error in teardown and each rerun get an element of their own.
  fold(tests) {
    const once = new Map<string, TestResult>();
    for (const test of tests) {
      const key = `${test.group} ${test.name}`;
      if (once.get(key)?.outcome !== 'failed') once.set(key, test);
    }
    return [...once.values()];
  },
};

const nodeTest: Dialect = {
  writes: ({ className }) => className === 'test',
  standsFor: ({ name, suite }) => (SCRIPT.test(name) && !suite?.name ? name : undefined),
  identify(test) {
    // It escapes quotes twice.
    const name = [...suitesOf(test), test.name].join(' > ').replaceAll('&quot;', '"');
    return { name, group: test.file, file: test.file };
  },
};

/** Vitest and Playwright give the file as the class, and the whole title as the name. */
const fileAsClass: Dialect = {
  writes: ({ className, suite }) => SCRIPT.test(className) && (className === suite?.name || !className.includes(' ')),
  standsFor({ name, className, suite }) {
    if (name === className) return name;
    // Vitest lists a suite whose hook failed as one more test.
    return suite?.outerTitles.has(name) ? `${className} > ${name}` : undefined;
  },
  identify: ({ name, className, file }) => ({
    name: name.replaceAll(' › ', ' > '),
    group: className,
    file: file ?? className,
  }),
};

/** By default both attributes hold the whole title, joined by spaces, and the suite is the outermost one. */
const jestJunit: Dialect = {
  writes: ({ name, className }, document) =>
    document.name === 'jest tests' || (name === className && name.includes(' ')),
  standsFor({ name, className, suite, file }) {
    if (className !== 'Test suite failed to run' && !name.includes('Test execution failure: could be'))
      return undefined;
    return file ?? (suite?.name === 'undefined' ? '' : suite?.name);
  },
  identify({ name, suite, file }) {
    const outer = suite?.name ?? '';
    const place = file ?? (SCRIPT.test(outer) ? outer : undefined);
    const title = name.startsWith(`${outer} `) ? `${outer} > ${name.slice(outer.length + 1)}` : name;
    return { name: title.replaceAll(' › ', ' > '), group: place, file: place };
  },
};

const GO_PACKAGE = /^(?:\[\w+ failed\]|Failure|TestMain)$/;

/** go-junit-report and gotestsum give the package, or its last part, as the class. */
const go: Dialect = {
  writes({ name, className, suite, file }) {
    const isGoName = GO_PACKAGE.test(name) || /^(?:Test|Example|Fuzz|Benchmark)\S*$/.test(name);
    const isPackage = className === '' || `/${suite?.name}`.endsWith(`/${className}`);
    return !file && isGoName && isPackage && !/(?:^|\.)[A-Z]\w*$/.test(className);
  },
  standsFor: ({ name, suite }) => (GO_PACKAGE.test(name) ? (suite?.name ?? '') : undefined),
  identify: ({ name, suite }) => ({ name, group: suite?.name }),
  fold: goTests,
};

/** Surefire and Gradle, and any writer that is not known. */
const classes: Dialect = {
  writes: () => true,
  standsFor({ name, className }) {
    const isOfClass =
      name === className ||
      className === 'vitest unhandled errors' ||
      /^(?:|initializationError|executionError|classMethod)$/.test(name);
    return isOfClass ? className : undefined;
  },
  identify({ name, className, suite, file, line }, project) {
    const outer = suite?.name ?? '';
    const isClass = (text: string): boolean => /^[\p{L}\d_.$+]+$/u.test(text);
    // With @DisplayName, the class may be a phrase.
    const owner = isClass(className) || !isClass(outer) ? className : outer;
    const owners = isClass(owner) ? owner.slice(owner.lastIndexOf('.') + 1).split(/[$+]/) : [owner];
    return {
      name: [...owners, name.replace(/\(\)$/, '')].filter(Boolean).join(' > '),
      group: className,
      file: file ?? fileOf(owner, CLASS_EXTENSIONS, project),
      line: line || undefined,
      ...(outer.startsWith(`${className}$`) && { isMisfiled: true }),
    };
  },
};

/** The first that fits is used. */
const DIALECTS: readonly Dialect[] = [pytest, nodeTest, fileAsClass, jestJunit, go];

export function dialectOf(test: Case, document: Document): Dialect {
  return DIALECTS.find((dialect) => dialect.writes(test, document)) ?? classes;
}
