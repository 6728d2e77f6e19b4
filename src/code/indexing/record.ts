/** What came of reading one file, as it crosses from a worker and lies in the cache. Cold and warm runs decode the same bytes. */
import { lazy } from '../../base/collections.ts';
import type { SkippedFile } from '../code-index.ts';
import type { FileDetails, FileOutline } from '../facts.ts';

export type Outcome = { outline: FileOutline } | { skipped: Omit<SkippedFile, 'file'> } | { leftOut: string };

export interface SourceFile {
  path: string;
  /** The user asked for it, so it is read whatever its content suggests. */
  isIncluded: boolean;
}

/** All that a file's facts depend on, besides the build. */
export interface FileVersion extends SourceFile {
  /** Of the content that was read, or `FAILED`. */
  hash: string;
}

export interface FileRecord extends FileVersion {
  /** The outcome as JSON, a line break, then the details as JSON. */
  bytes: Uint8Array;
}

/** A failure may be the machine's, such as a parse that ran out of time, so it is never cached. */
export const FAILED = 'failed';

export function keyOf({ path, isIncluded, hash }: FileVersion): string {
  return `${hash} ${isIncluded} ${path}`;
}

export function encodeRecord(file: FileVersion, outcome: Outcome, details?: FileDetails): FileRecord {
  const [head, tail] = [JSON.stringify(outcome), JSON.stringify(details ?? null)];
  const split = Buffer.byteLength(head);
  // It needs memory of its own to be handed to another thread, and small Buffers share theirs.
  const bytes = Buffer.allocUnsafeSlow(split + 1 + Buffer.byteLength(tail));
  bytes.write(head);
  bytes.write('\n', split);
  bytes.write(tail, split + 1);
  return { ...file, bytes };
}

export function decodeRecord({ bytes }: FileRecord): { outcome: Outcome; details(): FileDetails } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const split = buffer.indexOf('\n');
  return {
    outcome: JSON.parse(buffer.toString('utf8', 0, split)),
    details: lazy(() => JSON.parse(buffer.toString('utf8', split))),
  };
}
