import type { Problem } from '../../test-run.ts';

/** What failed, such as a file or a package, and the first line of its error. */
export interface OutsideFailure {
  subject: string;
  error?: string;
}

/** One problem for all that failed outside tests. */
export function problemOf(failures: readonly OutsideFailure[]): Problem | undefined {
  const [first] = failures;
  if (!first) return undefined;
  const others = new Set(failures.map(({ subject }) => subject)).size - 1;
  const cause = [first.subject, first.error ?? 'the report gives no reason.'].filter(Boolean).join(': ');
  return {
    cause: others > 0 ? `${cause} (and ${others} more)` : cause,
    fix: 'Fix that error, then run the tests again.',
  };
}
