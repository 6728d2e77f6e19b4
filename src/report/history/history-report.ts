import type { ScoreRange } from '../../workflows/pr/result.ts';
import { labelled, row } from '../details.ts';
import { hanging, indented, type Line, section, shortened, spaced, toned } from '../lines.ts';
import type { View } from '../view.ts';
import { abridged, counted, OUTCOME_TONES, percentages, VERDICT_TONES, widest } from '../words.ts';
import type { TicketHistory, TicketRun, TicketTrend, TrendPoint, VerdictChange } from './records.ts';
import { changeNote, subjectOf } from './words.ts';

export const MOST_TICKETS = 20;
const MOST_RUNS = 20;
const MOST_CHANGES = 10;
const LEAST_TEXT = 24;

function scoreText(score: ScoreRange | null): string {
  return score ? percentages(score) : 'no score';
}

function minuteOf(time: string): string {
  return time.slice(0, 16).replace('T', ' ');
}

/** As many of the last scores as fit. */
function trendLine({ trend, runCount }: TicketTrend, width: number): Line[] {
  if (runCount < 2) return [];
  const short = ({ score }: TrendPoint): string => (score ? percentages(score).replace('% to ', '-') : 'none');
  const points = trend.map(short);
  const text = (): string => [...(points.length < runCount ? ['...'] : []), ...points].join(' -> ');
  while (points.length > 2 && `trend ${text()}`.length > width) points.shift();
  return [[toned('dim', 'trend '), text()]];
}

function ticketLines(ticket: TicketTrend, width: number): Line[] {
  const { title, runCount, trend } = ticket;
  const last = trend.at(-1);
  if (!last) return [];
  const when = `${counted(runCount, 'run')}, ${runCount > 1 ? 'the last ' : ''}on ${last.recordedAt.slice(0, 10)}`;
  return [
    ...(title ? [[abridged(title, width)]] : []),
    [
      toned(OUTCOME_TONES[last.outcome], last.outcome),
      '  ',
      toned('bold', scoreText(last.score)),
      toned('dim', `  ${when}`),
    ],
    ...trendLine(ticket, width),
  ];
}

/** `tickets` are the first of `total`. `commandFor` gives the command that shows one of them. */
export function ticketsReport(
  { tickets, total }: { tickets: readonly TicketTrend[]; total: number },
  database: string,
  view: View,
  commandFor: (key: string) => string,
): Line[] {
  const [first] = tickets;
  if (!first) return [[`No ticket has been scored in ${database}.`], ['Each run of "specproof pr" adds to it.']];
  // A long key, such as a spec's path, has a line of its own.
  const fits = (key: string): boolean => key.length <= view.width / 5;
  const column = widest(tickets.map(({ key }) => key).filter(fits)) + 2;
  const lines = tickets.flatMap((ticket) => {
    const body = ticketLines(ticket, view.width - 2 - column);
    return fits(ticket.key)
      ? hanging(toned('bold', ticket.key.padEnd(column)), body)
      : [[toned('bold', ticket.key)], ...indented(column, body)];
  });
  const more = total > tickets.length ? [[toned('dim', `and ${total - tickets.length} more (--all lists them)`)]] : [];
  return spaced([
    section(`Tickets (${total}), the last to be checked first`, [...lines, ...more]),
    [...labelled('database', [[database]]), ...labelled('next', [[toned('cyan', commandFor(first.key))]])],
  ]);
}

function changeLine(change: VerdictChange, width: number): Line {
  const { id, text, after } = change;
  const note = changeNote(change);
  const room = width - `${id}  ${after ?? 'removed'}${note}  `.length;
  const now = after ? toned(VERDICT_TONES[after], after) : 'removed';
  return [toned('bold', id), '  ', now, toned('dim', note), '  ', abridged(text, Math.max(room, LEAST_TEXT))];
}

function runsSection(runs: readonly TicketRun[], view: View): Line[] {
  const shown = view.showsAll ? runs : runs.slice(-MOST_RUNS);
  const subjects = Math.min(widest(shown.map(subjectOf)), Math.floor(view.width / 3));
  const scores = widest(shown.map(({ score }) => scoreText(score)));
  const lines = shown.flatMap((run) => [
    [
      toned('dim', `${minuteOf(run.recordedAt)}  `),
      `${subjectOf(run).padEnd(subjects)}  `,
      toned('cyan', `${run.head.slice(0, 7)}  `),
      toned('bold', `${scoreText(run.score).padEnd(scores)}  `),
      toned(OUTCOME_TONES[run.outcome], run.outcome),
    ],
    ...indented(
      2,
      shortened(run.changes, MOST_CHANGES, view, (changes) => changes.map((one) => changeLine(one, view.width - 4))),
    ),
  ]);
  const left = runs.length - shown.length;
  const earlier = left > 0 ? [[toned('dim', `${left} earlier (--all lists them)`)]] : [];
  return section(`Runs (${runs.length}), with times in UTC`, [...earlier, ...lines]);
}

/** `isNamesake`: another ticket has had the same key. */
function ticketHeading({ id, key, title, url, formerKeys }: TicketHistory, isNamesake: boolean, width: number): Line[] {
  return [
    [toned('bold', key), '  ', abridged(title ?? '', Math.max(width - key.length - 2, LEAST_TEXT))],
    ...indented(2, [
      ...labelled('link', url ? [[toned('cyan', url)]] : []),
      ...row('formerly', formerKeys.join(', '), width - 2),
      ...labelled('ID', isNamesake ? [[id]] : []),
    ]),
  ];
}

export function runsReport(tickets: readonly TicketHistory[], view: View): Line[] {
  return spaced(
    tickets.flatMap((ticket) => [
      ticketHeading(ticket, tickets.length > 1, view.width),
      runsSection(ticket.runs, view),
    ]),
  );
}
