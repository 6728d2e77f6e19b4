import { isLeadIn, isTitle } from '../wording/statements.ts';
import { stepOf } from '../wording/steps.ts';

/** What a line is, taken alone. `content` is still Markdown. */
export type Line =
  | { type: 'blank' | 'rule' }
  | { type: 'heading'; level: number; content: string }
  | { type: 'item'; indent: number; number: string | undefined; hasCheckbox: boolean; content: string }
  | { type: 'text' | 'row'; indent: number; content: string };

const HEADING = /^(#{1,6}(?=[ \t]|\p{L}\p{Ll})|={1,6}(?= \S))(?![#=])/u;
const HTML_HEADING = /^<h([1-6])\b/i;
const RULE = /^([-=*_~^])(?: ?\1){2,200}$/;
const BULLET = /^(?:[-*+–—][ \t]|[•◦▪●○■·‣\uf0b7])[ \t]*/;
const NUMBER = /^(?:(\d{1,4}(?:\.\d{1,3}){1,5})\.?|(\d{1,4})\\?[.)]|\((\d{1,3})\)|\(?[a-z]\)|[a-z]\.)[ \t]+/;
const CHECKBOX = /^(?:\[[ xX~✓✔-]?\]|[☐☑☒])[ \t]+/;
const UNDERLINES = '=-~^';

function indentOf(margin: string): number {
  return margin.replace(/> ?/g, '').replaceAll('\t', '    ').length;
}

function itemOf(content: string, indent: number): Line | undefined {
  const bullet = BULLET.exec(content)?.[0] ?? '';
  const numbered = NUMBER.exec(content.slice(bullet.length));
  // `99.9 percent` and `1.5 GB` are values, and `2.1 The` is a number.
  const isValue =
    numbered?.[1] !== undefined &&
    /^(?:[\p{Ll}%]|[KMGT]i?[Bb](?:ps)?\b)/u.test(content.slice(bullet.length + numbered[0].length));
  const marker = bullet + (isValue ? '' : (numbered?.[0] ?? ''));
  const checkbox = CHECKBOX.exec(content.slice(marker.length))?.[0] ?? '';
  if (!marker && !checkbox) return undefined;
  const number = isValue ? undefined : (numbered?.[1] ?? numbered?.[2] ?? numbered?.[3]);
  return {
    type: 'item',
    indent,
    number,
    hasCheckbox: !!checkbox,
    content: content.slice(marker.length + checkbox.length),
  };
}

function classify(line: string): Line {
  const margin = /^[\s>]*/.exec(line)?.[0] ?? '';
  const content = line.slice(margin.length).trimEnd().replaceAll('\u00a0', ' ');
  if (!content) return { type: 'blank' };
  if (RULE.test(content)) return { type: 'rule' };
  const marks = HEADING.exec(content)?.[0];
  if (marks)
    return { type: 'heading', level: marks.length, content: content.slice(marks.length).replace(/ #{1,6}$/, '') };
  const htmlLevel = HTML_HEADING.exec(content)?.[1];
  if (htmlLevel) return { type: 'heading', level: Number(htmlLevel), content };
  const indent = indentOf(margin);
  if (content.startsWith('|')) return { type: 'row', indent, content };
  return itemOf(content, indent) ?? { type: 'text', indent, content };
}

/** A neighbour is numbered alike. Between two numbered headings there is a section's text. */
function isInNumberedList(lines: Line[], at: number, number: string): boolean {
  return [-1, 1].some((step) => {
    const next = lines[at + step]?.type === 'blank' ? lines[at + 2 * step] : lines[at + step];
    const last = Number(number.slice(number.lastIndexOf('.') + 1));
    return next?.type === 'item' && next.number === number.slice(0, number.lastIndexOf('.') + 1) + (last + step);
  });
}

/** Text files mark headings by underlining, by section numbers or by capitals. */
function asPlainHeading(lines: Line[], source: string[], at: number, hasMarkedHeadings: boolean): Line | undefined {
  const [line, before] = [lines[at], lines[at - 1]];
  if (line?.type !== 'text' && line?.type !== 'item') return undefined;
  if (line.indent > 3 || line.content.length > 100) return undefined;
  const number = line.type === 'item' ? line.number : '';
  if (number === undefined) return undefined;
  const content = `${number} ${line.content}`;
  const underline = lines[at + 1]?.type === 'rule' ? UNDERLINES.indexOf(source[at + 1]?.trim()[0] ?? '') : -1;
  // Among marked headings, a line of dashes under a list or a bold line is a rule.
  const isAlone =
    before?.type !== 'item' && before?.type !== 'text' && !(hasMarkedHeadings && /^[*\d]/.test(content.trim()));
  const isUnderlined = underline >= 0 && isAlone;
  if ((hasMarkedHeadings && !isUnderlined) || !isTitle(line.content)) return undefined;
  if (isUnderlined) return { type: 'heading', level: underline + 1, content };
  const isHeading = number
    ? !isInNumberedList(lines, at, number) && !/:\**\s?$/.test(source[at - 1]?.slice(-8) ?? '')
    : /^[A-Z][A-Z &/-]{3,}:?$/.test(line.content);
  return isHeading ? { type: 'heading', level: number.split('.').length + 1, content } : undefined;
}

/** A table may leave out its outer pipes. The line of dashes under its header gives it away. */
function markBareTable(lines: Line[], dashes: number): void {
  for (let at = dashes - 1; at < lines.length; at++) {
    const line = lines[at];
    if (line?.type !== 'text' || !line.content.includes('|')) return;
    lines[at] = { ...line, type: 'row' };
  }
}

/** Pasted text loses its bullets. What is left is a line that ends in a colon, and short lines under it. */
function markBareList(lines: Line[], leadIn: number): void {
  const start = leadIn + (lines[leadIn + 1]?.type === 'blank' ? 2 : 1);
  const items: Line[] = [];
  for (let line = lines[start]; line?.type === 'text'; line = lines[start + items.length]) {
    const { content, indent } = line;
    if (content.length > 60 || !/^[\p{Lu}\d]/u.test(content) || /:|^As /.test(content) || stepOf(content)) break;
    items.push({ type: 'item', indent, number: undefined, hasCheckbox: false, content });
  }
  if (items.length > 1) for (const [at, item] of items.entries()) lines[start + at] = item;
}

export function classifyLines(source: string[]): Line[] {
  const lines = source.map(classify);
  const hasMarkedHeadings = lines.some((line, at) => line.type === 'heading' && (at > 2 || line.level > 1));
  for (const [at, line] of lines.entries()) {
    if (line.type === 'text' && /^:?-{2}[-: |]*$/.test(line.content)) markBareTable(lines, at);
    else lines[at] = asPlainHeading(lines, source, at, hasMarkedHeadings) ?? line;
    if (lines[at] === line && line.type === 'text' && isLeadIn(line.content)) markBareList(lines, at);
  }
  return lines;
}
