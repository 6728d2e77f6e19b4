/** The criteria that are no gaps, a few lines each. */
import { distinctPlaces, formatSpan, type Span } from '../base/span.ts';
import type { AuditedCriterion, ListedCriterion } from '../workflows/audit/result.ts';
import { doubtOf, RANKS, rankOf } from './doubts.ts';
import { gistOf } from './gist.ts';
import { isReviewed, readerOf } from './judgements.ts';
import { hanging, indented, type Line, section, shortened, toned, wrapped } from './lines.ts';
import type { View } from './view.ts';
import { abridged, nameOf, widest } from './words.ts';

const MOST_LISTED = 10;
const MOST_LEADS = 3;
const MOST_EXPECTED_CHARACTERS = 60;
const STACKED_INDENT = 2;

/** Long IDs would leave no room beside them, so each then has a line of its own. */
function listSection<Item extends ListedCriterion>(
  title: string,
  criteria: readonly Item[],
  view: View,
  below: (criterion: Item, width: number) => Line[],
): Line[] {
  const lines = shortened(criteria, MOST_LISTED, view, (shown) => {
    const column = widest(shown.map(nameOf)) + 2;
    const isStacked = column > view.width / 5;
    const width = view.width - 2 - (isStacked ? STACKED_INDENT : column);
    return shown.flatMap((criterion) => {
      const name = nameOf(criterion);
      const body = [...gistOf(criterion.text, width).map((line) => [line]), ...below(criterion, width)];
      return isStacked
        ? [[toned('bold', name)], ...indented(STACKED_INDENT, body)]
        : hanging(toned('bold', name.padEnd(column)), body);
    });
  });
  return section(`${title} (${criteria.length})`, lines);
}

/** As many as fit, and at least one. */
function places(label: string, spans: readonly Span[], width: number): Line[] {
  const texts = distinctPlaces(spans).slice(0, MOST_LEADS).map(formatSpan);
  while (texts.length > 1 && `${label} ${texts.join(', ')}`.length > width) texts.pop();
  return texts.length > 0 ? [[toned('dim', `${label} `), toned('cyan', texts.join(', '))]] : [];
}

function whyAndWhere(criterion: AuditedCriterion, width: number): Line[] {
  const doubt = doubtOf(criterion);
  const isOfCode = rankOf(criterion) === RANKS.aboutTheCode;
  const label = isOfCode ? toned('yellow', 'doubt: ') : toned('dim', 'open: ');
  const reason = criterion.review
    ? `${criterion.review.by} could not tell. ${criterion.reason}`
    : doubt && `${doubt.note} (${abridged(doubt.expected, MOST_EXPECTED_CHARACTERS)})`;
  const spans = doubt?.evidence.length ? doubt.evidence : criterion.leads;
  return [
    ...(reason ? hanging(label, wrapped(reason, width - 'doubt: '.length)) : []),
    ...(spans.length > 0 ? places('read', spans, width) : [[toned('dim', 'no related code was found')]]),
  ];
}

/** `criteria` come with the most doubtful first. */
export function undeterminedSection(criteria: readonly AuditedCriterion[], view: View): Line[] {
  const doubted = criteria.filter((criterion) => rankOf(criterion) === RANKS.aboutTheCode).length;
  const [title, ...lines] = listSection('Undetermined', criteria, view, whyAndWhere);
  const first = doubted === 1 ? 'the first has' : `the first ${doubted} have`;
  const hint = doubted > 0 ? [toned('dim', `: ${first} a doubt about the code`)] : [];
  return title ? [[...title, ...hint], ...lines] : [];
}

export function metSection(criteria: readonly AuditedCriterion[], view: View): Line[] {
  return listSection('Met', criteria, view, ({ evidence, tests, basis, review }, width) => [
    ...places('at', evidence.slice(0, 1), width),
    ...(isReviewed({ basis }) ? [[toned('dim', readerOf(basis, review?.by))]] : []),
    ...places(
      'tested at',
      tests.map(({ file, line }) => ({ file, from: line, to: line })),
      width,
    ),
  ]);
}

export function waivedSection(criteria: readonly AuditedCriterion[], view: View): Line[] {
  return listSection('Out of scope, so not scored', criteria, view, ({ reason, review }, width) =>
    wrapped(review ? `Waived by ${review.by}: ${reason}` : reason, width),
  );
}

export function plannedSection(criteria: readonly ListedCriterion[], view: View): Line[] {
  return listSection('Planned, so not judged', criteria, view, () => []);
}
