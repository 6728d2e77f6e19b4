/** The tests that stand behind the criteria of an audit. */
import type { AuditedCriterion, AuditResult } from '../workflows/audit/result.ts';
import { row } from './details.ts';
import { type Line, section, shortened, type Tone, toned } from './lines.ts';
import type { View } from './view.ts';
import { clipped, counted, nameOf } from './words.ts';

const MOST_TESTS = 5;
const MOST_FAILING = 10;
const OUTCOME_TONES: Readonly<Record<string, Tone>> = { passed: 'green', failed: 'red' };

function testLine({ name, file, line, by, outcome }: AuditedCriterion['tests'][number], width: number): Line {
  const remarks = [
    outcome && toned(OUTCOME_TONES[outcome] ?? 'dim', ` ${outcome}`),
    by === 'inferred' && toned('dim', ' (inferred)'),
  ];
  return [
    toned('cyan', `${file}:${line}`),
    ' ',
    clipped(name, width / 2),
    ...remarks.filter((remark) => typeof remark === 'object'),
  ];
}

export function testLines({ tests }: Pick<AuditedCriterion, 'tests'>, view: View): Line[] {
  return shortened(tests, MOST_TESTS, view, (shown) => shown.map((test) => testLine(test, view.width)));
}

export function failingSection({ criteria }: AuditResult, view: View): Line[] {
  const failing = criteria.filter(({ proof }) => proof === 'failing');
  const lines = shortened(failing, MOST_FAILING, view, (shown) =>
    shown.flatMap((criterion) =>
      criterion.tests
        .filter(({ outcome }) => outcome === 'failed')
        .slice(0, 1)
        .map((test): Line => [toned('bold', nameOf(criterion)), '  ', ...testLine(test, view.width)]),
    ),
  );
  return section(`With a failing test (${failing.length})`, lines);
}

export function proofRows({ criteria, inventory, suites = [] }: AuditResult, width: number): Line[] {
  if (inventory.testFiles === 0 && suites.length === 0) return [];
  const linked = criteria.filter(({ tests }) => tests.length > 0).length;
  const failing = criteria.filter(({ proof }) => proof === 'failing').length;
  const state = suites.length === 0 ? 'none was run' : `${failing} failing`;
  return [
    ...row(
      'tests',
      linked > 0
        ? `${counted(linked, 'criterion has', 'criteria have')} a linked test; ${state}`
        : 'none is linked to a criterion',
      width,
    ),
    ...suites.flatMap(({ name, problem }) =>
      row('warning', problem && `${name}: ${problem.cause} ${problem.fix}`, width),
    ),
  ];
}
