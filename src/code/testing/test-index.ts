/** The tests of a tree, resolved across files. */
import type { Span } from '../../base/span.ts';
import type { CodeIndex, Definition, IndexedFile } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import type { TestFact } from './test-facts.ts';

export interface TestCase {
  file: IndexedFile;
  fact: TestFact;
  /** Its suites and title, joined by ` > `. */
  name: string;
  body: Definition | undefined;
}

export interface Assertion {
  /** Where it is written, which may be in a helper. */
  span: Span;
  owner: Definition;
  /** `throws` expects an error; `call` checks how a mock was used; `type` is checked by the compiler. */
  kind: 'value' | 'throws' | 'snapshot' | 'call' | 'type';
  /** The matcher or function, such as `not.toHaveBeenCalled` or `assertEqual`. */
  name: string;
  /** What is compared: the actual and expected values, or the condition. */
  operands: Expression[];
}

export interface TestIndex {
  /** Of the source and the test files together. */
  index: CodeIndex;
  tests: readonly TestCase[];
  /** Also true for the helpers and fixtures of tests. */
  isTestFile(file: IndexedFile): boolean;
  /** The test code that runs for a test: its body, and the helpers, fixtures and hooks that it uses. */
  codeOf(test: TestCase): readonly Definition[];
  assertionsOf(test: TestCase): readonly Assertion[];
  /** The definitions of the source that this code uses directly. */
  subjectsOf(test: TestCase): readonly Definition[];
}
