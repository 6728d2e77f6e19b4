import { indexFile } from './index-file.ts';
import type { FileRecord } from './record.ts';

export interface Batch {
  root: string;
  paths: string[];
}

export default async function indexBatch({ root, paths }: Batch): Promise<FileRecord[]> {
  const records: FileRecord[] = [];
  for (const path of paths) records.push(await indexFile(root, path));
  return records;
}
