/** A failure that the user can put right. It is printed as its message, with no stack trace. */
export class SpecproofError extends Error {
  override name = 'SpecproofError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The action's result, or undefined if it throws. For work whose failure changes nothing. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
