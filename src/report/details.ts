/** The labelled rows that a report and an explanation share. */
import { distinctPlaces, formatSpan } from '../base/span.ts';
import type { Check } from '../judge/judgement.ts';
import type { AuditedCriterion } from '../workflows/audit/result.ts';
import { codeFrame } from './code-frame.ts';
import { hanging, indented, type Line, shortened, toned, wrapped } from './lines.ts';
import type { View } from './view.ts';
import { nameOf, VERDICT_TONES, whereIs } from './words.ts';

export const LABEL_WIDTH = 10;
const MOST_IN_BRIEF = 7;

export function labelled(label: string, lines: readonly Line[]): Line[] {
  return lines.length > 0 ? hanging(toned('dim', label.padEnd(LABEL_WIDTH)), lines) : [];
}

export function row(label: string, text: string | undefined, width: number): Line[] {
  return text ? labelled(label, wrapped(text, width - LABEL_WIDTH)) : [];
}

export function headline(criterion: AuditedCriterion): Line {
  const { verdict } = criterion;
  const name = toned('bold', nameOf(criterion));
  return [toned(VERDICT_TONES[verdict], verdict.toUpperCase()), '  ', name, '  ', toned('dim', whereIs(criterion))];
}

export function expectedAndFound({ expected, found, note }: Check, width: number): Line[] {
  return [...row('expected', expected, width), ...row('found', found, width), ...row('note', note, width)];
}

/** Frames for the first pieces of evidence, and the places of the rest. */
export function evidenceOf(
  { evidence }: Pick<Check, 'evidence'>,
  mostFrames: number,
  width: number,
  view: View,
): Line[] {
  const spans = distinctPlaces(evidence);
  const frames = spans.slice(0, mostFrames).flatMap((span) => codeFrame(span, width, view));
  return [...frames, ...row('also', spans.slice(mostFrames).map(formatSpan).join(', '), width)];
}

/** The issues of one rule that are not shown in full, a line each. */
export function restOfRule<Issue extends { rule: string }>(
  rest: readonly Issue[],
  view: View,
  inBrief: (issue: Issue, view: View) => Line,
): Line[] {
  const brief = shortened(rest, MOST_IN_BRIEF, view, (shown) => shown.map((issue) => inBrief(issue, view)));
  return rest[0] ? [[toned('dim', `${rest.length} more of ${rest[0].rule}`)], ...indented(2, brief)] : [];
}
