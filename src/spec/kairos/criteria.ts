/** The Success Criteria of `01-requirements.md`. Other sections repeat IDs, and are never read as criteria. */
import { SpecproofError } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Criterion } from '../criterion.ts';
import { keyOf } from '../identify.ts';
import { plainText, withoutOrnaments } from '../outline/inline.ts';
import { inlineScenario } from '../wording/steps.ts';
import { criterionIdsIn } from './criterion-ids.ts';
import { headingOf, type Line, type Page, sectionOf } from './page.ts';
import { tablesIn, textAt } from './table.ts';

interface Item {
  id?: string | undefined;
  text: string;
  from: number;
  to: number;
}

export interface SuccessCriteria {
  criteria: Criterion[];
  /** The list has no IDs, so these count its items and change when it does. */
  arePositional: boolean;
  /** The lines of items with no ID in a list that has them. */
  unnumbered: number[];
}

const BULLET = /^(\s*)(?:[-*+•]|\d{1,4}[.)])\s+(?:\[[ xX]\]\s+)?/;
const LEADING_ID = /^[[(`]?(AC[-_ ]?\d{1,5}(?:\.\d{1,3}|[a-z])?)\b[\])`]?(?: ?\(UC-[^()]{1,30}\))? ?[—–:.-]{0,2} ?/;
const USE_CASE_TAG = / ?\((?:UC-?\d{1,4}(?:, ?)?){1,10}\)(?=\.?$)/;
/** What is left of an item that is struck out or withdrawn. */
const VOID = /^[(\s—–-]*(?:(?:N\/A|none|removed|dropped|withdrawn|retired)(?:[.)]*$| ?[—–:(-].*))?$/i;

function itemAt(line: number, text: string): Item {
  const [lead = '', id] = LEADING_ID.exec(text) ?? [];
  return { id, text: text.slice(lead.length), from: line, to: line };
}

/** Wrapped lines and deeper bullets belong to the item above, unless they have an ID of their own. */
function listedItems(lines: readonly Line[]): Item[] {
  const items: Item[] = [];
  let open: { item: Item; indent: number } | undefined;
  for (const line of lines) {
    const [marker = '', indent] = BULLET.exec(line.shown) ?? [];
    const heading = headingOf(line);
    const content = line.shown.slice(marker.length);
    if (content.trim() === '' || /^\s*(?:\||[-*_]{3,}\s*$)/.test(content)) continue;
    const item = itemAt(line.number, heading?.title ?? withoutOrnaments(plainText(content)));
    const depth = heading ? -1 : (indent ?? '').length;
    const isBelow = open && (marker ? depth > open.indent : open.indent < 0 || /^\s/.test(content));
    const wraps = !marker && open?.item.to === line.number - 1;
    if ((item.id && (marker || !isBelow || open?.indent === -1)) || (marker && !isBelow)) {
      items.push(item);
      open = { item, indent: depth };
    } else if (open && !heading && (isBelow || wraps)) {
      open.item.text = `${open.item.text} ${plainText(content)}`.trim();
      open.item.to = line.number;
    } else open = undefined;
  }
  return items;
}

function tabledItems(lines: readonly Line[]): Item[] {
  return tablesIn(lines).flatMap(({ rows }) =>
    rows.flatMap((row) => {
      const item = itemAt(row.line.number, textAt(row, 0));
      return item.id ? [{ ...item, text: item.text || textAt(row, 1) }] : [];
    }),
  );
}

function checkItems(file: string, items: readonly Item[]): void {
  const lineOf = new Map<string, number>();
  for (const { id = '', text, from } of items) {
    const [name] = criterionIdsIn(id);
    if (name && lineOf.has(name))
      throw new SpecproofError(`${file}:${from}: ${id} is also on line ${lineOf.get(name)}. Give each its own ID.`);
    if (name) lineOf.set(name, from);
    if (text.length > LIMITS.criterionCharacters)
      throw new SpecproofError(`${file}:${from}: longer than ${LIMITS.criterionCharacters} characters. Split it.`);
  }
}

export function readCriteria(page: Page | undefined): SuccessCriteria {
  const section = sectionOf(page, /^success criteria/i) ?? sectionOf(page, /^acceptance criteria/i);
  if (!page || !section) return { criteria: [], arePositional: false, unnumbered: [] };
  const items = [...listedItems(section.lines), ...tabledItems(section.lines)]
    .filter(({ text }) => !VOID.test(text))
    .sort((a, b) => a.from - b.from);
  checkItems(page.file, items);
  const arePositional = items.length > 0 && !items.some(({ id }) => id);
  const criteria = items.flatMap(({ id: written, text: tagged, from, to }, at): Criterion[] => {
    const id = arePositional ? `AC-${at + 1}` : written;
    if (!id) return [];
    const text = tagged.replace(USE_CASE_TAG, '');
    const parts = inlineScenario(text) ?? [{ role: 'statement', text }];
    const [key, source] = [keyOf(page.file, `${id} ${text}`, 1), { file: page.file, from, to }];
    return [{ id, key, text, source, kind: 'requirement', parts, headings: ['Success Criteria'] }];
  });
  return {
    criteria,
    arePositional,
    unnumbered: arePositional ? [] : items.flatMap(({ id, from }) => (id ? [] : [from])),
  };
}
