/** One criterion's whole reasoning. */
import { addTo } from '../base/collections.ts';
import { formatSpan } from '../base/span.ts';
import type { Check } from '../judge/judgement.ts';
import type { SearchAttempt } from '../link/location.ts';
import type { Parent } from '../spec/criterion.ts';
import { numberingOf } from '../spec/wording/sections.ts';
import type { AuditedCriterion, ListedCriterion } from '../workflows/audit/result.ts';
import { codeFrame } from './code-frame.ts';
import { evidenceOf, expectedAndFound, headline, row } from './details.ts';
import { isReviewed, reviewLines } from './judgements.ts';
import { hanging, indented, type Line, section, shortened, spaced, type Tone, toned, wrapped } from './lines.ts';
import { testLines } from './proof.ts';
import type { View } from './view.ts';
import { counted, nameOf, whereIs, widest } from './words.ts';

const MOST_FRAMES = 3;
const MOST_LEADS = 10;
const STRATEGY_WIDTH = 12;

const OUTCOME_TONES: Record<Check['outcome'], Tone> = {
  confirmed: 'green',
  contradicted: 'red',
  absent: 'red',
  open: 'yellow',
};

/** A title such as `Requirement 1` has the ID in it and tells nothing, so the story follows. */
function describeParent({ id, title, text }: Parent): string {
  if (numberingOf(title)?.number) return [title, text].filter(Boolean).join(': ');
  return [id, title].filter(Boolean).join(' ');
}

function statement({ text, parent, priority, key }: ListedCriterion, width: number): Line[] {
  return [
    ...wrapped(text, width),
    ...row('under', parent && describeParent(parent), width),
    ...row('priority', priority, width),
    ...row('key', key, width),
  ];
}

function checkLines(check: Check, view: View): Line[] {
  const width = view.width - 6;
  const body =
    check.expected === check.clause && !check.found ? row('note', check.note, width) : expectedAndFound(check, width);
  const frames = evidenceOf(check, view.showsAll ? check.evidence.length : MOST_FRAMES, width, view);
  const outcome: Line = [toned(OUTCOME_TONES[check.outcome], check.outcome), toned('dim', ` (${check.kind})`)];
  return [outcome, ...indented(2, [...body, ...frames])];
}

function clauseLines({ checks }: AuditedCriterion, view: View): Line[] {
  const checksOf = new Map<string, Check[]>();
  for (const check of checks) addTo(checksOf, check.clause, check);
  return spaced(
    [...checksOf].map(([clause, own]) => [
      ...wrapped(`"${clause}"`, view.width - 2),
      // A scenario may take one step twice.
      ...[...new Map(own.map((check) => [JSON.stringify(check), check])).values()].flatMap((check) =>
        indented(2, checkLines(check, view)),
      ),
    ]),
  );
}

/** A chain that names no function says only that the program starts somewhere. */
function chainLines({ chain }: AuditedCriterion): Line[] {
  if (chain.every(({ name, file }) => name === file)) return [];
  const links = chain.map((link) => ({ ...link, name: link.name === link.file ? '(top level)' : link.name }));
  const width = widest(links.map(({ name }) => name)) + 2;
  return links.map((link, at) => [at === 0 ? '   ' : '-> ', link.name.padEnd(width), toned('cyan', formatSpan(link))]);
}

function searchLines({ strategy, lookedFor, hits, nearest }: SearchAttempt, view: View): Line[] {
  const width = view.width - 2 - STRATEGY_WIDTH;
  const shown = view.showsAll ? nearest : nearest.slice(0, 1);
  const best = shown.length > 0 ? `, best ${shown.map(formatSpan).join(', ')}` : '';
  const lines =
    lookedFor.length > 0
      ? [...wrapped(lookedFor.join(', '), width), ...wrapped(hits > 0 ? counted(hits, 'hit') + best : 'no hit', width)]
      : [[toned('dim', 'nothing to look for')]];
  return hanging(toned('bold', strategy.padEnd(STRATEGY_WIDTH)), lines);
}

/** Without evidence to show, the best lead comes with its code. */
function leadLines({ leads, checks }: AuditedCriterion, view: View): Line[] {
  if (leads.length === 0) return [['No related code was found.']];
  const hasFrames = checks.some(({ evidence }) => evidence.length > 0);
  return shortened(leads, MOST_LEADS, view, (shown) =>
    shown.flatMap((lead, at) =>
      at === 0 && !hasFrames ? codeFrame(lead, view.width - 2, view) : [[toned('cyan', formatSpan(lead))]],
    ),
  );
}

function isJudged(criterion: ListedCriterion): criterion is AuditedCriterion {
  return 'verdict' in criterion;
}

export function explanation(criterion: ListedCriterion, view: View, mutants: Line[] = []): Line[] {
  const width = view.width - 2;
  if (!isJudged(criterion)) {
    const reason = row('reason', 'The spec marks it as future work, so it is neither judged nor scored.', width);
    return [
      ['PLANNED  ', toned('bold', nameOf(criterion)), '  ', toned('dim', whereIs(criterion))],
      ...indented(2, [...statement(criterion, width), ...reason]),
    ];
  }
  const grounds = [
    ...row('basis', criterion.basis, width),
    ...row('reason', criterion.reason, width),
    ...row('proof', [criterion.proof, criterion.proofDoubt].filter(Boolean).join(': '), width),
    ...(isReviewed(criterion)
      ? reviewLines(criterion, view.showsAll ? criterion.evidence.length : MOST_FRAMES, width, view)
      : []),
  ];
  return spaced([
    [headline(criterion), ...indented(2, [...statement(criterion, width), ...grounds])],
    section(isReviewed(criterion) ? 'What facts alone show' : 'Clause by clause', clauseLines(criterion, view)),
    section('Tests', testLines(criterion, view)),
    mutants,
    section('Reached from an entry point', chainLines(criterion)),
    section(
      'Searched',
      criterion.searches.flatMap((attempt) => searchLines(attempt, view)),
    ),
    section('Where to read, best first', leadLines(criterion, view)),
  ]);
}
