/** The tiles and charts of a period, for one repository or for all. */

import { percent } from '../../../../base/percent.ts';
import { grouped } from '../../../../base/text.ts';
import { OUTCOME_LOOKS } from '../../../../report/html/badges.ts';
import { type Count, countChart, countsInWords } from '../../../../report/html/charts/counts.ts';
import { scoreBar, scoreChart } from '../../../../report/html/charts/scores.ts';
import { dayOf, moment, scoreWords, tiles } from '../../../../report/html/figures.ts';
import { type Content, type Html, html } from '../../../../report/html/markup.ts';
import { table } from '../../../../report/html/table.ts';
import type { Outcome } from '../../../../workflows/pr/result.ts';
import type { DayRange, Period } from '../../../history/trends/period.ts';
import type { Survey } from '../../../history/trends/survey.ts';
import { OUTCOMES, type Series, type Totals } from '../../../history/trends/totals.ts';
import { card } from './controls.ts';

type Point = Series['points'][number];
/** The address of the pull requests that have an outcome. */
type ListOf = (outcome: Outcome) => string;

export function outcomeCounts({ outcomes }: Totals): Count[] {
  return OUTCOMES.map((outcome) => {
    const { word, tone } = OUTCOME_LOOKS[outcome];
    return { label: word, tone, count: outcomes[outcome] };
  });
}

export function pullRequestsIn(count: number): string {
  return `${grouped(count)} pull ${count === 1 ? 'request' : 'requests'}`;
}

function stepWords({ from, to }: DayRange): string {
  return from === to ? dayOf(to) : `${dayOf(from)} to ${dayOf(to)}`;
}

export function periodWords({ from, to }: Period): string {
  const [start, end] = [from.slice(0, 4), to.slice(0, 4)];
  return `${dayOf(from)}${start === end ? '' : ` ${start}`} to ${dayOf(to)} ${end}`;
}

export function cutNotice({ countedAfter }: Survey['period']): Content {
  return (
    countedAfter &&
    html`<p class="notice open">This period has more runs than one page reads. Its figures and charts leave out all up to ${moment(countedAfter)}.</p>`
  );
}

function summaryTiles(summary: Series, listOf: ListOf): Html {
  const { score, pullRequests, outcomes } = summary;
  const shares = (['pass', 'needs-review', 'spec-gap'] as const).map((outcome) => ({
    label: html`<a href="${listOf(outcome)}">${OUTCOME_LOOKS[outcome].word}</a>`,
    tone: OUTCOME_LOOKS[outcome].tone,
    value: grouped(outcomes[outcome]),
    note: `${percent(outcomes[outcome], pullRequests)}% of ${pullRequestsIn(pullRequests)}`,
  }));
  return tiles([{ label: 'Mean score', value: scoreWords(score), note: score && scoreBar(score) }, ...shares]);
}

function figuresTable(points: readonly Point[]): Html {
  const counts = OUTCOMES.map((outcome) => ({
    title: OUTCOME_LOOKS[outcome].word,
    isNumber: true,
    cell: ({ outcomes }: Point) => grouped(outcomes[outcome]),
  }));
  const figures = table<Point>(
    [
      { title: 'When', cell: stepWords },
      { title: 'Mean score', isNumber: true, cell: ({ score }) => scoreWords(score) },
      ...counts,
    ],
    points.filter(({ pullRequests }) => pullRequests > 0).reverse(),
    'dense',
  );
  return html`<details class="figures"><summary>The figures of both charts</summary>
<div class="scrolls" role="group" aria-label="Figures" tabindex="0">${figures}</div></details>`;
}

export function summaryParts(summary: Series, period: Survey['period'], listOf: ListOf): Content {
  const { points } = summary;
  const slot = (point: Point, words: string) => ({
    label: dayOf(point.to),
    readout: `${stepWords(point)}: ${point.pullRequests > 0 ? words : 'no pull request'}`,
  });
  const scores = points.map((point) => ({
    ...slot(point, `${scoreWords(point.score)}, ${pullRequestsIn(point.pullRequests)}`),
    score: point.score,
  }));
  const columns = points.map((point) => ({
    ...slot(point, countsInWords(outcomeCounts(point))),
    counts: outcomeCounts(point),
  }));
  const note = html`<small>Each pull request counts once, as its latest run left it</small>`;
  return [
    cutNotice(period),
    summary.pullRequests > 0 && [
      summaryTiles(summary, listOf),
      card(`Mean score by ${period.step}`, scoreChart(scores), note),
      card(`Pull requests by ${period.step}`, [countChart(columns), figuresTable(points)]),
    ],
  ];
}
