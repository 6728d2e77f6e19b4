/** What was read and run. */
import { formatSpan } from '../../base/span.ts';
import type { Percentages, SuiteSummary, TestCounts, TestsResult, Uncovered } from '../../workflows/tests/result.ts';
import { labelled, row } from '../details.ts';
import { indented, type Line, section, shortened, type Tone, toned } from '../lines.ts';
import type { View } from '../view.ts';
import { clipped, counted } from '../words.ts';

const MOST_LISTED = 5;
export const STATUS_TONES: Readonly<Record<SuiteSummary['status'], Tone>> = {
  passed: 'green',
  failed: 'red',
  unknown: 'yellow',
};

export function wordsForCounts({
  tests_passed: passed,
  tests_failed: failed,
  tests_skipped: skipped,
}: TestCounts): string {
  return passed === null ? 'no count' : `${passed} passed, ${failed} failed, ${skipped} skipped`;
}

export function wordsForCoverage(figures: Percentages): string {
  const labels = [
    ['line', 'lines'],
    ['branch', 'branches'],
    ['function', 'functions'],
  ] as const;
  return labels
    .flatMap(([metric, label]) => (figures[metric] === null ? [] : `${figures[metric]}% of ${label}`))
    .join(', ');
}

export function readSection({ inventory, mapping }: TestsResult, view: View): Line[] {
  const { tests, testFiles, featureFiles, sourceFiles, specs, skipped } = inventory;
  const width = view.width - 2;
  const where = specs.length > 2 ? counted(specs.length, 'file') : specs.join(' and ');
  return section('Read', [
    ...row('tests', `${tests} in ${counted(testFiles, 'file')}`, width),
    ...row('features', featureFiles ? counted(featureFiles, 'file') : undefined, width),
    ...row('code', counted(sourceFiles, 'file'), width),
    ...row(
      'specs',
      specs.length > 0 ? `${counted(mapping.length, 'criterion', 'criteria')} in ${where}` : 'none',
      width,
    ),
    ...labelled(
      'skipped',
      shortened(skipped, MOST_LISTED, view, (shown) => shown.map(({ file, reason }) => [`${file}: ${reason}`])),
    ),
  ]);
}

function suiteLines(suite: SuiteSummary, width: number): Line[] {
  const { name, status, command, exit_code: code, coverage } = suite;
  const body = [
    ...row('command', command ? `${command}${code ? ` (exit ${code})` : ''}` : undefined, width),
    ...row('tests', suite.tests_passed === null ? undefined : wordsForCounts(suite), width),
    ...row('coverage', wordsForCoverage(coverage), width),
  ];
  return [[toned(STATUS_TONES[status], status.toUpperCase()), '  ', toned('bold', name)], ...indented(2, body)];
}

export function runSection({ execution }: TestsResult, view: View): Line[] {
  if (!execution) return [];
  const scope = row('scope', `${execution.scope}: ${execution.scopeReason}`, view.width - 2);
  return section('Run', [...scope, ...execution.suites.flatMap((suite) => suiteLines(suite, view.width - 4))]);
}

/** Lines that nobody asked to protect come last. */
export function uncoveredSection(uncovered: readonly Uncovered[], view: View): Line[] {
  const kinds = [...new Set(uncovered.map(({ kind }) => kind))].sort();
  const tally = kinds.map((kind) => `${uncovered.filter((one) => one.kind === kind).length} ${kind}`).join(', ');
  const telling = uncovered.filter(({ kind }) => kind !== 'intentional');
  const ordered = [...telling, ...uncovered.filter(({ kind }) => kind === 'intentional')];
  const lines = shortened(ordered, MOST_LISTED, view, (shown) =>
    shown.map((one): Line => [toned('cyan', formatSpan(one)), `  ${one.kind}: `, clipped(one.reason, view.width / 2)]),
  );
  return section(`Uncovered (${tally})`, lines);
}
