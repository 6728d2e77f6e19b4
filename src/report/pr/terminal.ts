import { formatSpan } from '../../base/span.ts';
import { isGap } from '../../judge/judgement.ts';
import type { PrCriterion, PrResult, ScoredTicket } from '../../workflows/pr/result.ts';
import { placesOf } from '../../workflows/pr/standing.ts';
import { evidenceOf, row } from '../details.ts';
import { gistOf } from '../gist.ts';
import { isReviewed, readerOf } from '../judgements.ts';
import { indented, type Line, section, shortened, spaced, toned, wrapped } from '../lines.ts';
import type { View } from '../view.ts';
import { abridged, counted, nameOf, OUTCOME_TONES, VERDICT_TONES } from '../words.ts';
import {
  formula,
  howToLink,
  mostUrgentFirst,
  notesOn,
  scoreText,
  searchedFor,
  short,
  signOffNote,
  someOf,
  tally,
} from './words.ts';

const MOST_LISTED = 10;
const MOST_FRAMES = 2;
const MOST_TEXT_CHARACTERS = 400;

/** The head commit need not be on disk, so code is drawn from the result's snippets. */
function withSnippets(view: View, { snippets }: PrCriterion): View {
  function linesOf(file: string): string[] {
    const lines: string[] = [];
    for (const snippet of snippets.filter((one) => one.file === file))
      for (const [at, line] of snippet.lines.entries()) lines[snippet.from - 1 + at] = line;
    return Array.from(lines, (line) => line ?? '');
  }
  return { ...view, linesOf };
}

function heading(criterion: PrCriterion, showsVerdict: boolean): Line {
  const { verdict, change, importance, basis, review } = criterion;
  const word = change === 'regressed' ? `REGRESSED, ${verdict.toUpperCase()}` : verdict.toUpperCase();
  const remarks = [importance !== 'must-have' && importance, isReviewed(criterion) && readerOf(basis, review?.by)];
  const name = [toned('bold', nameOf(criterion)), '  ', toned('dim', remarks.filter(Boolean).join(', '))];
  return showsVerdict ? [toned(VERDICT_TONES[verdict], word), '  ', ...name] : name;
}

function gapLines(criterion: PrCriterion, view: View): Line[] {
  const { text, reason, hint, verdict, change, atBase } = criterion;
  const width = view.width - 4;
  const body = [
    ...(text ? wrapped(abridged(text, MOST_TEXT_CHARACTERS), width) : []),
    ...row('reason', reason, width),
    ...row('searched', verdict === 'missing' ? someOf(searchedFor(criterion)) : undefined, width),
    ...evidenceOf({ evidence: placesOf(criterion) }, MOST_FRAMES, width, withSnippets(view, criterion)),
    ...row(
      'was met',
      change === 'regressed' ? `at ${someOf(atBase?.evidence.map(formatSpan) ?? [])}` : undefined,
      width,
    ),
    ...row('to fix', hint === reason ? undefined : hint, width),
  ];
  return [heading(criterion, true), ...indented(2, body)];
}

function briefLines(criterion: PrCriterion, view: View): Line[] {
  const { text, verdict, reason } = criterion;
  const places = placesOf(criterion).slice(0, verdict === 'met' ? 1 : 2);
  const label = toned('dim', verdict === 'met' ? 'at ' : 'read ');
  const body = [
    ...(text ? gistOf(text, view.width - 4).map((line) => [line]) : []),
    ...places.map((place) => [label, toned('cyan', formatSpan(place))]),
    ...(verdict === 'scoped-out' && reason ? wrapped(reason, view.width - 4) : []),
    ...(verdict === 'undetermined' && places.length === 0 ? [[toned('dim', 'no related code was found')]] : []),
  ];
  return [heading(criterion, false), ...indented(2, body)];
}

function listed(title: string, criteria: readonly PrCriterion[], view: View): Line[] {
  const lines = shortened(criteria, MOST_LISTED, view, (shown) => shown.flatMap((one) => briefLines(one, view)));
  return section(`${title} (${criteria.length})`, lines);
}

function ticketLines({ key, title, url, score, designs }: ScoredTicket, showsScore: boolean, width: number): Line[] {
  const parts = [key, title, url, showsScore && score && `(score ${scoreText(score)})`];
  return [
    ...row('ticket', parts.filter(Boolean).join(' '), width),
    ...row('designs', designs.map((design) => design.url).join(' '), width),
  ];
}

function opening(result: PrResult, { width }: View): Line[] {
  const { pullRequest, branch, head, base, changedFiles, tickets } = result;
  const change = `${pullRequest?.url ?? branch} ${short(base)}..${short(head)}, ${counted(changedFiles.length, 'file')}`;
  const lines = tickets.flatMap((ticket) => ticketLines(ticket, tickets.length > 1, width - 2));
  return section('Read', [...row('change', change, width - 2), ...lines]);
}

function closing(result: PrResult, { width }: View): Line[] {
  const { outcome, reason, score, criteria, pullRequest } = result;
  const isOpen = criteria.some(({ verdict }) => verdict === 'undetermined');
  const next = `Add --model PROVIDER:NAME to have a model read the rest${pullRequest ? ', or have a maintainer sign it off' : ''}.`;
  return [
    [
      toned(OUTCOME_TONES[outcome], outcome.toUpperCase()),
      ...(score ? ['  ', toned('bold', `${scoreText(score)} out of 100`)] : []),
    ],
    ...indented(2, [
      ...wrapped(criteria.length > 0 ? `${reason} ${tally(result)}.` : `${reason} ${howToLink(result)}`, width - 2),
      ...row('score', score ? formula(result) : undefined, width - 2),
      ...row('next', isOpen && outcome !== 'pass' ? next : undefined, width - 2),
    ]),
  ];
}

export function prReport(result: PrResult, view: View): Line[] {
  const criteria = mostUrgentFirst(result.criteria);
  const having = (isIt: (criterion: PrCriterion) => boolean): PrCriterion[] => criteria.filter(isIt);
  const gaps = having(({ verdict }) => isGap(verdict) || verdict === 'conflicted');
  const dropped = result.tickets.flatMap((ticket) => ticket.dropped).map(({ id, text }) => `${id} ${text}`);
  const notes = [...result.signOffs.filter(({ state }) => state !== 'stands').map(signOffNote), ...notesOn(result)];
  const paragraphs = (texts: readonly string[]): Line[] =>
    shortened(texts, MOST_LISTED, view, (shown) => shown.flatMap((one) => wrapped(one, view.width - 2)));
  return spaced([
    opening(result, view),
    section(`Needs action (${gaps.length})`, spaced(gaps.map((gap) => gapLines(gap, view)))),
    section(`Criteria that this change removes or rewords (${dropped.length})`, paragraphs(dropped)),
    listed(
      'Needs review',
      having(({ verdict }) => verdict === 'undetermined'),
      view,
    ),
    listed(
      'Newly met',
      having(({ change }) => change === 'newly-met'),
      view,
    ),
    listed(
      'Already met at the base',
      having(({ change }) => change === 'already-met'),
      view,
    ),
    listed(
      'Waived or deferred',
      having(({ verdict }) => verdict === 'scoped-out'),
      view,
    ),
    section('Notes', paragraphs(notes)),
    closing(result, view),
  ]);
}
