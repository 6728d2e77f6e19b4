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

/** A line of a stack, or of the code that is shown above it. */
const FRAME = /^at .*(:\d+:\d+\)?|\((native|<anonymous>)\))$|^(> *)?\d* *\|( |$)|^Node\.js v\d+/;
const EXIT_CALL = /^● +process\.exit called with/;
const OF_THE_RUNNER =
  /^(PASS|FAIL|RUNS) |^console\.\w+$|^Running (one|\d+) projects?:|^https:\/\/jestjs\.io|^\((Use `node |node:\d+\))|^ts-jest\b/;

const MISSING_DEPENDENCY =
  /Cannot find (module|package|dependency) '[^./]|Failed to resolve import "[^./]|No module named|: (command )?not found$|missing go\.sum entry|no required module|could not be resolved|Could not resolve dependencies|Non-resolvable|unrecognized arguments/;

function linesOf(output: string): string[] {
  return output
    .split(/[\r\n]+/)
    .map((line) => line.trim().slice(0, LONGEST_LINE))
    .filter((line) => /\w/.test(line));
}

export function linesMatching(output: string, pattern: RegExp): string[] {
  return linesOf(output).filter((line) => pattern.test(line));
}

/** The first line that matches, if any. */
export function lineMatching(output: string, pattern: RegExp): string | undefined {
  return linesMatching(output, pattern)[0];
}

/** What the code under test printed last before it ended Jest's process. It may run over several lines. */
export function lastWordsIn(output: string): string | undefined {
  const lines = output.split(/\r?\n/).map((line) => line.trim());
  const exit = lines.findIndex((line) => EXIT_CALL.test(line));
  const before = lines.slice(0, Math.max(0, exit)).filter((line) => !FRAME.test(line));
  const upToMessage = before.slice(0, before.findLastIndex((line) => line !== '') + 1);
  const start = upToMessage.findLastIndex((line) => line === '' || OF_THE_RUNNER.test(line)) + 1;
  const message = upToMessage.slice(start).join(' ');
  return message.length > LONGEST_LINE ? `${message.slice(0, LONGEST_LINE)}…` : message || undefined;
}

/** The line that best says what went wrong, or else the last that is no stack frame. */
export function causeIn(output: string): string | undefined {
  const lines = linesOf(output);
  // Jest puts its reason under a heading.
  const heading = lines.findIndex((line) => /^● (Validation Error|Multiple configs found|Invalid)/.test(line));
  if (heading >= 0) return lines[heading + 1];
  const lastWords = lastWordsIn(output);
  if (lastWords) return lastWords;
  for (const pattern of CAUSES) {
    const line = lines.find((one) => pattern.test(one));
    if (line) return line.replace(/^(E +|\[(ERROR|FATAL)\] )| -> \[Help \d\]$/g, '');
  }
  return lines.findLast((line) => !FRAME.test(line)) ?? lines.at(-1);
}

export function isMissingDependency(cause: string): boolean {
  return MISSING_DEPENDENCY.test(cause);
}
