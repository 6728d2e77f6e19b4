import { grouped } from '../../../base/text.ts';
import { moment } from '../../../report/html/figures.ts';
import { type Content, type Html, html, joined, outsideLink } from '../../../report/html/markup.ts';
import { counted } from '../../../report/words.ts';
import { card, empty, heading } from '../trend/pages/controls.ts';
import type { Page } from '../trend/respond.ts';
import { type JobState, nameOf } from './job.ts';
import type { ListedJob, Listing } from './overview.ts';

const CARDS: readonly { state: JobState; title: string; none: string; time?: string }[] = [
  { state: 'failed', title: 'Failed', none: 'No job has failed.', time: 'given up' },
  { state: 'running', title: 'Running', none: 'No job is running.' },
  { state: 'queued', title: 'Queued', none: 'No job is waiting.', time: 'due' },
];

function button(action: string, words: string, name: string): Html {
  return html`<form method="post" action="${action}"><button aria-label="${words} ${name}">${words}</button></form>`;
}

function entry(job: ListedJob, time: string | undefined): Html {
  const { id, state, attempts, at, error, url } = job;
  const name = nameOf({ ...job, kind: job.host });
  const facts = [attempts > 0 && counted(attempts, 'run'), time && html`${time} ${moment(at)}`];
  const controls = [button(`/jobs/${id}/retry`, 'Retry', name), button(`/jobs/${id}/dismiss`, 'Dismiss', name)];
  return html`<div class="stack tight"><div class="row apart">
<p><b>${outsideLink(name, url)}</b> <span class="muted">${joined(facts, ' · ')}</span></p>
${state === 'failed' && html`<div class="row">${controls}</div>`}</div>
${error && html`<p class="notice ${state === 'failed' ? 'bad' : 'open'}">${error}</p>`}</div>`;
}

export function jobsPage({ counts, jobs }: Listing): Page {
  const cards = CARDS.map(({ state, title, none, time }) => {
    const listed = jobs.filter((job) => job.state === state);
    const unlisted = counts[state] - listed.length;
    const content: Content = [
      listed.length > 0 ? html`<div class="stack">${listed.map((job) => entry(job, time))}</div>` : empty(none),
      unlisted > 0 && html`<p class="muted">And ${grouped(unlisted)} more.</p>`,
    ];
    const control = state === 'failed' && counts.failed > 1 && button('/jobs/retry', 'Retry all', 'failed jobs');
    return card(`${title} (${grouped(counts[state])})`, content, control);
  });
  return { title: 'Jobs', body: [heading('Jobs', 'The pull requests that are still to be checked'), cards] };
}
