/** Finds the cause of a failed run in what it printed. */

const LONGEST_LINE = 400;

/** Best first. */
const CAUSES: readonly RegExp[] = [
  /JavaScript heap out of memory|OutOfMemoryError|^fatal error: /,
  /Cannot find (module|package|dependency)|Failed to (resolve|load) (import|url)|No module named|: (command )?not found$/,
  /^\[(ERROR|FATAL)\] .+\.(java|kt):|^\[FATAL\] |^\S+\.go:\d+:\d+: /,
  /^(E +)?[\w.]*(Error|Exception)\b( \[\w+\])?: \S|^panic: /,
  /No tests? (files |suite )?(were )?found|no tests ran|^Could not find /i,
  /^\[ERROR\] \S|^go: (?!downloading)|\berror: |^ERROR\b/i,
];

const MISSING_DEPENDENCY =
  /Cannot find (module|package|dependency) '[^./]|Failed to resolve import "[^./]|No module named|: (command )?not found$|missing go\.sum entry|no required module|could not be resolved|Could not resolve dependencies|Non-resolvable|unrecognized arguments/;

function linesOf(output: string): string[] {
  return output
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter((line) => /\w/.test(line));
}

/** The first line that matches, if any. */
export function lineMatching(output: string, pattern: RegExp): string | undefined {
  return linesOf(output).find((line) => pattern.test(line));
}

/** The line that best says what went wrong, or else the last. */
export function causeIn(output: string): string | undefined {
  const lines = linesOf(output);
  // Jest puts its reason under a heading.
  const heading = lines.findIndex((line) => /^● (Validation Error|Multiple configs found|Invalid)/.test(line));
  if (heading >= 0) return lines[heading + 1];
  for (const pattern of CAUSES) {
    const line = lines.find((one) => pattern.test(one));
    if (line) return line.replace(/^(E +|\[(ERROR|FATAL)\] )| -> \[Help \d\]$/g, '');
  }
  return lines.at(-1);
}

export function isMissingDependency(cause: string): boolean {
  return MISSING_DEPENDENCY.test(cause);
}
