import { isUtf8 } from 'node:buffer';
import { decodeText } from '../../base/decode.ts';
import { LIMITS } from '../../base/limits.ts';
import { join } from '../../base/paths.ts';
import type { FileDetails } from '../facts.ts';
import { kindOfFile, readSource } from '../read-facts.ts';
import { isMinified, reasonToLeaveOutText } from '../tree/content-rules.ts';
import { describeFailure, readBounded } from '../tree/disk.ts';
import { hashOf } from './cache/store.ts';
import { encodeRecord, FAILED, type FileRecord, type Outcome } from './record.ts';

export interface Batch {
  root: string;
  paths: string[];
}

function skip(reason: string, hidesSource: boolean): [Outcome] {
  return [{ skipped: { reason, hidesSource } }];
}

async function examine(path: string, bytes: Uint8Array): Promise<[Outcome, FileDetails?]> {
  const text = decodeText(bytes);
  if (text === undefined) {
    const kind = kindOfFile(path, '');
    if (kind === 'unknown') return [{ leftOut: 'binary' }];
    // Valid UTF-8 under a source file's name is more likely source with a stray zero byte.
    return skip('binary', kind === 'written' && isUtf8(bytes));
  }
  const reason = reasonToLeaveOutText(path, text);
  if (reason) return [{ leftOut: reason }];
  if (isMinified(path, text)) return skip('minified', false);
  if (bytes.length > LIMITS.sourceFileBytes) {
    return skip(`larger than ${LIMITS.sourceFileBytes / 1024 / 1024} MB`, kindOfFile(path, text) === 'written');
  }
  const { facts, isData } = await readSource(path, text);
  return isData ? [{ leftOut: 'data' }] : [{ outline: facts.outline }, facts.details];
}

/** It hashes what it reads, so facts are never cached under the hash of content that has changed since. */
async function indexFile(root: string, path: string): Promise<FileRecord> {
  try {
    const bytes = readBounded(join(root, path));
    return encodeRecord(path, hashOf(bytes), ...(await examine(path, bytes)));
  } catch (error) {
    return encodeRecord(path, FAILED, ...skip(describeFailure(error), true));
  }
}

export async function indexBatch({ root, paths }: Batch): Promise<FileRecord[]> {
  const records: FileRecord[] = [];
  for (const path of paths) records.push(await indexFile(root, path));
  return records;
}
