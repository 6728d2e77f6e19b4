/**
 * Specs are often not valid Markdown: one requirement a line with no list, bullets pasted from Word, bold lines for
 * headings, sub-lists indented by one space. So this reads lines as a person would, in one pass, and not as CommonMark.
 */
import { fieldOf } from '../wording/fields.ts';
import { splitId } from '../wording/ids.ts';
import { isScenarioTitle } from '../wording/steps.ts';
import type { Block } from './block.ts';
import { plainText, withoutOrnaments } from './inline.ts';
import { classifyLines, type Line } from './lines.ts';
import { isWhollyBold, makeBlock } from './make-block.ts';
import { nestUnderLeads } from './nest.ts';
import { rejoinWrappedRows, rewriteHtmlTables, rewriteTabbedTables } from './other-tables.ts';
import { type Table, tableAt } from './pipe-tables.ts';
import { asRecord } from './records.ts';
import { visibleLines } from './visible-lines.ts';

/** Deeper items are read as siblings, which keeps every walk of the tree shallow. */
const DEEPEST_LIST = 24;
const STORY_GOES_ON = /^(I want|I need|I would|I can|so that|so I|in order to|quiero|quero|para|je veux|afin)\b/i;

function openingOf(markdown: string): string {
  return withoutOrnaments(plainText(markdown.slice(0, 160)));
}

/** Whether a line starts something of its own, although no blank line parts it from the one before. */
function startsAnew(markdown: string, previous: string, isInItem: boolean): boolean {
  if (/^\p{Ll}/u.test(markdown)) return false;
  const [text, before] = [openingOf(markdown), openingOf(previous)];
  if (STORY_GOES_ON.test(text)) return false;
  if (fieldOf(text, isWhollyBold(markdown)) || isScenarioTitle(text) || fieldOf(before, false)?.value === '')
    return true;
  const { id, rest } = splitId(text, markdown.startsWith('*'));
  if (id && (!isInItem || markdown.startsWith('*')) && (!/^\p{Ll}/u.test(rest) || /^\S+ ?:/.test(text))) return true;
  if (/^As an? /.test(text)) return true;
  if (isInItem) return false;
  if (/^[✅✔☑❌]/u.test(markdown)) return true;
  if (/^(And|But|When|Then)\b/i.test(text)) return isScenarioTitle(before) || isWhollyBold(previous);
  return (
    /^(Given|GIVEN)\b|^\*\*[^*]{1,60}(:\*\*|\*\*:)/.test(text.startsWith('G') ? text : markdown) ||
    isWhollyBold(markdown) ||
    isWhollyBold(previous) ||
    isScenarioTitle(before)
  );
}

/** The text that starts on a line, with the lines that it wraps onto. */
function wrappedText(lines: Line[], start: number, first: string, itemIndent?: number): string {
  const pieces = [first];
  for (let next = lines[start + 1]; next?.type === 'text'; next = lines[start + pieces.length]) {
    const isInItem = itemIndent !== undefined && next.indent > itemIndent;
    if (startsAnew(next.content, pieces.at(-1) ?? '', isInItem)) break;
    pieces.push(next.content);
  }
  return pieces.join('\n');
}

function blockAt(lines: Line[], at: number, line: Extract<Line, { content: string }>): Block {
  if (line.type === 'heading') return makeBlock('heading', line.content.trim(), at + 1);
  if (line.type !== 'item') return makeBlock('paragraph', wrappedText(lines, at, line.content), at + 1);
  const item = makeBlock('item', wrappedText(lines, at, line.content, line.indent), at + 1);
  item.number ??= line.number;
  item.hasCheckbox = line.hasCheckbox;
  return item;
}

/** `As a …`, `I want …` and `so that …` are one sentence, although each may have its own bullet or paragraph. */
function goesOnWithStory(previous: Block, block: Block): boolean {
  const isOpen = previous.kind !== 'heading' && previous.text.length < 400 && /^As /i.test(previous.text);
  const isAnotherWish =
    block.id !== undefined || (/^I /.test(block.text) && / I (?:want|need|would)/.test(previous.text));
  return (
    isOpen &&
    !isAnotherWish &&
    block.kind !== 'heading' &&
    STORY_GOES_ON.test(block.text) &&
    !previous.text.endsWith('.')
  );
}

interface Open {
  block: Block;
  /** A heading's level, or an item's indent. */
  depth: number;
}

function closeWhile(open: Open[], isDone: (top: Open) => boolean): void {
  for (let top = open.at(-1); top && isDone(top); top = open.at(-1)) open.pop();
}

/** Whether a block stands under a list item: by its indent, or as `2.1` does under `2`. */
function isUnder(item: Open, block: Block, indent: number): boolean {
  const isSubNumber = item.block.number !== undefined && block.number?.startsWith(`${item.block.number}.`);
  const isNextNumber = block.number !== undefined && Number(block.number) === Number(item.block.number) + 1;
  return isSubNumber || indent > item.depth + (isNextNumber ? 1 : 0);
}

/** A document as a tree: headings hold their sections, items their sub-lists, and labels what they introduce. */
export function outlineOf(text: string): Block[] {
  const source = visibleLines(text);
  rewriteHtmlTables(source);
  rewriteTabbedTables(source);
  rejoinWrappedRows(source);
  const lines = classifyLines(source);
  const top: Block[] = [];
  const [headings, items]: [Open[], Open[]] = [[], []];
  let isSetOff = false;
  let previous: Block | undefined;
  let lastTable: Table | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line || !('content' in line)) {
      isSetOff ||= line?.type === 'rule';
      continue;
    }
    const table = line.type === 'row' ? tableAt(lines, at, lastTable) : undefined;
    const block = table ?? blockAt(lines, at, line);
    at = block.to - 1;
    if (previous && goesOnWithStory(previous, block)) {
      previous.text += ` ${block.text}`;
      [previous.wrapped, previous.to] = [previous.text, block.to];
      if (previous.kind === 'label') previous.kind = 'paragraph';
      continue;
    }
    [block.isSetOff, isSetOff, previous] = [isSetOff, false, block];
    if (line.type === 'heading') closeWhile(headings, ({ depth }) => depth >= line.level);
    closeWhile(items, (item) => line.type === 'heading' || !isUnder(item, block, line.indent));
    const siblings = (items.at(-1) ?? headings.at(-1))?.block.children ?? top;
    const blocks = table ? asRecord(table) : [block];
    for (const one of blocks) siblings.push(one);
    // A table about one entry has no columns to hand on.
    if (table) lastTable = blocks[0] === table ? table : undefined;
    if (line.type === 'heading') headings.push({ block, depth: line.level });
    if (line.type === 'item' && items.length < DEEPEST_LIST) items.push({ block, depth: line.indent });
  }
  return nestUnderLeads(top);
}
