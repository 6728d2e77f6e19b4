/** A private-use character. Around a number, it stands in for a code span or an escape while markup is removed. */
const HELD = '\ue000';
const HELD_TEXT = /`[^`]*`|\\[!-/:-@[-`{-~]/g;
const MARKUP = /[*_`[<&\\~\u00ad\u200b\u2011\ufeff]/;

const UNEVEN_SPACE = /[^\n -~\u00a1-\u167f\u2010-\u2027]| {2}| \n|\n /;

/** Other words in angle brackets are placeholders, as in `/users/<id>`. */
const HTML_TAG =
  /<\/?(?:a|b|i|u|em|strong|span|div|p|ul|ol|li|sub|sup|small|font|img|details|summary|center|mark|ins|kbd|del|s|h[1-6]|hr)(?: [^<>]*)?\/?>/gi;
const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    le: '≤',
    ge: '≥',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    emsp: ' ',
    rarr: '→',
    ndash: '–',
    mdash: '—',
  }),
);

function decodeEntity(entity: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES.get(name) ?? entity;
  const code = Number(name.slice(1).replace(/^x/i, '0x'));
  return code >= 0x20 && code <= 0x10ffff ? String.fromCodePoint(code) : ' ';
}

function removeMarkup(markdown: string, lineBreak: string): string {
  const text = markdown.replace(/(?<![*/])\*{2,3}(?!\*)/g, '');
  if (!MARKUP.test(text)) return text;
  return text
    .replace(/!\[[^[\]]*\]\([^()]*\)/g, '')
    .replace(/\[([^[\]]+)\]\([^()]*\)/g, '$1')
    .replace(/<br ?\/?>|<\/(?:li|p)>/gi, lineBreak)
    .replace(/<code>([^<>]*)<\/code>/gi, '`$1`')
    .replace(HTML_TAG, '')
    .replace(/~~[^~]+~~/g, '')
    .replace(/(?<![\w*/])\*(?![\s*])([^*]+)(?<![\s/])\*(?![\w*])/g, '$1')
    .replace(/(?<!\w)__(?!\s)([^_]*[ :\d][^_]*)__(?!\w)|(?<![\w/])_(?!\s)([^_]+)_(?!\w)/g, '$1$2')
    .replace(/&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,6});/gi, decodeEntity)
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .replaceAll('\u2011', '-');
}

/** Markdown as plain text. Code spans keep their backticks, line ends stay, and `<br>` becomes `lineBreak`. */
export function plainText(markdown: string, lineBreak = ' '): string {
  let text = markdown;
  if (MARKUP.test(text)) {
    const held: string[] = [];
    const hold = (found: string): string =>
      `${HELD}${held.push(found.startsWith('\\') ? found.slice(1) : found) - 1}${HELD}`;
    text = removeMarkup(text.replace(HELD_TEXT, hold), lineBreak);
    if (held.length > 0) text = text.replace(/\ue000(\d+)\ue000/g, (_, at) => held[Number(at)] ?? '');
  }
  // Control characters go too: they would reach the user's terminal.
  if (UNEVEN_SPACE.test(text)) text = text.replace(/(?:(?!\n)[\s\p{Cc}])+/gu, ' ').replace(/ ?\n ?/g, '\n');
  return text.trim();
}

/** Drops the emoji, ticks and bullets that decorate the start of a line. */
export function withoutOrnaments(text: string): string {
  return text.replace(
    /^(?:[\u2022\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\u2139\u{1f000}-\u{1faff} ]|\d?\ufe0f|\u200d|\u20e3|:[a-z_]{1,30}: )+/u,
    '',
  );
}

/** The text with its quotations and code spans blanked, at the same length, so that their words are not taken for its own. */
export function withoutQuotations(text: string): string {
  return text.replace(/`[^`]*`|"[^"]*"|“[^“”]*”/g, (quotation) => `"${'_'.repeat(quotation.length - 2)}"`);
}
