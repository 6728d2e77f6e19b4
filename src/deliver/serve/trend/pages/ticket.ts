import { grouped } from '../../../../base/text.ts';
import type { VerdictChange } from '../../../../report/history/records.ts';
import { changeNote, subjectOf } from '../../../../report/history/words.ts';
import {
  OUTCOME_LOOKS,
  outcomeBadge,
  VERDICT_LOOKS,
  verdictLegend,
  verdictMark,
} from '../../../../report/html/badges.ts';
import { scoreChart } from '../../../../report/html/charts/scores.ts';
import { dayOf, minuteOf, moment, scoreWords } from '../../../../report/html/figures.ts';
import { type Content, type Html, html, joined, outsideLink } from '../../../../report/html/markup.ts';
import { table } from '../../../../report/html/table.ts';
import { short } from '../../../../report/pr/words.ts';
import { counted, VERDICTS } from '../../../../report/words.ts';
import { runAddress } from '../addresses.ts';
import type { DataOf, ticketData } from '../data.ts';
import type { Asked } from '../request.ts';
import type { Page } from '../respond.ts';
import { card, empty, heading, pager } from './controls.ts';
import { brief, nameLink, STANDING_COLUMNS } from './names.ts';

const MOST_CHANGES = 5;
const MOST_CRITERIA = 60;

type Data = DataOf<typeof ticketData>;
type Run = Data['runs'][number];

function chart(runs: readonly Run[]): Html {
  const isOneDay = runs[0]?.recordedAt.slice(0, 10) === runs.at(-1)?.recordedAt.slice(0, 10);
  const points = runs.toReversed().map(({ id, recordedAt, score, outcome }) => ({
    label: isOneDay ? recordedAt.slice(11, 16) : dayOf(recordedAt),
    readout: `${minuteOf(recordedAt)}: ${scoreWords(score)}, ${OUTCOME_LOOKS[outcome].word}`,
    href: runAddress(id),
    score,
    tone: OUTCOME_LOOKS[outcome].tone,
  }));
  return scoreChart(points, runs[0]?.threshold);
}

function courseGrid({ runs, criteria }: Data): Html {
  const heads = runs
    .toReversed()
    .map(
      ({ id, recordedAt, number }) =>
        html`<th scope="col"><a href="${runAddress(id)}" title="${minuteOf(recordedAt)}"><span class="unseen">Run </span>${number}</a></th>`,
    );
  const rows = criteria.slice(0, MOST_CRITERIA).map(({ id, text, verdicts }) => {
    const cells = verdicts
      .toReversed()
      .map(
        (verdict) =>
          html`<td>${verdict ? verdictMark(verdict) : html`<span class="unseen">Not in this run</span>`}</td>`,
      );
    return html`<tr><th scope="row"><b>${brief(id)}</b> ${brief(text)}</th>${cells}</tr>\n`;
  });
  const used = new Set(criteria.flatMap(({ verdicts }) => verdicts));
  const more = criteria.length - rows.length;
  return html`<div class="scrolls from-end" role="group" aria-label="Verdicts by run" tabindex="0"><table class="course">
<thead><tr><th scope="col">Criterion</th>${heads}</tr></thead><tbody>${rows}</tbody></table></div>
${verdictLegend(VERDICTS.filter((verdict) => used.has(verdict)))}
${more > 0 && html`<small>And ${grouped(more)} more. Each run's page has them all.</small>`}`;
}

function changeItem(change: VerdictChange): Html {
  const { id, text, after } = change;
  const { tone } = after ? VERDICT_LOOKS[after] : { tone: 'quiet' };
  return html`<li class="${tone}">${brief(id)} <b>${after ?? 'removed'}</b>${changeNote(change)} · ${brief(text)}</li>`;
}

function runCell(run: Run): Content {
  const { id, number, head, changes } = run;
  const more = changes.length > MOST_CHANGES && html`<li>and ${grouped(changes.length - MOST_CHANGES)} more</li>`;
  return [
    nameLink(`Run ${number}`, runAddress(id)),
    html` <span class="muted">${brief(subjectOf(run))} at <code>${short(head)}</code></span>`,
    changes.length > 0 && html`<ul class="changes">${changes.slice(0, MOST_CHANGES).map(changeItem)}${more}</ul>`,
  ];
}

export function ticketPage(data: Data, asked: Asked): Page {
  const { ticket, runs, criteria, next } = data;
  const { key, title, url, formerKeys, runCount, trend } = ticket;
  const facts = [
    outsideLink(key, url),
    formerKeys.length > 0 && `formerly ${formerKeys.join(', ')}`,
    counted(runCount, 'run'),
  ];
  const standing = trend
    .slice(-1)
    .map(
      ({ run, outcome, score }) =>
        html`<p class="row">${outcomeBadge(outcome)}<b>${scoreWords(score)}</b><a href="${runAddress(run)}">Latest evidence</a></p>`,
    );
  const range = html`<small>Runs ${runs.at(-1)?.number} to ${runs[0]?.number} of ${grouped(runCount)}</small>`;
  const list = table<Run>(
    [
      { title: 'Run, and what changed since the one before', cell: runCell },
      ...STANDING_COLUMNS,
      { title: 'Checked', isMinor: true, cell: ({ recordedAt }) => moment(recordedAt) },
    ],
    runs,
  );
  const body = [
    heading(title || key, joined(facts, ' · '), standing),
    runs.some(({ score }) => score) && card('Score by run', chart(runs), runs.length < runCount && range),
    criteria.length > 0 && card('Criteria by run', courseGrid(data)),
    card('Runs', [runs.length > 0 ? list : empty('It has no earlier run.'), pager(asked, next)]),
  ];
  return { title: brief(key), body };
}
