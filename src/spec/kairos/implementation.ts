/** What `03-implementation.md` records: the files written, the TDD claim and the last green run. */
import { plainText } from '../outline/inline.ts';
import type { TddClaim } from './expectations.ts';
import { percentAt, valueAt, wordAt } from './frontmatter.ts';
import { type Page, sectionOf, spanAt, writtenIn } from './page.ts';
import { countsOf, isCleanPass, type RecordedCounts } from './runner-output.ts';
import { entriesWith } from './table.ts';

export interface ListedFile {
  /** As written. */
  path: string;
  /** In lower case; empty if not given. */
  kind: string;
  /** The latest pass wrote it. */
  isLatest: boolean;
}

export interface RecordedCoverage {
  line: number;
  branch: number | null;
  function: number | null;
}

export interface GreenRun {
  suites: RecordedCounts[];
  command: string | null;
  coverage: RecordedCoverage;
}

const PATH = /^(?:path|file)/;
const METRICS = ['line', 'branch', 'function'] as const;

function pathIn(markdown: string): string {
  const marked = /`([^`]+)`|\[([^[\]]+)\]\(/.exec(markdown);
  const bare = markdown.replaceAll('**', '').replace(/ (?:\(|[—–-] ).*/, '');
  return (marked?.[1] ?? marked?.[2] ?? bare.replaceAll('\\_', '_')).trim().replaceAll('\\', '/');
}

function lastPassIn(text: string): number {
  return Math.max(0, ...(text.slice(0, 200).match(/\d+/g) ?? []).map(Number));
}

export function filesWrittenIn(page: Page | undefined): ListedFile[] {
  const { lines = [] } = sectionOf(page, /^files (?:written|changed|created|modified)/i) ?? {};
  const tabled = entriesWith(PATH, lines).map(({ text, markdown }) => ({
    path: pathIn(markdown(PATH)),
    kind: text(/^(?:kind|type)/)
      .replaceAll('`', '')
      .toLowerCase(),
    pass: lastPassIn(text(/^pass/)),
  }));
  const bulleted = lines.flatMap(({ shown }) => /^\s*[-*+] (.+)/.exec(shown)?.slice(1) ?? []);
  const files = tabled.length > 0 ? tabled : bulleted.map((item) => ({ path: pathIn(item), kind: '', pass: 0 }));
  const logged = entriesWith(/^pass/, sectionOf(page, /^pass log/i)?.lines).map(({ text }) =>
    lastPassIn(text(/^pass/)),
  );
  const latest = [...logged, ...files.map(({ pass }) => pass)].reduce((most, pass) => Math.max(most, pass), 0);
  return files.map(({ path, kind, pass }) => ({ path, kind, isLatest: pass === latest || pass === 0 }));
}

function outputOf(page: Page | undefined, phase: 'RED' | 'GREEN'): string | undefined {
  const section = sectionOf(page, new RegExp(`^test execution\\W{1,5}${phase}\\b`, 'i'));
  return section && writtenIn(section);
}

/** From the frontmatter or, failing that, from a section of that name. */
export function tddClaimIn(page: Page | undefined): TddClaim | undefined {
  const section = sectionOf(page, /^tdd verification/i);
  if (!page || !(page.front.has('tdd_verification') || section)) return undefined;
  const stated = /red[_ ]phase(?:[_ ]verified)?\W{1,12}(\w+)/i.exec(plainText(section ? writtenIn(section) : ''));
  const claim = wordAt(page.front, 'tdd_verification', 'red_phase_verified') || (stated?.[1]?.toLowerCase() ?? '');
  const line = page.lines.find(({ written }) => /red[_ ]phase/i.test(written)) ?? section?.heading;
  const redOutput = outputOf(page, 'RED');
  return {
    isRedVerified: /^(?:true|yes)\b/.test(claim) ? true : /^(?:false|no)\b/.test(claim) ? false : undefined,
    ...(redOutput?.trim() && { redOutput }),
    source: spanAt(page, line?.number ?? 1),
  };
}

/** The `coverage_summary` of a page's frontmatter, if it has a figure for lines. */
export function coverageIn({ front }: Page): RecordedCoverage | undefined {
  const [line, branch, functions] = METRICS.map((metric) => percentAt(front, 'coverage_summary', metric));
  return line === undefined ? undefined : { line, branch: branch ?? null, function: functions ?? null };
}

export function ranFullSuite(page: Page | undefined): boolean {
  return /^[\s>*`-]*scope[*`]*:[\s*`]*(\w+)/im.exec(outputOf(page, 'GREEN') ?? '')?.[1]?.toLowerCase() === 'full';
}

/** The implementer's last run if it was a clean pass of the whole suite with real numbers, or else why not. */
export function greenRunIn(page: Page | undefined): GreenRun | string {
  const output = outputOf(page, 'GREEN');
  if (!page || output === undefined) return 'no GREEN run is recorded';
  if (!ranFullSuite(page)) return 'the recorded GREEN run was not of the whole suite';
  const isDoubted = /^(?:false|unknown)/.test(wordAt(page.front, 'tdd_verification', 'green_phase_verified'));
  if (isDoubted || !isCleanPass(output)) return 'the recorded GREEN run does not show a clean pass';
  const coverage = coverageIn(page);
  // `null` is a metric that the runner does not have; `unknown` is one that nobody saw.
  const isStated = (metric: (typeof METRICS)[number]): boolean =>
    coverage?.[metric] !== null || valueAt(page.front, 'coverage_summary', metric) === null;
  if (!coverage || !METRICS.every(isStated)) return 'the recorded coverage lacks a figure';
  const suites = countsOf(output);
  // Two totals of one runner may be two suites, or one suite that was run twice.
  const areDistinct = new Set(suites.map(({ framework }) => framework)).size === suites.length;
  if (suites.length === 0 || !areDistinct) return 'the recorded GREEN output has no clear totals';
  return { suites, coverage, command: /^\s*\$ (\S.{0,500})$/m.exec(output)?.[1]?.trim() ?? null };
}
