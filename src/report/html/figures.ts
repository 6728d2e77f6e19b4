/** Scores, counts and times, as they stand in a sentence or a tile. */
import type { ScoreRange } from '../../workflows/pr/result.ts';
import type { Tone } from './badges.ts';
import { type Content, type Html, html } from './markup.ts';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function scoreWords(score: ScoreRange | null): string {
  if (!score) return 'No score';
  return score.low === score.high ? `${score.low}%` : `${score.low}–${score.high}%`;
}

/** `time` is ISO 8601, or only its date. */
export function dayOf(time: string): string {
  return `${Number(time.slice(8, 10))} ${MONTHS[Number(time.slice(5, 7)) - 1]}`;
}

export function minuteOf(time: string): string {
  return `${dayOf(time)} ${time.slice(0, 4)}, ${time.slice(11, 16)}`;
}

export function moment(time: string): Html {
  return html`<time datetime="${time}">${minuteOf(time)}</time>`;
}

export interface Tile {
  label: Content;
  value: Content;
  note?: Content;
  tone?: Tone;
}

export function tiles(items: readonly Tile[]): Html {
  const tile = ({ label, value, note, tone }: Tile): Html =>
    html`<div class="card"><dt>${tone && html`<i class="key ${tone}"></i>`}${label}</dt>
<dd><b>${value}</b>${note && html`<small>${note}</small>`}</dd></div>`;
  return html`<dl class="tiles">${items.map(tile)}</dl>`;
}
