import { grouped } from '../../../../base/text.ts';
import { subjectOf } from '../../../../report/history/words.ts';
import { OUTCOME_LOOKS, outcomeBadge } from '../../../../report/html/badges.ts';
import { scoreBar } from '../../../../report/html/charts/scores.ts';
import { moment, scoreWords, tiles } from '../../../../report/html/figures.ts';
import { type Content, type Html, html, joined, outsideLink } from '../../../../report/html/markup.ts';
import { short, signOffNote } from '../../../../report/pr/words.ts';
import { repositoryAddress, runAddress, ticketAddress } from '../addresses.ts';
import type { DataOf, Group, runData } from '../data.ts';
import type { Asked } from '../request.ts';
import type { Page } from '../respond.ts';
import { choices, empty, heading, pager } from './controls.ts';
import { criterionCard } from './criterion.ts';
import { brief, repositoryParts } from './names.ts';

type Data = DataOf<typeof runData>;
type Run = Data['run'];

const GROUP_LOOKS = [
  { group: 'gaps', label: 'Not met', tone: 'bad' },
  { group: 'review', label: 'To review', tone: 'open' },
  { group: 'met', label: 'Met', tone: 'good' },
] as const satisfies readonly { group: Group; [look: string]: string }[];

function neighbours({ earlier, later }: Run): Content {
  const link = (id: number | null, label: string) => id !== null && html`<a href="${runAddress(id)}">${label}</a>`;
  return (
    (earlier !== null || later !== null) &&
    html`<nav class="choices" aria-label="Runs of this pull request">${link(earlier, '← Earlier run')}${link(later, 'Later run →')}</nav>`
  );
}

function standingTiles({ run: { score, threshold }, counts }: Data): Html {
  const of = `of ${grouped(counts.all)} ${counts.all === 1 ? 'criterion' : 'criteria'}`;
  return tiles([
    {
      label: 'Score',
      value: scoreWords(score),
      note: score && [scoreBar(score, threshold), `Threshold ${threshold}%`],
    },
    ...GROUP_LOOKS.map(({ group, label, tone }) => ({ label, tone, value: grouped(counts[group]), note: of })),
  ]);
}

function facts(run: Run): Html {
  const { repository, root, branch, head, base, tickets, outcome, reason, signOffs } = run;
  const ticketLinks = tickets.map(
    (ticket) =>
      html`<a href="${ticketAddress(ticket)}">${ticket.key}</a>${tickets.length > 1 && ` (${scoreWords(ticket.score)})`}`,
  );
  const rows: [string, Content][] = [
    [tickets.length > 1 ? 'Tickets' : 'Ticket', tickets.length > 0 ? joined(ticketLinks, ', ') : 'None'],
    ['Repository', html`<a href="${repositoryAddress(repository)}">${repositoryParts(repository).path}</a>`],
    ['Folder', root !== '.' && html`<code>${root}</code>`],
    ['Branch', html`<code>${branch}</code>`],
    ['Commit', html`<code>${short(head)}</code> on <code>${short(base)}</code>`],
  ];
  const lapsed = signOffs.filter(({ state }) => state !== 'stands');
  return html`<div class="card stack">
<p class="row">${outcomeBadge(outcome)}<span>${reason}</span></p>
<dl class="facts">${rows.map(([label, value]) => value && html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>
${lapsed.map((signOff) => html`<p class="notice open">${signOffNote(signOff)}</p>`)}
</div>`;
}

function criteriaList({ run, counts, criteria, next }: Data, asked: Asked): Content {
  const options = GROUP_LOOKS.map(({ group, label }) => [group, label] as const);
  const filter = choices(asked, { label: 'Verdict', name: 'show' }, [['', 'All'], ...options]);
  const cards = criteria.map((criterion) => criterionCard(criterion, run, run.tickets.length > 1));
  return (
    counts.all > 0 && [
      html`<div class="row apart"><h2>Criteria, the most urgent first</h2>${filter}</div>`,
      cards.length > 0 ? cards : empty('This run has no such criterion.'),
      pager(asked, next),
    ]
  );
}

export function runPage(data: Data, asked: Asked): Page {
  const { run, counts } = data;
  const { pullRequest, branch, recordedAt, outcome } = run;
  const note = [
    outsideLink(subjectOf(run), pullRequest?.url),
    pullRequest?.author,
    html`checked ${moment(recordedAt)}`,
  ];
  const body = [
    heading(pullRequest?.title || branch || subjectOf(run), joined(note, ' · '), neighbours(run)),
    facts(run),
    counts.all > 0 && standingTiles(data),
    criteriaList(data, asked),
  ];
  return { title: `${brief(subjectOf(run))}: ${OUTCOME_LOOKS[outcome].word}`, body };
}
