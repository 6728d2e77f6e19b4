/** A project's records are one entry in the store: a line that lists them, then their bytes. */
import { type FileRecord, keyOf } from '../record.ts';
import type { Store } from './store.ts';

type Listed = [file: Omit<FileRecord, 'bytes'>, length: number];

/** Records of files as they were stay up to this share of the current ones' size, for a switch back to a branch. */
const EARLIER_SHARE = 0.25;
const EARLIER_BYTES_AT_LEAST = 1024 * 1024;

export function readPack(store: Store, root: string): Map<string, FileRecord> {
  const records = new Map<string, FileRecord>();
  const pack = store.read(`facts ${root}`);
  if (!pack) return records;
  let at = pack.indexOf('\n') + 1;
  for (const [file, length] of JSON.parse(pack.toString('utf8', 0, at)) as Listed[]) {
    records.set(keyOf(file), { ...file, bytes: pack.subarray(at, at + length) });
    at += length;
  }
  return records;
}

/** `earlier` is in the order of the last pack, which is the most recently used first. */
export function writePack(store: Store, root: string, current: FileRecord[], earlier: FileRecord[]): void {
  const records = [...current];
  const size = current.reduce((sum, { bytes }) => sum + bytes.length, 0);
  let room = Math.max(size * EARLIER_SHARE, EARLIER_BYTES_AT_LEAST);
  for (const record of earlier) {
    room -= record.bytes.length;
    if (room >= 0) records.push(record);
  }
  const list = records.map(({ bytes, ...file }): Listed => [file, bytes.length]);
  store.write(`facts ${root}`, [Buffer.from(`${JSON.stringify(list)}\n`), ...records.map(({ bytes }) => bytes)]);
}
