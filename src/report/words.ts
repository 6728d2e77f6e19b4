import { formatSpan } from '../base/span.ts';
import type { Verdict } from '../judge/judgement.ts';
import type { ListedCriterion } from '../workflows/audit/result.ts';
import type { ScoreRange } from '../workflows/audit/scores/figure.ts';
import type { Outcome } from '../workflows/pr/result.ts';
import type { Tone } from './lines.ts';

export { counted } from '../base/text.ts';

/** In the order in which a report takes them. */
export const VERDICT_TONES: Readonly<Record<Verdict, Tone>> = {
  incorrect: 'red',
  partial: 'red',
  missing: 'red',
  conflicted: 'red',
  undetermined: 'yellow',
  met: 'green',
  'scoped-out': 'dim',
};

export const OUTCOME_TONES: Readonly<Record<Outcome, Tone>> = {
  pass: 'green',
  'spec-gap': 'red',
  'needs-review': 'yellow',
  'needs-spec-link': 'yellow',
};

export const VERDICTS = Object.keys(VERDICT_TONES) as readonly Verdict[];

/** Unique among the criteria of an audit. */
export function nameOf({ id, qualifiedId }: Pick<ListedCriterion, 'id' | 'qualifiedId'>): string {
  return qualifiedId ?? id;
}

/** Where a person finds it in its document. */
export function whereIs({ source, place }: Pick<ListedCriterion, 'source' | 'place'>): string {
  return place ? `${source.file}, ${place}` : formatSpan(source);
}

export function percentages({ low, high }: ScoreRange): string {
  return low === high ? `${low}%` : `${low}% to ${high}%`;
}

export function clipped(text: string, width: number): string {
  const characters = [...text];
  return characters.length <= width
    ? text
    : `${characters
        .slice(0, width - 3)
        .join('')
        .trimEnd()}...`;
}

/** As `clipped`, but after a whole word, unless that would lose much. */
export function abridged(text: string, width: number): string {
  const cut = clipped(text, width);
  const space = text.lastIndexOf(' ', cut.length - 3);
  return cut === text || space < width / 2 ? cut : `${text.slice(0, space).replace(/[,;:.]$/, '')}...`;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, { length }) => Math.max(most, length), 0);
}
