import type { TextRange } from '../../syntax.ts';
import { DEEPEST_KEY } from './keyed-reader.ts';

export interface XmlElement extends TextRange {
  tag: string;
  attributes: Record<string, string>;
  /** Where its opening tag ends. */
  openEnd: number;
  children: XmlElement[];
  /** All the text inside it, its children's included. */
  text: string;
}

/** Tags that stand for a placeholder in a translation. */
const PLACEHOLDER_TAG = /^(x|ph)$/;

/** Gives the top elements. Entities that the document declares are never expanded. */
export async function parseXml(text: string): Promise<{ roots: XmlElement[]; comments: TextRange[] }> {
  const { Parser } = await import('htmlparser2');
  const roots: XmlElement[] = [];
  const comments: TextRange[] = [];
  const open: XmlElement[] = [];
  const end = (): number => Math.min(parser.endIndex + 1, text.length);
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const element = {
          tag,
          attributes,
          start: parser.startIndex,
          openEnd: end(),
          end: end(),
          children: [],
          text: '',
        };
        if (open.length < DEEPEST_KEY) (open.at(-1)?.children ?? roots).push(element);
        open.push(element);
      },
      ontext(part) {
        const element = open.at(-1);
        if (element) element.text += part;
      },
      onclosetag() {
        const [element, parent] = [open.pop(), open.at(-1)];
        if (!element) return;
        element.end = Math.max(element.end, end());
        if (parent) parent.text += PLACEHOLDER_TAG.test(element.tag) ? '{}' : element.text;
      },
      oncomment: () => comments.push({ start: parser.startIndex, end: end() }),
    },
    { xmlMode: true },
  );
  parser.end(text);
  return { roots, comments };
}
