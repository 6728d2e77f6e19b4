/** What one file shows of the tests that it declares. */
import type { LineRange } from '../../base/span.ts';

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
}
