import { SpecproofError } from '../../../base/errors.ts';
import { megabytes } from '../limits.ts';
import type { Source } from './source.ts';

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

/** Streams a document. The parser knows no DTD, so it can neither fetch one nor expand what one declares. */
export async function readXml(source: Source, visitor: XmlVisitor): Promise<void> {
  const { Parser } = await import('htmlparser2');
  const { xmlDepth, tokenCharacters } = source.limits;
  const open: string[] = [];
  let hasRoot = false;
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
  let openedAt = -1;
  let written = 0;
  for await (const chunk of source.chunks()) {
    parser.write(chunk);
    written += chunk.length;
    if (written - parser.startIndex > tokenCharacters) {
      throw new SpecproofError(`has a tag or CDATA section longer than ${megabytes(tokenCharacters)}`);
    }
  }
  if (!hasRoot || open.length > 0) throw new SpecproofError('is cut short');
}
