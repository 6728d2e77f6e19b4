/** A text file as lines that can be changed one by one. The others keep their bytes, whatever the encoding. */
import { isUtf8 } from 'node:buffer';
import { decodeWindows1252, utf16Encoding, WINDOWS_1252_EXTRAS } from '../base/decode.ts';

export interface Edit {
  /** The position of the first line that goes, or before which the new ones are put. */
  at: number;
  removed: number;
  lines: readonly string[];
}

export interface TextFile {
  /** Without their ends, and without the byte-order mark. */
  lines: readonly string[];
  /** Whether its encoding has every character of a text. */
  canHold(text: string): boolean;
  /** Positions are those of the file as it was read. A new line ends as the one before it does. */
  edited(edits: readonly Edit[]): Buffer;
}

interface Codec {
  decode(bytes: Buffer): string;
  encode(text: string): Buffer;
  canHold?: (text: string) => boolean;
}

const WINDOWS_1252: Codec = {
  decode: decodeWindows1252,
  encode: (text) => {
    const asByte = (character: string): string => String.fromCharCode(0x80 + WINDOWS_1252_EXTRAS.indexOf(character));
    return Buffer.from(text.replace(/[\u0100-\uffff]/g, asByte), 'latin1');
  },
  canHold: (text) => [...text].every((character) => character < '\u0100' || WINDOWS_1252_EXTRAS.includes(character)),
};

function codecOf(bytes: Buffer): Codec {
  const utf16 = utf16Encoding(bytes);
  const encoding = utf16 ? 'utf16le' : 'utf8';
  const ordered = (buffer: Buffer): Buffer => (utf16 === 'utf-16be' ? Buffer.from(buffer).swap16() : buffer);
  if (!utf16 && !isUtf8(bytes)) return WINDOWS_1252;
  return { decode: (all) => ordered(all).toString(encoding), encode: (text) => ordered(Buffer.from(text, encoding)) };
}

/** Undefined for UTF-16 that is cut short. */
export function textFileOf(bytes: Buffer): TextFile | undefined {
  if (utf16Encoding(bytes) && bytes.length % 2 === 1) return undefined;
  const { decode, encode, canHold = () => true } = codecOf(bytes);
  const [, mark = '', text = ''] = /^(\ufeff?)(.*)$/s.exec(decode(bytes)) ?? [];
  const pieces = text.split(/(\r\n|\r|\n)/);
  const original = pieces.flatMap((line, at) => (at % 2 === 0 ? [{ line, end: pieces[at + 1] ?? '' }] : []));

  function edited(edits: readonly Edit[]): Buffer {
    const all = [...original];
    for (const { at, removed, lines } of [...edits].sort((a, b) => b.at - a.at)) {
      const end = original[at - 1]?.end || pieces[1] || '\n';
      const endAt = (step: number): string => (step < removed && original[at + step]?.end) || end;
      all.splice(at, removed, ...lines.map((line, step) => ({ line, end: endAt(step) })));
    }
    // Only the last has no end: it is empty in a file that ends with a line break.
    const ended = all.map(({ line, end }, at) => (at === all.length - 1 ? line : line + (end || pieces[1] || '\n')));
    return encode(mark + ended.join(''));
  }

  return { lines: original.map(({ line }) => line), canHold, edited };
}
