import { type AdfNode, attribute, markOf, webAddress } from './adf.ts';

interface Run {
  text: string;
  isCode?: boolean;
  isBold?: boolean;
  isStruck?: boolean;
  isImage?: boolean;
  url?: string | undefined;
}

const SPECIAL = /[\\`*[\]<~|]|&(?=#?\w+;)|!(?=--|$)|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu;
/** It would open a heading, a quotation or a rule. A typed bullet or number is a list to any reader, and stays one. */
const OPENS_BLOCK = /^(\s*(?:(?:[-+]|\d{1,9}[.)]) +)*)([#>=^]|-(?=[- ]*$)|\+$)/;
const TYPED_STAR = /^\\\* (?=\S)/;

function escaped(text: string): string {
  return text.replace(SPECIAL, '\\$&');
}

function dateOf(node: AdfNode): string {
  const date = new Date(Number(attribute(node, 'timestamp') || Number.NaN));
  return Number.isNaN(date.getTime()) ? '' : date.toISOString().slice(0, 10);
}

function cardOf(node: AdfNode): Run {
  const data = { type: 'data', attrs: node.attrs?.data as AdfNode['attrs'] };
  const address = attribute(node, 'url') || attribute(data, 'url');
  return { text: attribute(data, 'name') || address, url: webAddress(address) };
}

function runsOf(node: AdfNode): Run[] {
  const { type, text, content = [] } = node;
  if (text !== undefined) {
    const link = markOf(node, 'link');
    const [isCode, isBold, isStruck] = ['code', 'strong', 'strike'].map((mark) => !!markOf(node, mark));
    const url = link && webAddress(attribute(link, 'href'));
    return [{ text, isCode: !!isCode, isBold: !!isBold, isStruck: !!isStruck, url }];
  }
  if (type === 'hardBreak') return [{ text: '\n' }];
  if (type === 'date') return [{ text: dateOf(node) }];
  if (type.endsWith('Card')) return [cardOf(node)];
  if (type === 'media') {
    const url = webAddress(attribute(node, 'url'));
    return url ? [{ text: attribute(node, 'alt') || 'image', url, isImage: true }] : [];
  }
  // A template's grey hint, which the editor shows until someone types.
  if (type === 'placeholder') return [];
  if (type === 'mention') return [{ text: attribute(node, 'text').replace(/^@/, '') || 'someone' }];
  // A lozenge is mostly a priority or a state, which the readers know in brackets.
  if (type === 'status') return [{ text: `[${attribute(node, 'text')}]` }];
  return content.length > 0 ? content.flatMap(runsOf) : [{ text: attribute(node, 'text') }];
}

function groupsOf(runs: Run[], kindOf: (run: Run) => unknown): Run[][] {
  const groups: Run[][] = [];
  for (const [at, run] of runs.entries()) {
    if (at > 0 && kindOf(run) === kindOf(runs[at - 1] ?? run)) groups.at(-1)?.push(run);
    else groups.push([run]);
  }
  return groups;
}

function textOf(runs: Run[]): string {
  return runs.map(({ text }) => text).join('');
}

/** Spaces stay outside the marks. */
function wrapped(markdown: string, mark: string): string {
  const core = markdown.trim();
  return core ? markdown.replace(core, () => `${mark}${core}${mark}`) : markdown;
}

function withCode(runs: Run[]): string {
  const pieces = groupsOf(runs, ({ isCode }) => !!isCode).map((group) => {
    const text = textOf(group);
    return group[0]?.isCode && !/`|<!--|\\\|| \| /.test(text) ? wrapped(text, '`') : escaped(text);
  });
  return pieces.join('');
}

function withLinks(runs: Run[]): string {
  const pieces = groupsOf(runs, ({ url }) => url).map((group) => {
    const { url, isImage } = group[0] ?? {};
    const label = withCode(group);
    const target = url?.replace(/[()|\\`*~[\]]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
    return target && label.trim() ? `${isImage ? '!' : ''}[${label}](${target})` : label;
  });
  return pieces.join('');
}

/** Markdown shows a mark that stands inside a word as its signs. Such text is left plain, or, if struck out, left out. */
function withMarks(runs: Run[]): string {
  const markOfRun = ({ isStruck, isBold }: Run): string => (isStruck ? '~~' : isBold ? '**' : '');
  const groups = groupsOf(runs, markOfRun);
  const pieces = groups.map((group, at) => {
    const [mark, markdown] = [markOfRun(group[0] ?? { text: '' }), withLinks(group)];
    const [before, after] = [textOf(groups[at - 1] ?? []), textOf(groups[at + 1] ?? [])];
    const isApart =
      (/^\s/.test(markdown) || /(?:^|[\s(])$/.test(before.slice(-1))) &&
      (/\s/.test(markdown.slice(-1)) || /^(?:$|[\s.,:;)])/.test(after));
    if (!mark || isApart) return wrapped(markdown, mark);
    return mark === '**' ? markdown : markdown.replace(markdown.trim(), '');
  });
  return pieces.join('');
}

/** One line of Markdown for each line of the nodes. No text can open a heading, a table, a comment or a fence. */
export function inlineLines(nodes: AdfNode[]): string[] {
  const lines: Run[][] = [[]];
  for (const run of nodes.flatMap(runsOf)) {
    for (const [at, line] of run.text.split(/\r\n?|[\n\u2028\u2029]/).entries()) {
      if (at > 0) lines.push([]);
      const text = line.replace(/[\s\p{Cc}\ue000]+/gu, ' ');
      if (text) lines.at(-1)?.push({ ...run, text });
    }
  }
  return lines.map((runs) => withMarks(runs).trim().replace(TYPED_STAR, '- ').replace(OPENS_BLOCK, '$1\\$2'));
}
