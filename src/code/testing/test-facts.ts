/** What one file shows of the tests that it declares. */
import type { LineRange } from '../../base/span.ts';
import type { Expression } from '../expression.ts';

/** Its lines run from its first annotation or its `it(` to the end of its body. */
export interface TestFact extends LineRange {
  /** As a runner reports it: the string given, or the function's name. `{}` stands for a part that is not written out. */
  title: string;
  /** The `describe` blocks, classes or parent tests around it, outermost first. */
  suites: string[];
  /** The position of its function among the file's definitions. Absent for a test with no body. */
  body?: number;
  /** Marks, tags, display names and the comment or docstring that describes it. */
  tags?: string[];
  /** Its own, or that of a suite around it. */
  state?: 'skipped' | 'focused' | 'todo';
  /** It runs once for each row of a table, or on generated inputs. */
  inputs?: 'table' | 'generated';
  /** The line of its name, where findings point. */
  line: number;
  /** The position of the definition that declares it: the module, a class, or a suite's function. */
  scope: number;
  /** An example, a benchmark, or a test that is expected to fail: it needs no assertion. */
  isExempt?: boolean;
  /** It only hands a scenario to the runner. The steps do the work, so it is exempt too and may be empty. */
  isBinding?: boolean;
  /** Equal for tests whose bodies are written alike. */
  digest?: string;
}

/** Code that a runner calls around the tests in `scope`. */
export interface HookFact {
  when: 'before' | 'after' | 'around';
  /** It runs for each test, and not once for many. */
  isEach: boolean;
  body: number;
  scope: number;
  /** A fixture runs only for the tests that ask for this name. */
  fixture?: string;
}

/** A test or suite that is focused, or skipped whatever the platform. */
export interface MarkFact {
  kind: 'focus' | 'skip';
  line: number;
  /** The lines of what it marks. */
  target: LineRange;
  title: string;
  /** As it is written, such as `it.only` or `@Disabled`. */
  spelling: string;
  hasReason?: boolean;
}

/** One statement, or the condition of a branch. */
export interface StepFact extends LineRange {
  how: 'do' | 'declare' | 'assign' | 'return' | 'throw' | 'test';
  /** What is declared or assigned to. */
  target?: Expression;
  value: Expression;
  /** The position of the innermost block around it, within its function. */
  block?: number;
  /** The keyword that its line starts with. */
  lead?: 'await' | 'defer' | 'go' | 'yield' | 'using';
}

export interface BlockFact extends LineRange {
  kind: 'if' | 'else' | 'loop' | 'try' | 'catch' | 'finally' | 'with' | 'select';
  /** The position of the block around it. A `catch` and a `finally` lie in their `try`. */
  parent?: number;
  /** For `if` and `else`, the position of the condition among the function's steps. */
  test?: number;
  /** What a `catch` takes; empty for anything. */
  types?: string[];
}

export interface CommentFact extends LineRange {
  text: string;
}

export interface TestingFacts {
  tests: TestFact[];
  hooks: HookFact[];
  marks: MarkFact[];
  /** By the position of each definition. */
  steps: StepFact[][];
  blocks: BlockFact[];
  comments: CommentFact[];
  /** The variables that are handed on by reference somewhere in the file, as in `&total` or `out total`. */
  addressed: string[];
  /** Some text in its code opens with what may be a requirement's ID. */
  hasIdText?: boolean;
}

/** A `specproof-ignore` comment. */
export interface SuppressionFact {
  line: number;
  /** The line of code that it stands on or above. */
  target: number;
  rules: string[];
  /** Empty if it gives none. */
  reason: string;
  isFileWide?: boolean;
}
