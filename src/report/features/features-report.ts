import { wordsForCoverage, wordsForIssues } from '../../workflows/features/conclude.ts';
import type { FeaturesResult } from '../../workflows/features/result.ts';
import { labelled, row } from '../details.ts';
import { indented, type Line, section, shortened, spaced, type Tone, toned, wrapped } from '../lines.ts';
import type { View } from '../view.ts';
import { counted } from '../words.ts';
import { actionSection, isMinor, minorSection } from './issues.ts';

const MOST_FILES = 10;
const MOST_REASONS = 5;
const TONES: Readonly<Record<FeaturesResult['status'], Tone>> = {
  pass: 'green',
  warn: 'yellow',
  fail: 'red',
  skip: 'dim',
};

function tally(counts: Record<string, number>, worded: (name: string, count: number) => string): string {
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => worded(name, count))
    .join(', ');
}

function readSection({ read }: FeaturesResult, view: View): Line[] {
  const width = view.width - 2;
  const scope = read.since === undefined ? '' : ` that the changes since ${read.since} touch`;
  const definitions = tally(read.definitions, (framework, count) => `${counted(count, 'definition')} for ${framework}`);
  const skipped = shortened(read.skipped, MOST_REASONS, view, (shown) =>
    shown.map(({ file, reason }) => [`${file}: ${reason}`]),
  );
  return section('Read', [
    ...row('features', counted(read.featureFiles, 'file') + scope, width),
    ...row('steps', definitions || 'no definitions were found', width),
    ...labelled('skipped', skipped),
  ]);
}

function coverageSection({ coverage }: FeaturesResult, view: View): Line[] {
  const lacking = ({ partial, uncovered }: (typeof coverage.files)[number]): number => partial + uncovered;
  const files = coverage.files
    .filter((one) => view.showsAll || lacking(one) > 0)
    .sort((a, b) => lacking(b) - lacking(a));
  const lines = shortened(files, MOST_FILES, view, (shown) =>
    shown.map((one) => [toned('cyan', one.file), `  ${wordsForCoverage(one)}`]),
  );
  return section(`${view.showsAll ? 'Coverage by file' : 'Files that lack automation'} (${files.length})`, lines);
}

function uncheckedSection({ unchecked }: FeaturesResult, view: View): Line[] {
  const lines = shortened(unchecked, MOST_REASONS, view, (shown) =>
    shown.flatMap(({ status, reason, steps, file, line }) => [
      [
        toned(status === 'unknown' ? 'yellow' : 'dim', `${counted(steps, 'step')} ${status}`),
        ', first at ',
        toned('cyan', `${file}:${line}`),
      ],
      ...indented(2, wrapped(reason, view.width - 4)),
    ]),
  );
  return section('Not matched', lines);
}

function resultSection({ status, coverage, steps, issues, suppressed, notes }: FeaturesResult, view: View): Line[] {
  const width = view.width - 2;
  const findings = `${wordsForIssues(issues) || 'none'}${suppressed.length > 0 ? `; ${suppressed.length} suppressed` : ''}`;
  const doubt = coverage.unknown > 0 ? `, with the automation of ${counted(coverage.unknown, 'scenario')} unknown` : '';
  return section('Result', [
    ...row('coverage', wordsForCoverage(coverage), width),
    ...row(
      'steps',
      tally(steps, (name, count) => `${count} ${name}`),
      width,
    ),
    ...row('findings', findings, width),
    ...shortened(notes, MOST_FILES, view, (shown) => shown.flatMap((note) => row('note', note, width))),
    ...labelled('status', [[toned(TONES[status], status), doubt]]),
  ]);
}

export function featuresReport(result: FeaturesResult, view: View): Line[] {
  if (result.status === 'skip') return [[toned('bold', 'skip'), `: ${result.summary}`]];
  return spaced([
    readSection(result, view),
    actionSection(
      result.issues.filter((issue) => !isMinor(issue)),
      view,
    ),
    coverageSection(result, view),
    uncheckedSection(result, view),
    minorSection(result.issues.filter(isMinor), view),
    resultSection(result, view),
  ]);
}
