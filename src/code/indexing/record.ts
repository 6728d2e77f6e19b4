/** What came of reading one file, as it crosses from a worker and lies in the cache. Cold and warm runs decode the same bytes. */
import { lazy } from '../../base/collections.ts';
import type { SkippedFile } from '../code-index.ts';
import type { FileDetails, FileOutline } from '../facts.ts';

export type Outcome = { outline: FileOutline } | { skipped: Omit<SkippedFile, 'file'> } | { leftOut: string };

export interface FileRecord {
  path: string;
  /** Of the content that was read, or `FAILED`. */
  hash: string;
  /** The outcome as JSON, a line break, then the details as JSON. */
  bytes: Uint8Array;
}

/** A failure may be the machine's, such as a parse that ran out of time, so it is never cached. */
export const FAILED = 'failed';

export function encodeRecord(path: string, hash: string, outcome: Outcome, details?: FileDetails): FileRecord {
  const text = `${JSON.stringify(outcome)}\n${JSON.stringify(details ?? null)}`;
  // A small Buffer shares its memory with others, all of which would be copied between threads.
  const bytes = Buffer.allocUnsafeSlow(Buffer.byteLength(text));
  bytes.write(text);
  return { path, hash, bytes };
}

export function decodeRecord({ bytes }: FileRecord): { outcome: Outcome; details(): FileDetails } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const split = buffer.indexOf('\n');
  return {
    outcome: JSON.parse(buffer.toString('utf8', 0, split)),
    details: lazy(() => JSON.parse(buffer.toString('utf8', split))),
  };
}
