/** Parses markup into tags that only hold offsets. */
import type { TextRange } from '../../syntax.ts';

export interface Attribute extends TextRange {
  name: string;
  value: TextRange;
}

export interface Tag extends TextRange {
  name: string;
  attributes: Attribute[];
  /** What lies between its opening and closing tags. */
  content: TextRange;
  children: (Tag | TextRange)[];
}

export interface Markup {
  children: Tag['children'];
  comments: TextRange[];
}

/** Deeper tags, which come from ones that are never closed, are listed side by side. */
const DEEPEST_TAG = 64;
const EQUALS = /\s*=\s*["']?/y;

export async function parseMarkup(text: string, keepsCase: boolean): Promise<Markup> {
  const { Parser } = await import('htmlparser2');
  const markup: Markup = { children: [], comments: [] };
  const open: Tag[] = [];
  let attributes: Attribute[] = [];
  const range = (): TextRange => ({ start: parser.startIndex, end: Math.min(parser.endIndex + 1, text.length) });
  const siblings = (): Tag['children'] => open[Math.min(open.length, DEEPEST_TAG) - 1]?.children ?? markup.children;
  const parser = new Parser(
    {
      onattribute(name, value) {
        const start = parser.startIndex;
        EQUALS.lastIndex = start + name.length;
        const from = EQUALS.test(text) ? EQUALS.lastIndex : start + name.length;
        attributes.push({ name, start, end: from + value.length, value: { start: from, end: from + value.length } });
      },
      onopentag(name) {
        const { start, end } = range();
        const tag: Tag = { name, attributes, start, end, content: { start: end, end }, children: [] };
        siblings().push(tag);
        open.push(tag);
        attributes = [];
      },
      ontext(part) {
        const { end } = range();
        const last = siblings().at(-1);
        if (last && !('name' in last) && last.end === end - part.length) last.end = end;
        else siblings().push({ start: end - part.length, end });
      },
      onclosetag(_name, isImplied) {
        const tag = open.pop();
        if (!tag) return;
        tag.content.end = Math.max(tag.content.end, tag.children.at(-1)?.end ?? 0);
        tag.end = Math.max(tag.content.end, isImplied ? 0 : range().end);
      },
      oncomment: () => markup.comments.push(range()),
    },
    { decodeEntities: false, lowerCaseTags: !keepsCase, lowerCaseAttributeNames: false, recognizeSelfClosing: true },
  );
  parser.end(text);
  return markup;
}
