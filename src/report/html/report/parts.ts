/** Small pieces that several sections use. */

import { formatSpan, type Span } from '../../../base/span.ts';
import { grouped } from '../../../base/text.ts';
import { counted } from '../../words.ts';
import type { Tone } from '../badges.ts';
import { type Content, type Html, html } from '../markup.ts';

export interface Section {
  id: string;
  title: string;
  /** Beside its title. */
  count?: number;
  body: Content;
}

export type Fact = readonly [label: string, value: Content];

function isEmpty(value: Content): boolean {
  return Array.isArray(value) ? value.every(isEmpty) : !value && value !== 0;
}

/** Labelled values, without those that are empty. */
export function facts(rows: readonly Fact[]): Content {
  const given = rows.filter(([, value]) => !isEmpty(value));
  return (
    given.length > 0 &&
    html`<dl class="facts">${given.map(([label, value]) => html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`
  );
}

export function card(title: string, body: Content): Content {
  return !isEmpty(body) && html`<div class="card stack"><h3>${title}</h3>${body}</div>`;
}

export function notice(tone: Tone, words: Content): Html {
  return html`<p class="notice ${tone}">${words}</p>`;
}

export function lines(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

/** The first few, with the rest folded away. */
export function folded(items: readonly Content[], most: number, wrap = lines): Content {
  if (items.length <= most + 1) return wrap(items);
  const rest = items.slice(most);
  return html`${wrap(items.slice(0, most))}<details class="rest"><summary>${grouped(rest.length)} more</summary>${wrap(rest)}</details>`;
}

/** As `counted`, with the digits grouped. */
export function many(count: number, one: string, more?: string): string {
  return counted(count, one, more).replace(/^\d+/, grouped(count));
}

/** A sentence in which backticks mark code, as specs and findings write it. No other Markdown is acted on. */
export function prose(text: string): Content {
  return text.split(/`([^`]+)`/).map((piece, at) => (at % 2 === 1 ? html`<code class="word">${piece}</code>` : piece));
}

/** The main cell of a row, which is cut to two lines until the row is opened. */
export function wording(name: Content, text: Content): Html {
  return html`<span class="wording">${name && html`<b>${name}</b> `}${text}</span>`;
}

/** A cell has no room for folders, which the opened row shows. */
export function briefPlaces([first, ...rest]: readonly Span[]): Content {
  if (!first) return undefined;
  const others = rest.length > 0 && html` <small>+${rest.length}</small>`;
  return html`<code>${formatSpan(first).replace(/^.*\//s, '')}</code>${others}`;
}

/** A path or a name from the code stays as it is. */
export function capitalised(text: string): string {
  return text.replace(/^[a-z](?=[a-z]*(?:[ ,]|$))/, (letter) => letter.toUpperCase());
}
