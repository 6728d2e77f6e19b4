import type { TestResult } from '../../../test-run.ts';
import { budget, type Source } from '../../input/source.ts';
import { detached, firstLine, MESSAGE_HEAD, plainName } from '../../input/values.ts';
import { type Attributes, readXml } from '../../input/xml.ts';

export interface Suite {
  name: string;
  file?: string;
  parent?: Suite;
  /** The failures and errors that it declares and no element inside it shows. */
  unexplained: number;
  hasFailure: boolean;
}

/** A `<testcase>`, before its dialect is known. */
export interface Case extends Pick<TestResult, 'outcome' | 'isFlaky' | 'error'> {
  name: string;
  className: string;
  file?: string;
  line?: string;
  suite?: Suite;
  /** The `message` of its failure, as written. */
  message?: string;
}

export interface Document {
  /** Of the outermost element. */
  name: string;
  cases: Case[];
  /** Failures that belong to a suite and to no test. */
  failures: { suite: string; error?: string }[];
}

interface Fault {
  attributes: Attributes;
  text: string;
}

const FAILED = new Set(['failure', 'error']);
const FLAKY = new Set(['flakyFailure', 'flakyError']);
const OUTCOME_OF_STATUS = new Map<unknown, TestResult['outcome']>([
  ['failed', 'failed'],
  ['skipped', 'skipped'],
  ['notrun', 'skipped'],
  ['disabled', 'skipped'],
]);

function errorOf({ attributes: { message = '', type = '' }, text }: Fault): string | undefined {
  // These messages are the same for every failure, or only repeat the test's place and title.
  const saysNothing = /^(?:Failed|Build error|collection failure)$|^\S+:\d+:\d+ /.test(message);
  if (!saysNothing) return firstLine(message) ?? firstLine(text) ?? firstLine(type);
  const lines = text.split('\n').filter((line) => !/^\s*(?:=== |--- |# )/.test(line));
  const error =
    lines.findLast((line) => line.startsWith('E   ')) ?? lines.find((line) => /^\s*\w*Error\b.*:/.test(line));
  return firstLine(error?.replace(/^E {3}/, '') ?? lines.join('\n')) ?? firstLine(message);
}

function toCase(attributes: Attributes, suite: Suite | undefined): Case {
  const file = attributes.file ?? attributes.filepath;
  return {
    name: plainName(attributes.name ?? ''),
    className: plainName(attributes.classname ?? attributes.class ?? ''),
    file: file ? detached(file) : suite?.file,
    line: attributes.line,
    suite,
    outcome: OUTCOME_OF_STATUS.get(attributes.status) ?? 'passed',
  };
}

/** Counts come from elements alone: after a rerun, Surefire's attributes count attempts. */
export async function readCases(source: Source): Promise<Document> {
  const document: Document = { name: '', cases: [], failures: [] };
  const spend = budget(source.limits.tests, 'tests');
  let suite: Suite | undefined;
  let test: Case | undefined;
  let fault: Fault | undefined;
  let isTodo = false;

  function closeFault(element: string, closed: Fault): void {
    for (let each = suite; each; each = each.parent) each.hasFailure = true;
    if (!test) {
      spend();
      document.failures.push({ suite: suite?.name ?? '', error: errorOf(closed) });
      return;
    }
    test.error ??= errorOf(closed);
    test.message ??= firstLine(closed.attributes.message ?? '');
    if (FLAKY.has(element)) test.isFlaky = true;
    else test.outcome = 'failed';
  }

  await readXml(source, {
    open(element, attributes, parent) {
      if (element === 'testsuite' || element === 'testsuites') {
        const name = plainName(attributes.name ?? '');
        const unexplained = (Number(attributes.failures) || 0) + (Number(attributes.errors) || 0);
        const file = attributes.file ?? attributes.filepath;
        if (!parent) document.name = name;
        suite = {
          name: element === 'testsuite' ? name : '',
          file: file ? detached(file) : suite?.file,
          parent: suite,
          unexplained,
          hasFailure: false,
        };
      } else if (element === 'testcase') {
        spend();
        test = toCase(attributes, suite);
        document.cases.push(test);
      } else if (FAILED.has(element) || FLAKY.has(element)) {
        if (parent === 'testcase' || parent === 'testsuite') fault = { attributes, text: '' };
      } else if (element === 'skipped' && test && parent === 'testcase') {
        // A test that node:test marks as to do may fail without failing the run.
        if (test.outcome === 'passed' || attributes.type === 'todo') test.outcome = 'skipped';
        isTodo = attributes.type === 'todo';
      }
    },
    text(text) {
      if (fault && fault.text.length < MESSAGE_HEAD) fault.text += text.slice(0, MESSAGE_HEAD);
    },
    close(element) {
      if (fault && (FAILED.has(element) || FLAKY.has(element))) {
        closeFault(element, fault);
        fault = undefined;
      } else if (element === 'testcase' && test) {
        if (isTodo) test.outcome = 'skipped';
        if (test.outcome === 'failed') for (let each = suite; each; each = each.parent) each.hasFailure = true;
        [test, isTodo] = [undefined, false];
      } else if (suite && (element === 'testsuite' || element === 'testsuites')) {
        if (suite.unexplained > 0 && !suite.hasFailure) {
          document.failures.push({ suite: suite.name });
          for (let each = suite.parent; each; each = each.parent) each.hasFailure = true;
        }
        suite = suite.parent;
      }
    },
  });
  return document;
}
