import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { utf16Encoding } from '../../../base/decode.ts';
import { SpecproofError } from '../../../base/errors.ts';
import { grouped } from '../../../base/text.ts';
import { megabytes, type ResultLimits } from '../limits.ts';

const HEAD_BYTES = 64 * 1024;
const CHUNK_BYTES = 256 * 1024;
const LATIN_XML = /^<\?xml[^>]{0,100}encoding=["'](?:iso-8859-1|windows-1252|latin-?1)["']/i;

/** A result file as decoded text, with no byte-order mark. */
export interface Source {
  head: string;
  bytes: number;
  limits: ResultLimits;
  chunks(): AsyncIterable<string>;
}

async function readHead(location: string): Promise<Buffer> {
  const file = await open(location, 'r');
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}

export async function openSource(location: string, limits: ResultLimits): Promise<Source> {
  // Checked before it is opened, because opening a pipe would block for ever.
  const stats = await stat(location);
  if (!stats.isFile()) throw new SpecproofError('is not a regular file');
  const head = await readHead(location);
  const encoding = utf16Encoding(head) ?? (LATIN_XML.test(head.toString('latin1', 0, 200)) ? 'latin1' : 'utf-8');
  return {
    head: new TextDecoder(encoding).decode(head),
    bytes: stats.size,
    limits,
    async *chunks() {
      if (stats.size > limits.fileBytes) throw new SpecproofError(`is larger than ${megabytes(limits.fileBytes)}`);
      const decoder = new TextDecoder(encoding);
      for await (const bytes of createReadStream(location, { highWaterMark: CHUNK_BYTES })) {
        yield decoder.decode(bytes, { stream: true });
      }
      yield decoder.decode();
    },
  };
}

/** Calls `visit` with each line that is not blank, trimmed, and its number. */
export async function readLines(source: Source, visit: (line: string, number: number) => void): Promise<void> {
  let rest = '';
  let number = 0;
  const take = (line: string): void => {
    number++;
    const text = line.trim();
    if (text) visit(text, number);
  };
  for await (const chunk of source.chunks()) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) take(line);
    if (rest.length > source.limits.tokenCharacters) {
      throw new SpecproofError(`has a line longer than ${megabytes(source.limits.tokenCharacters)}`);
    }
  }
  take(rest);
}

/** A function to call for each thing that is kept in memory. It throws past the limit. */
export function budget(limit: number, things: string): (amount?: number) => void {
  let spent = 0;
  return (amount = 1) => {
    spent += amount;
    if (spent > limit) throw new SpecproofError(`holds more than ${grouped(limit)} ${things}`);
  };
}
