import { grouped } from '../../../../base/text.ts';
import { shareBar } from '../../../../report/html/charts/counts.ts';
import { sparkline } from '../../../../report/html/charts/scores.ts';
import { moment } from '../../../../report/html/figures.ts';
import { type Html, html, joined, outsideLink } from '../../../../report/html/markup.ts';
import { table } from '../../../../report/html/table.ts';
import type { Days } from '../../../history/trends/period.ts';
import { repositoryAddress, varied } from '../addresses.ts';
import type { DataOf, repositoriesData, repositoryData } from '../data.ts';
import type { Asked } from '../request.ts';
import type { Page } from '../respond.ts';
import { card, empty, heading, pager, periodChoices, searchForm } from './controls.ts';
import { brief, nameLink, repositoryParts, scoreCell } from './names.ts';
import { pullRequestsCard } from './pull-requests.ts';
import { cutNotice, outcomeCounts, periodWords, pullRequestsIn, summaryParts } from './summary.ts';

type Repository = DataOf<typeof repositoriesData>['repositories'][number];

export function repositoriesTable(repositories: readonly Repository[], days: Days): Html {
  const nameCell = ({ name, pullRequests }: Repository): Html => {
    const { site, path } = repositoryParts(name);
    return html`${nameLink(path, repositoryAddress(name, days))}<small>${joined([site, pullRequestsIn(pullRequests)], ' · ')}</small>`;
  };
  return table(
    [
      { title: 'Repository', cell: nameCell },
      { title: 'Outcomes', cell: (repository) => shareBar(outcomeCounts(repository)) },
      { title: 'Mean score', isNumber: true, cell: ({ score }) => scoreCell(score) },
      { title: 'Trend', cell: ({ points }) => sparkline(points) },
      { title: 'Last checked', isMinor: true, cell: ({ lastCheckedAt }) => moment(lastCheckedAt) },
    ],
    repositories,
  );
}

export function repositoriesPage(
  { period, total, repositories, next }: DataOf<typeof repositoriesData>,
  asked: Asked,
): Page {
  const list =
    repositories.length > 0
      ? repositoriesTable(repositories, period.days)
      : empty('No repository was found in this period.');
  const body = [
    heading('Repositories', `Those that were checked from ${periodWords(period)}`, periodChoices(asked, period)),
    cutNotice(period),
    card(
      `${grouped(total)} ${total === 1 ? 'repository' : 'repositories'}`,
      [list, pager(asked, next)],
      searchForm(asked, 'Part of a name'),
    ),
  ];
  return { title: 'Repositories', body };
}

export function repositoryPage(data: DataOf<typeof repositoryData>, asked: Asked): Page {
  const { name, period, summary } = data;
  const { site, path } = repositoryParts(name);
  // The name is from the address, so it is a link only if the history has it too.
  const source = site && summary.pullRequests > 0 && outsideLink(site, name);
  const body = [
    heading(path, joined([source, periodWords(period)], ' · '), periodChoices(asked, period)),
    summaryParts(summary, period, (outcome) => `${varied(asked, { outcome })}#list`),
    html`<div id="list">${pullRequestsCard(data, asked, '#list')}</div>`,
  ];
  return { title: brief(path), body };
}
