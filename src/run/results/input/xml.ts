import { SpecproofError } from '../../../base/errors.ts';
import { megabytes } from '../limits.ts';
import type { Source } from './source.ts';

const CDATA = '<![CDATA[';
const ENDINGS = new Map([
  [CDATA, ']]>'],
  ['<!--', '-->'],
]);

export type Attributes = Readonly<Record<string, string | undefined>>;

export interface XmlVisitor {
  open(name: string, attributes: Attributes, parent: string | undefined): void;
  text?(text: string): void;
  comment?(text: string): void;
  close?(name: string): void;
}

/** The text from the root element on, or nothing if the file is not XML. */
export function xmlStart(head: string): string {
  if (!head.trimStart().startsWith('<')) return '';
  const text = head.replace(/<!--.*?(?:-->|$)/gs, '');
  const at = text.search(/<[A-Za-z]/);
  return at < 0 ? '' : text.slice(at);
}

/** The parser holds a CDATA section whole, and a test can fill one with any amount of output. */
async function* withShortCdata(chunks: AsyncIterable<string>): AsyncIterable<string> {
  let ending: string | undefined;
  let held = '';
  for await (const chunk of chunks) {
    const text = held + chunk;
    let read = 0;
    for (const { 0: mark, index } of text.matchAll(/<!\[CDATA\[|<!--|\]\]>|-->/g)) {
      if (ending ? mark === ending : ENDINGS.has(mark)) [ending, read] = [ENDINGS.get(mark), index + mark.length];
    }
    // The next chunk may complete a mark.
    const cut = Math.max(read, text.length - CDATA.length);
    held = text.slice(cut);
    yield text.slice(0, cut) + (ending === ']]>' ? ending + CDATA : '');
  }
  yield held;
}

/** Streams a document. The parser knows no DTD, so it can neither fetch one nor expand what one declares. */
export async function readXml(source: Source, visitor: XmlVisitor): Promise<void> {
  const { Parser } = await import('htmlparser2');
  const { xmlDepth, tokenCharacters } = source.limits;
  const open: string[] = [];
  let hasRoot = false;
  let openedAt = -1;
  const parser = new Parser(
    {
      onopentag(name, attributes) {
        if (open.length >= xmlDepth) throw new SpecproofError(`nests elements more than ${xmlDepth} deep`);
        visitor.open(name, attributes, open.at(-1));
        open.push(name);
        hasRoot = true;
      },
      ontext: (text) => visitor.text?.(text),
      oncomment: (text) => visitor.comment?.(text),
      onclosetag(name, isImplied) {
        // An element that closes itself is implied too, but nothing has been read since it opened.
        if (isImplied && parser.startIndex !== openedAt) throw new SpecproofError(`never closes a <${name}> element`);
        open.pop();
        visitor.close?.(name);
      },
      onopentagname() {
        openedAt = parser.startIndex;
      },
      onprocessinginstruction(_name, declaration) {
        if (declaration.includes('!ENTITY'))
          throw new SpecproofError('declares XML entities, which are never expanded');
      },
    },
    { xmlMode: true },
  );
  let written = 0;
  let last = '';
  for await (const chunk of withShortCdata(source.chunks())) {
    parser.write(chunk);
    written += chunk.length;
    last = chunk.trimEnd().at(-1) ?? last;
    if (written - parser.startIndex > tokenCharacters) {
      throw new SpecproofError(`has a tag or comment longer than ${megabytes(tokenCharacters)}`);
    }
  }
  if (!hasRoot || open.length > 0 || last !== '>') throw new SpecproofError('is cut short');
}
