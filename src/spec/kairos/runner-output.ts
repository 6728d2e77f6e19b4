/** What a runner printed, as an implementer pasted it. It has no fixed layout, so doubt gives no counts. */
import { stripVTControlCharacters } from 'node:util';

export interface RecordedCounts {
  framework: string;
  passed: number;
  failed: number;
  skipped: number;
}

interface Summary {
  framework: string;
  /** The line, or the run of lines, that holds the totals. */
  pattern: RegExp;
  /** Its numbers follow their words. */
  isLabelled?: boolean;
}

const SUMMARIES: Summary[] = [
  { framework: 'jest', pattern: /^Tests: +\d+ [a-z].*\btotal$/gm },
  { framework: 'vitest', pattern: /^Tests +\d+ [a-z].*\(\d+\)$/gm },
  { framework: 'pytest', pattern: /^(?:=+ )?\d+ (?:passed|failed|skipped|errors?)\b.* in \d[\d.]* ?s.*$/gm },
  {
    framework: 'node',
    pattern: /^[#ℹ] pass \d+\n(?:[#ℹ] (?:fail|cancelled|skipped|todo) \d+\n?){1,4}/gm,
    isLabelled: true,
  },
  { framework: 'mocha', pattern: /^\d+ passing\b.*(?:\n+\d+ (?:pending|failing)$){0,2}/gm },
  {
    framework: 'maven',
    pattern: /^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+$/gm,
    isLabelled: true,
  },
  { framework: 'dotnet', pattern: /^(?:Passed|Failed)! +- Failed: .*$/gm, isLabelled: true },
];

const WORDS = {
  passed: /^(?:pass(?:ed|ing)?|xpassed)$/,
  failed: /^(?:fail(?:ed|ing|ures)?|errors?|cancelled)$/,
  skipped: /^(?:skipped|pending|todo|xfailed)$/,
  run: /^run$/,
};

/** A suite that did not load or compile, or a failure that no total counts. */
const TROUBLE = [
  /^(?:--- )?FAIL(?:ED)?\b|^(?:\[ERROR\]|ERROR\b|not ok\b|panic:|Traceback|[×✗✖❌●] )|\bBUILD FAIL|\berror (?:TS|CS)\d/m,
  /^\w*(?:Error|Exception)\b|\bUnhandled (?:Errors?|Rejection)|\bCannot find (?:module|package)/m,
  /(?<![\w.-])[1-9]\d* (?:tests? )?(?:failed|failing|errors?)(?:$|[,|.]| [|(]| in \d)|^exit(?: code| status)?:? [1-9]/im,
];

function tidy(output: string): string {
  return stripVTControlCharacters(output)
    .split('\n')
    .map((line) => line.slice(0, 1000).trim())
    .join('\n');
}

function countsIn(summary: string, { framework, isLabelled }: Summary): RecordedCounts {
  const pairs = isLabelled ? /(?<word>[a-z]+):? +(?<count>\d+)/g : /(?<count>\d+) (?<word>[a-z]+)/g;
  const found = [...summary.toLowerCase().matchAll(pairs)];
  const sum = (words: RegExp): number =>
    found.reduce((total, { groups }) => total + (words.test(groups?.word ?? '') ? Number(groups?.count) : 0), 0);
  const [failed, skipped, run] = [sum(WORDS.failed), sum(WORDS.skipped), sum(WORDS.run)];
  return { framework, passed: run > 0 ? run - failed - skipped : sum(WORDS.passed), failed, skipped };
}

/** Go prints no totals, and names its tests only with `-v`. Like a real run, this counts those without subtests. */
function goCounts(text: string): RecordedCounts[] {
  const results = [...text.matchAll(/^--- (PASS|FAIL|SKIP): (\S+)/gm)];
  const parents = new Set(results.map(([, , name = '']) => name.slice(0, Math.max(name.lastIndexOf('/'), 0))));
  const count = (word: string): number =>
    results.filter(([, outcome, name = '']) => outcome === word && !parents.has(name)).length;
  const isWhole = results.length > 0 && /^(?:ok|FAIL)\s+\S/m.test(text) && !/^(?:\.{3}|…|\[\.{3}\])/m.test(text);
  return isWhole ? [{ framework: 'go', passed: count('PASS'), failed: count('FAIL'), skipped: count('SKIP') }] : [];
}

/** One entry for each total that the output holds. */
export function countsOf(output: string): RecordedCounts[] {
  const text = tidy(output);
  const totals = SUMMARIES.flatMap((summary) =>
    (text.match(summary.pattern) ?? []).map((found) => countsIn(found, summary)),
  );
  return [...totals, ...goCounts(text)];
}

/** Some tests ran, and nothing shows a failure. */
export function isCleanPass(output: string): boolean {
  const [text, counts] = [tidy(output), countsOf(output)];
  const hasPassed =
    counts.some(({ passed }) => passed > 0) || /^ok\s+\S+\s+(?:[\d.]+s|\(cached\))(?!.*no tests)/m.test(text);
  return hasPassed && counts.every(({ failed }) => failed === 0) && !TROUBLE.some((sign) => sign.test(text));
}
