/** A failure that the user can put right. It is printed as its message, with no stack trace. */
export class SpecproofError extends Error {
  override name = 'SpecproofError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
