/** A screen spec has a section for each screen, which lists its controls and where they lead. */
import { withArticle } from '../../base/text.ts';
import type { Draft } from '../gather/scope.ts';
import type { Block } from '../outline/block.ts';
import { normalName, oneOf } from '../wording/phrases.ts';
import { headingsOf, isSetAside, type Placed } from './sections.ts';
import { draftAt } from './statements.ts';

const NAME = String.raw`\p{Lu}[\p{L}-]*(?: (?:&|[\p{L}-]+)){0,3}`;
const NAMED_AFTER = new RegExp(
  `^(?:Screen|Page|SCREEN)(?: ?[A-Z]{0,3}[\\d.]+)? ?[:–—-] (${NAME}?)(?: [Ss]creen| [Pp]age)?$`,
  'u',
);
const NAMED_BEFORE = new RegExp(`^(${NAME}) ?(?:[Ss]creen|[Pp]age)$`, 'u');
const NO_NAME = /^(?:the|an?|each|every|per|this|new|full|single|one|all|any|next|first|split)\b/i;
const CONTROL = /\b(button|link|heading|title|label|tab|placeholder|message)\b/i;
const QUOTED_TEXT = /["“]([^"“”{}<>[\]$]{2,120})["”]/;
const VARIES = /\b(?:e\.g|example|such as|like|or similar|no|not|without|removed?)\b|\b[XN]\b/i;
const LEADS_TO =
  /(?:\b(?:[Nn]avigates?|[Gg]o(?:es)?|[Ll]eads?|[Rr]edirects?) to|\b[Oo]pens?|→|->):? (?:the )?(\p{Lu}[\p{L}-]*(?: \p{Lu}[\p{L}-]*){0,3}?) ?(?:[Ss]creen|[Pp]age)\b/u;
const TEXT_COLUMN = oneOf('(label|text|caption|copy|wording)( text)?, display (text|name)');
const TYPE_COLUMN = oneOf('(element |control |component |widget )?type, element, control, component, widget');

function screenNamedBy({ kind, text }: Block): string | undefined {
  const title = text
    .replace(/ ?\(.*\)| [—–-] `.*|`/g, '')
    .replace(/^[\d.]+ /, '')
    .trim();
  const name = kind === 'heading' ? (NAMED_AFTER.exec(title) ?? NAMED_BEFORE.exec(title))?.[1] : undefined;
  return name && !NO_NAME.test(name) ? name : undefined;
}

export function screenOf(captions: Block[]): string | undefined {
  return captions.map(screenNamedBy).findLast(Boolean);
}

/** `about` is all else that its row or item says. */
function controlStatements(screen: string, text: string | undefined, type: string, about: string): string[] {
  if (!text || !/\p{L}{2}/u.test(text) || /\d|["“”{}<>[\]]/.test(text) || isSetAside(about)) return [];
  const control = CONTROL.exec(type)?.[1]?.toLowerCase();
  const target = LEADS_TO.exec(about)?.[1];
  const named = `the "${text}" ${control === 'button' || control === 'link' ? control : control === 'heading' || control === 'title' ? 'heading' : 'label'}`;
  return [
    `The ${screen} screen must show ${control === 'message' ? `the message "${text}"` : named}.`,
    ...(target && /button|link/.test(control ?? '')
      ? [`When the user taps ${named} on the ${screen} screen, the app must navigate to the ${target} screen.`]
      : []),
  ];
}

function statementsByLine({ block }: Placed, screen: string): [line: number, statements: string[]][] {
  if (block.kind === 'heading')
    return [[block.from, screenNamedBy(block) ? [`The app must have ${withArticle(screen)} screen.`] : []]];
  if (!block.rows) {
    const text = QUOTED_TEXT.exec(block.text)?.[1];
    const rest = block.text.replace(QUOTED_TEXT, '');
    const isOne = block.kind === 'item' && CONTROL.test(rest) && !QUOTED_TEXT.test(rest) && !VARIES.test(rest);
    return [[block.from, isOne ? controlStatements(screen, text, rest, block.text) : []]];
  }
  const [header, ...rows] = block.rows;
  const names = header?.cells.map(normalName) ?? [];
  const textAt = names.findIndex((name) => TEXT_COLUMN.test(name));
  return rows
    .filter(({ isStruck }) => !isStruck && textAt >= 0)
    .map(({ line, cells }) => {
      const written = cells[textAt]?.replaceAll('`', '') ?? '';
      const type = cells.filter((_, at) => TYPE_COLUMN.test(names[at] ?? '')).join(' ');
      const text = /^["“][^"“”]*["”]$/.test(written)
        ? written.slice(1, -1)
        : /^\p{Lu}[^(/\n]{1,60}$/u.exec(written)?.[0];
      return [line, controlStatements(screen, text, type, cells.join(' '))];
    });
}

export function screenDrafts(placed: Placed): Draft[] {
  const screen = screenOf(placed.captions);
  if (!screen) return [];
  return statementsByLine(placed, screen).flatMap(([line, statements]) =>
    statements.map((text) => draftAt({ from: line, to: line, headings: headingsOf(placed) }, text)),
  );
}
