/** The tests of a tree, resolved across files. */
import type { Span } from '../../base/span.ts';
import type { CodeIndex, Definition, IndexedFile } from '../code-index.ts';
import type { Expression } from '../expression.ts';
import type { Call, Statement } from './statements.ts';
import type { HookFact, TestFact } from './test-facts.ts';

export interface TestCase {
  file: IndexedFile;
  fact: TestFact;
  /** Its suites and title, joined by ` > `. */
  name: string;
  body: Definition | undefined;
}

export interface Hook {
  fact: HookFact;
  body: Definition;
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
  statement: Statement;
  call?: Call;
  /** It is written as an assertion, but checks nothing: it has no matcher, or never calls it. */
  isIncomplete?: boolean;
  /** It is taken for one by its name or its arguments; what it checks is not known. */
  isPresumed?: boolean;
  /** It fails the test whenever it is reached. Its operands are the conditions that lead to it. */
  isFailure?: boolean;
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
  /** `codeOf` without the hooks and fixtures. */
  ownCodeOf(test: TestCase): readonly Definition[];
  /** The hooks and fixtures that run for a test, from any file. */
  hooksOf(test: TestCase): readonly Hook[];
  /** A definition, what it holds, and the test code that these use, however indirectly. */
  reachedFrom(definition: Definition): readonly Definition[];
  /** A definition's own statements, without those of the functions inside it. Empty outside test files. */
  statementsOf(definition: Definition): readonly Statement[];
  /** Those among its own statements, the incomplete ones too. */
  assertionsIn(definition: Definition): readonly Assertion[];
}
