import type { Problem } from '../../test-run.ts';

/** One problem for all that failed outside tests, each given as a phrase. */
export function outsideFailure(causes: readonly string[]): Problem | undefined {
  const [first, ...others] = new Set(causes);
  if (first === undefined) return undefined;
  return {
    cause: others.length > 0 ? `${first} (and ${others.length} more outside any test)` : first,
    fix: 'Fix that error, then run the tests again.',
  };
}

export function withDetail(cause: string, detail: string | undefined): string {
  return detail ? `${cause}: ${detail}` : `${cause}.`;
}
