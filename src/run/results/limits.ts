const MEGABYTE = 1024 * 1024;

/** docs/test-results.md says what happens past them. */
export const RESULT_LIMITS = {
  /** For formats that are read as a stream. */
  fileBytes: 4096 * MEGABYTE,
  /** For a JSON document, which is parsed whole. */
  jsonBytes: 200 * MEGABYTE,
  /** A line, or an XML tag or comment. */
  tokenCharacters: 64 * MEGABYTE,
  xmlDepth: 200,
  tests: 1_000_000,
  /** Lines, branches and functions in one report. */
  coveragePoints: 10_000_000,
  messageCharacters: 500,
  nameCharacters: 1000,
  files: 20_000,
} as const;

export type ResultLimits = Record<keyof typeof RESULT_LIMITS, number>;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MEGABYTE)} MB`;
}
