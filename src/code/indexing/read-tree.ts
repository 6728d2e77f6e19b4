import { readFileSync } from 'node:fs';
import { decodeText } from '../../base/decode.ts';
import { messageOf } from '../../base/errors.ts';
import { join } from '../../base/paths.ts';
import type { ProgressListener } from '../../base/progress.ts';
import type { IndexedFile, TreeFacts } from '../code-index.ts';
import { readFacts } from '../read-facts.ts';
import { reasonToLeaveOutText } from '../tree/content-rules.ts';
import { reasonToLeaveOutFile } from '../tree/file-rules.ts';
import { reasonToLeaveOutFolder } from '../tree/folder-rules.ts';
import { listFiles } from '../tree/list-files.ts';
import type { UserPatterns } from '../tree/user-patterns.ts';

export interface ReadTreeOptions extends UserPatterns {
  cacheDir?: string;
  onProgress?: ProgressListener;
}

export async function readTree(root: string, options: ReadTreeOptions = {}): Promise<TreeFacts> {
  const rules = { folder: reasonToLeaveOutFolder, file: reasonToLeaveOutFile };
  const { files: paths, skipped, leftOut } = listFiles(root, { ...options, rules });
  const files: IndexedFile[] = [];
  for (const path of paths) {
    try {
      const text = decodeText(readFileSync(join(root, path)));
      if (text === undefined || reasonToLeaveOutText(path, text)) continue;
      const { outline, details } = await readFacts(path, text);
      files.push({ path, outline, details: () => details });
    } catch (error) {
      if (!messageOf(error).startsWith('no reader'))
        skipped.push({ file: path, reason: messageOf(error), hidesSource: true });
    }
  }
  return { files, skipped, leftOut };
}
