import { isUtf8 } from 'node:buffer';
import { decodeText } from '../../base/decode.ts';
import { LIMITS } from '../../base/limits.ts';
import { join } from '../../base/paths.ts';
import type { FileDetails } from '../facts.ts';
import { kindOfFile, readSource } from '../read-facts.ts';
import { readTestSource } from '../testing/read/read-test-source.ts';
import { isMinified, reasonToLeaveOutText } from '../tree/content-rules.ts';
import { describeFailure, readBounded } from '../tree/disk.ts';
import { hashOf } from './cache/store.ts';
import { encodeRecord, FAILED, type FileRecord, type Outcome, type SourceFile } from './record.ts';

export interface Batch {
  root: string;
  files: SourceFile[];
}

function skip(reason: string, hidesSource: boolean): [Outcome] {
  return [{ skipped: { reason, hidesSource } }];
}

async function examine({ path, isIncluded, isTest }: SourceFile, bytes: Uint8Array): Promise<[Outcome, FileDetails?]> {
  const text = decodeText(bytes);
  if (text === undefined) {
    const kind = kindOfFile(path, '');
    if (kind === 'unknown') return [{ leftOut: 'binary' }];
    // Valid UTF-8 under a source file's name is more likely source with a stray zero byte.
    return skip('binary', kind === 'written' && isUtf8(bytes));
  }
  const reason = isIncluded ? undefined : reasonToLeaveOutText(path, text);
  if (reason && !(isTest && reason === 'tests')) return [{ leftOut: reason }];
  if (isMinified(path, text)) return skip('minified', false);
  if (bytes.length > LIMITS.sourceFileBytes) {
    return skip(`larger than ${LIMITS.sourceFileBytes / 1024 / 1024} MB`, kindOfFile(path, text) === 'written');
  }
  const { facts, isData } = await (isTest ? readTestSource : readSource)(path, text);
  return isData ? [{ leftOut: 'data' }] : [{ outline: facts.outline }, facts.details];
}

/** It hashes what it reads, so facts are never cached under the hash of content that has changed since. */
async function indexFile(root: string, file: SourceFile): Promise<FileRecord> {
  try {
    const bytes = readBounded(join(root, file.path));
    return encodeRecord({ ...file, hash: hashOf(bytes) }, ...(await examine(file, bytes)));
  } catch (error) {
    return encodeRecord({ ...file, hash: FAILED }, ...skip(describeFailure(error), true));
  }
}

export async function indexBatch({ root, files }: Batch): Promise<FileRecord[]> {
  const records: FileRecord[] = [];
  for (const file of files) records.push(await indexFile(root, file));
  return records;
}
