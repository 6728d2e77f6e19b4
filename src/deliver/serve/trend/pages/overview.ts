import { grouped } from '../../../../base/text.ts';
import { html } from '../../../../report/html/markup.ts';
import { varied } from '../addresses.ts';
import type { DataOf, overviewData } from '../data.ts';
import type { Asked } from '../request.ts';
import type { Page } from '../respond.ts';
import { card, empty, heading, periodChoices } from './controls.ts';
import { repositoriesTable } from './repositories.ts';
import { periodWords, summaryParts } from './summary.ts';
import { ticketsTable } from './tickets.ts';

const NOTHING_YET = html`A pull request shows here once it has been checked, by a webhook to this server or by
<code>specproof pr</code> with the same database.`;

export function overviewPage(data: DataOf<typeof overviewData>, asked: Asked): Page {
  const { period, summary, repositories, repositoryCount, tickets } = data;
  const all = html`<a href="${varied({ ...asked, path: '/repositories' }, {})}">All repositories (${grouped(repositoryCount)})</a>`;
  const body = [
    heading(
      'Overview',
      `How well pull requests met their tickets, ${periodWords(period)}`,
      periodChoices(asked, period),
    ),
    summaryParts(summary, period, (outcome) => varied({ ...asked, path: '/pull-requests' }, { outcome })),
    repositories.length > 0
      ? card('Repositories checked last', repositoriesTable(repositories, period.days), all)
      : card('No pull request was checked in this period', empty(NOTHING_YET)),
    tickets.length > 0 && card('Tickets checked last', ticketsTable(tickets), html`<a href="/tickets">All tickets</a>`),
  ];
  return { title: 'Overview', body };
}
