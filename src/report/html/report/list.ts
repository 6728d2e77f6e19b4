/**
 * A list that can be searched and filtered; `browser/lists.js` does that. Rows past the first page stand in
 * `<noscript>`: a browser that runs scripts reads them as mere text, which is quick, and any other shows them all.
 */
import { grouped } from '../../../base/text.ts';
import type { Tone } from '../badges.ts';
import { type Content, type Html, html, trusted } from '../markup.ts';

export interface Row {
  id?: string;
  tone: Tone;
  /** Its value for each filter. */
  values: Record<string, string | undefined>;
  /** A search looks at these, and at the cells. */
  keywords?: readonly (string | undefined)[];
  cells: readonly Content[];
  body: Content;
  /** `printed` is open only on paper. */
  opens?: 'always' | 'printed' | undefined;
  /** In the list's other order. */
  position?: number;
}

export interface Choice {
  value: string;
  label: Content;
  tone?: Tone;
}

export interface Filter {
  /** In lower case, as it names an attribute. */
  name: string;
  label: string;
  /** In their order. Without them, each value is its own label. */
  choices?: readonly Choice[];
}

export interface List {
  /** That of its section, and the class that lays out its columns. */
  id: string;
  /** What the rows are, in the plural. */
  noun: string;
  columns: readonly string[];
  /** The first is a row of switches, and the others are menus. */
  filters: readonly Filter[];
  rows: readonly Row[];
  pageSize: number;
  /** What `position` sorts by. */
  otherOrder?: string;
}

/** A link to a list, with some of its filters set. */
export function filterLink(label: Content, list: string, wanted: Record<string, string | readonly string[]>): Html {
  const pairs = Object.entries(wanted).flatMap(([name, values]) =>
    [values].flat().map((value): [string, string] => [name, value.toWellFormed()]),
  );
  return html`<a href="#${list}" data-filter="${new URLSearchParams(pairs).toString()}">${label}</a>`;
}

function choicesOf({ name, choices }: Filter, rows: readonly Row[]): readonly Choice[] {
  const present = new Set(rows.flatMap(({ values }) => values[name] ?? []));
  return (
    choices?.filter(({ value }) => present.has(value)) ?? [...present].sort().map((value) => ({ value, label: value }))
  );
}

function switches(filter: Filter, rows: readonly Row[]): Content {
  const items = choicesOf(filter, rows).map(
    ({ value, label, tone = 'quiet' }) =>
      html`<label class="switch ${tone}"><input type="checkbox" name="${filter.name}" value="${value}">${label} <b></b></label>`,
  );
  return items.length > 1 && html`<div class="row" role="group" aria-label="${filter.label}">${items}</div>`;
}

function menu(name: string, label: string, first: string, choices: readonly Choice[]): Html {
  const options = choices.map(({ value, label }) => html`<option value="${value}">${label}</option>`);
  return html`<select name="${name}" aria-label="${label}"><option value="">${first}</option>${options}</select>`;
}

function controls({ noun, filters: [first, ...others], rows, otherOrder }: List): Html {
  const menus = others.map((filter) => {
    const { name, label } = filter;
    const choices = choicesOf(filter, rows);
    const narrows = choices.length > 1 || (choices.length > 0 && rows.some(({ values }) => !values[name]));
    return narrows && menu(name, label, `Any ${label.toLowerCase()}`, choices);
  });
  const order = otherOrder && menu('order', 'Order', 'Most urgent first', [{ value: 'written', label: otherOrder }]);
  return html`<form class="stack tight" role="search" aria-label="Filter the ${noun}" autocomplete="off" hidden>
<div class="row"><input type="search" name="q" aria-label="Search the ${noun}" placeholder="Search the ${noun}">${menus}${order}</div>
${first && switches(first, rows)}</form>`;
}

function rowOf(row: Row, { columns, pageSize }: List, at: number): Html {
  const { id, tone, values, keywords = [], cells, body, opens, position } = row;
  const data = {
    ...values,
    anchor: id,
    keywords: [...new Set(keywords)].join(' ').trim(),
    position: position?.toString(),
  };
  const attributes = Object.entries(data).map(([name, value]) => value && html` data-${trusted(name)}="${value}"`);
  const summary = cells.map((cell, column) => html`<span data-label="${columns[column]}">${cell}</span> `);
  const details = html`<details class="${tone}${opens && ' urgent'}"${opens === 'always' && html` open`}><summary${id && html` id="${id}"`}>${summary}</summary><div class="body stack">${body}</div></details>`;
  return at < pageSize
    ? html`<div${attributes}>${details}</div>\n`
    : html`<noscript${attributes}>${details}</noscript>\n`;
}

export function filterableList(list: List): Html {
  const { id, noun, columns, rows, pageSize } = list;
  return html`<div class="filterable card ${id}" data-list="${id}" data-noun="${noun}" data-page="${pageSize}">
${controls(list)}
<div class="row apart state"><p role="status">${grouped(rows.length)} in all</p><div class="row" hidden><button type="button" name="clear">Clear filters</button><button type="button" name="unfold">Open all</button></div></div>
<div class="heads" aria-hidden="true">${columns.map((title) => html`<span>${title}</span>`)}</div>
<div class="rows">${rows.map((row, at) => rowOf(row, list, at))}</div>
<button type="button" name="more" hidden>Show more</button>
</div>`;
}
