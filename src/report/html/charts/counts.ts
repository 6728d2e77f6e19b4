import { grouped } from '../../../base/text.ts';
import type { Tone } from '../badges.ts';
import { type Content, type Html, html } from '../markup.ts';
import { chartFrame, legend, rounded, type Slot } from './frame.ts';

/** The share of its slot that a column fills. */
const COLUMN_WIDTH = 0.64;

export interface Count {
  label: string;
  tone: Tone;
  count: number;
}

function sumOf(counts: readonly Count[]): number {
  return counts.reduce((sum, { count }) => sum + count, 0);
}

/** Where each part starts and how long it is, in percent of `whole`. */
function laidEndToEnd(counts: readonly Count[], whole: number): { tone: Tone; start: number; length: number }[] {
  return counts.flatMap(({ tone, count }, at) =>
    count > 0 ? { tone, start: (sumOf(counts.slice(0, at)) / whole) * 100, length: (count / whole) * 100 } : [],
  );
}

/** A round number that holds `most`, and whose half is whole. */
function topOfScale(most: number): number {
  const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most / 2)));
  return Math.max(1, Math.ceil(most / unit)) * unit;
}

/** Stacked columns. Each has the same kinds of count, in the same order. */
export function countChart(columns: readonly (Slot & { counts: readonly Count[] })[]): Html {
  const top = topOfScale(Math.max(...columns.map(({ counts }) => sumOf(counts))));
  const slot = 100 / columns.length;
  const marks = columns.map(({ counts }, at) =>
    laidEndToEnd(counts, top).map(
      ({ tone, start, length }) =>
        html`<rect class="part ${tone}" x="${rounded((at + (1 - COLUMN_WIDTH) / 2) * slot)}%" width="${rounded(slot * COLUMN_WIDTH)}%" y="${rounded(100 - start - length)}%" height="${rounded(length)}%"/>`,
    ),
  );
  const levels = [0, top / 2, top].map((level) => (level < 10_000 ? grouped(level) : `${level / 1000}k`));
  const keys = (columns[0]?.counts ?? []).map(({ tone, label }) => ({ key: tone, label }));
  return html`<div>${chartFrame('low', columns, levels, marks)}${legend(keys)}</div>`;
}

export function countsInWords(counts: readonly Count[]): string {
  return counts.flatMap(({ label, count }) => (count > 0 ? `${label}: ${grouped(count)}` : [])).join(', ');
}

/** One bar, divided by the counts. */
export function shareBar(counts: readonly Count[], whole = sumOf(counts)): Content {
  const parts = laidEndToEnd(counts, whole).map(
    ({ tone, start, length }) =>
      html`<rect class="part ${tone}" x="${rounded(start)}%" width="${rounded(length)}%" height="100%"/>`,
  );
  return (
    parts.length > 0 && html`<svg class="bar shares" role="img"><title>${countsInWords(counts)}</title>${parts}</svg>`
  );
}

/** A ring, divided by the counts. It stands beside a list of them. */
export function ring(counts: readonly Count[], figure: string, caption: string): Html {
  const arcs = laidEndToEnd(counts, sumOf(counts)).map(
    ({ tone, start, length }) =>
      html`<circle class="arc ${tone}" cx="60" cy="60" r="50" pathLength="100" stroke-dasharray="${rounded(length)} 100" stroke-dashoffset="${-rounded(start)}" transform="rotate(-90 60 60)"/>`,
  );
  return html`<div class="ring"><svg viewBox="0 0 120 120" aria-hidden="true">${arcs}</svg><p><b>${figure}</b> <small>${caption}</small></p></div>`;
}
