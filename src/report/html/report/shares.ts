/** Counts as a ring with its key, and as a table of bars. */
import { grouped } from '../../../base/text.ts';
import type { Tone } from '../badges.ts';
import { type Count, ring, shareBar } from '../charts/counts.ts';
import { type Content, html } from '../markup.ts';
import { folded } from './parts.ts';

const MOST_BARS = 4;

export interface Share extends Count {
  /** Wraps the label in a link to what it counts. */
  link?: ((label: string) => Content) | undefined;
}

export function totalOf(shares: readonly Count[], tone?: Tone): number {
  return shares.reduce((sum, share) => sum + (!tone || share.tone === tone ? share.count : 0), 0);
}

/** In its middle stands how many are good, which `word` names. */
export function ringWithKey(shares: readonly Share[], word: string): Content {
  const present = shares.filter(({ count }) => count > 0);
  const key = present.map(
    ({ label, tone, count, link }) =>
      html`<li><i class="key ${tone}"></i><span>${link?.(label) ?? label}</span> <b>${grouped(count)}</b></li>`,
  );
  const caption = `of ${grouped(totalOf(present))} ${word}`;
  return (
    present.length > 0 &&
    html`<div class="shares-of">${ring(present, grouped(totalOf(present, 'good')), caption)}<ul>${key}</ul></div>`
  );
}

export interface Bar {
  label: Content;
  counts: readonly Count[];
  figure: Content;
  /** What the full width stands for, if more than the counts. */
  whole?: number;
}

export function bars(items: readonly Bar[], most = MOST_BARS): Content {
  const rows = items.map(
    ({ label, counts, figure, whole }) =>
      html`<li><span>${label}</span> <span class="number">${figure}</span>${shareBar(counts, whole)}</li>`,
  );
  return rows.length > 0 && html`<div>${folded(rows, most, (some) => html`<ul class="bars">${some}</ul>`)}</div>`;
}
