import type { TestResult } from '../../../test-run.ts';
import { budget, type Source } from '../../input/source.ts';
import { detached, firstLine, lineFrom, MESSAGE_HEAD, plainName } from '../../input/values.ts';
import { type Attributes, readXml } from '../../input/xml.ts';
import type { OutsideFailure } from '../outside-failure.ts';
import { errorOf, type Fault } from './faults.ts';

export interface Suite {
  name: string;
  file?: string;
  parent?: Suite;
  declaresFailure: boolean;
  showsFailure: boolean;
  /** `a` and `a > b`, if it has a test named `a > b > c`. */
  outerTitles: Set<string>;
}

/** A `<testcase>`, before its dialect is known. */
export interface Case extends Pick<TestResult, 'outcome' | 'isFlaky' | 'error'> {
  name: string;
  className: string;
  file?: string;
  line?: number;
  suite?: Suite;
  /** The `message` of its failure, as written. */
  message?: string;
  /** node:test lets such a test fail without failing the run. */
  isTodo?: boolean;
}

export interface Document {
  /** Of the outermost element. */
  name: string;
  cases: Case[];
  /** Those that belong to a suite and to no test. */
  failures: OutsideFailure[];
  /** How many tests failed, by the comments with which node:test ends. */
  failedInSummary: number;
}

const SUITES = new Set(['testsuite', 'testsuites']);
const FLAKY = new Set(['flakyFailure', 'flakyError']);
const FAULTS = new Set(['failure', 'error', ...FLAKY]);
const OUTCOME_OF_STATUS = new Map<unknown, TestResult['outcome']>([
  ['failed', 'failed'],
  ['skipped', 'skipped'],
  ['notrun', 'skipped'],
  ['disabled', 'skipped'],
]);

function fileOf({ file, filepath }: Attributes, suite: Suite | undefined): string | undefined {
  return detached(file ?? filepath ?? '') || suite?.file;
}

function toSuite(name: string, attributes: Attributes, parent: Suite | undefined): Suite {
  const declaresFailure = Number(attributes.failures) > 0 || Number(attributes.errors) > 0;
  return {
    name,
    file: fileOf(attributes, parent),
    parent,
    declaresFailure,
    showsFailure: false,
    outerTitles: new Set(),
  };
}

function toCase(attributes: Attributes, suite: Suite | undefined): Case {
  return {
    name: plainName(attributes.name ?? ''),
    className: plainName(attributes.classname ?? attributes.class ?? ''),
    file: fileOf(attributes, suite),
    line: attributes.line === '0' ? 0 : lineFrom(attributes.line),
    suite,
    outcome: OUTCOME_OF_STATUS.get(attributes.status) ?? 'passed',
  };
}

/** Counts come from elements alone: after a rerun, Surefire's attributes count attempts. */
export async function readCases(source: Source): Promise<Document> {
  const document: Document = { name: '', cases: [], failures: [], failedInSummary: 0 };
  const spend = budget(source.limits.tests, 'tests');
  let suite: Suite | undefined;
  let test: Case | undefined;
  let fault: Fault | undefined;

  function showFailure(): void {
    for (let each = suite; each; each = each.parent) each.showsFailure = true;
  }

  function failSuite(error?: string): void {
    spend();
    document.failures.push({ subject: suite?.name ?? '', error });
    showFailure();
  }

  function failTest(failed: Case, element: string, closed: Fault): void {
    failed.error ??= errorOf(closed);
    failed.message ??= firstLine(closed.message);
    if (FLAKY.has(element)) failed.isFlaky = true;
    else failed.outcome = 'failed';
  }

  await readXml(source, {
    open(element, attributes, parent) {
      if (SUITES.has(element)) {
        const name = plainName(attributes.name ?? '');
        if (!parent) document.name = name;
        suite = toSuite(element === 'testsuite' ? name : '', attributes, suite);
      } else if (element === 'testcase') {
        spend();
        test = toCase(attributes, suite);
        document.cases.push(test);
        for (const { index } of test.name.matchAll(/ > /g)) suite?.outerTitles.add(test.name.slice(0, index));
      } else if (FAULTS.has(element) && (parent === 'testcase' || SUITES.has(parent ?? ''))) {
        fault = { message: attributes.message ?? '', type: attributes.type ?? '', text: '' };
      } else if (element === 'skipped' && parent === 'testcase' && test) {
        if (test.outcome === 'passed') test.outcome = 'skipped';
        if (attributes.type === 'todo') test.isTodo = true;
      }
    },
    text(text) {
      if (fault && fault.text.length < MESSAGE_HEAD) fault.text += text.slice(0, MESSAGE_HEAD);
    },
    comment(text) {
      document.failedInSummary += Number(/^ (?:fail|cancelled) (\d+) $/.exec(text)?.[1] ?? 0);
    },
    close(element) {
      if (fault && FAULTS.has(element)) {
        if (test) failTest(test, element, fault);
        else failSuite(errorOf(fault));
        fault = undefined;
      } else if (test && element === 'testcase') {
        if (test.outcome === 'failed' || test.isFlaky) showFailure();
        if (test.isTodo) test.outcome = 'skipped';
        test = undefined;
      } else if (suite && SUITES.has(element)) {
        if (suite.declaresFailure && !suite.showsFailure)
          failSuite('it counts a failure that none of its tests shows.');
        suite = suite.parent;
      }
    },
  });
  return document;
}
