import { CATEGORIES, type Category, SEVERITIES } from '../../workflows/tests/issue.ts';
import type { CheckStatus, TestsResult } from '../../workflows/tests/result.ts';
import { blockersOf } from '../../workflows/tests/verdict.ts';
import { labelled, row } from '../details.ts';
import { type Line, section, type Tone, toned } from '../lines.ts';
import type { View } from '../view.ts';
import { counted, widest } from '../words.ts';
import { wordsForCounts, wordsForCoverage } from './run.ts';

export const CHECK_NAMES: Readonly<Record<Category, string>> = {
  comprehensiveness: 'Comprehensiveness',
  coverage: 'Coverage',
  assertion_strength: 'Assertion strength',
  determinism: 'Determinism',
  hygiene: 'Hygiene',
  mocking: 'Mocking',
  tdd_reality: 'TDD reality',
};
const TONES: Readonly<Record<CheckStatus, Tone>> = { PASS: 'green', FAIL: 'red', UNKNOWN: 'yellow' };

export function remarkOn(category: Category, { checks, issues, execution, inventory }: TestsResult): string {
  const own = issues.filter((issue) => issue.category === category).length;
  if (checks[category] !== 'UNKNOWN') return own > 0 ? counted(own, 'finding') : '';
  if (category === 'coverage') return execution ? 'not measured in full' : 'nothing was run';
  if (category === 'tdd_reality') return 'no record of a RED phase';
  return inventory.tests > 0 ? "not judged in the tests' language" : 'no test was recognised';
}

export function checksSection(result: TestsResult): Line[] {
  const width = widest(Object.values(CHECK_NAMES)) + 2;
  const lines = CATEGORIES.map((category): Line => {
    const status = result.checks[category];
    return [
      CHECK_NAMES[category].padEnd(width),
      toned(TONES[status], status.padEnd(9)),
      toned('dim', remarkOn(category, result)),
    ];
  });
  return section('Checks', lines);
}

function statusLine(result: TestsResult): Line {
  if (result.status === 'NEEDS_FIXES') return [toned('red', result.status), `: ${blockersOf(result).join(', ')}`];
  return result.status === 'READY'
    ? [toned('green', result.status)]
    : [toned('bold', result.status), ': nothing was run, so it cannot be READY'];
}

export function resultSection(result: TestsResult, view: View): Line[] {
  const { execution, coverage_summary: coverage, issues_summary: counts, suppressed, notes } = result;
  const width = view.width - 2;
  const tally = SEVERITIES.filter((one) => counts[one] > 0)
    .map((one) => `${counts[one]} ${one}`)
    .join(', ');
  const figures = wordsForCoverage(coverage);
  return section('Result', [
    ...row('tests', execution ? wordsForCounts(execution) : undefined, width),
    ...row('coverage', figures && coverage.carriedFrom ? `${figures}, from ${coverage.carriedFrom}` : figures, width),
    ...row('findings', `${tally || 'none'}${suppressed.length > 0 ? `; ${suppressed.length} suppressed` : ''}`, width),
    ...notes.flatMap((note) => row('note', note, width)),
    ...labelled('status', [statusLine(result)]),
  ]);
}
