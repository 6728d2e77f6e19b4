import type { Draft } from './gather/scope.ts';
import { featureAsMarkdown } from './outline/feature-file.ts';
import { outlineOf } from './outline/outline.ts';
import { READERS } from './readers/index.ts';
import type { SpecReader } from './readers/reader.ts';
import { withoutSummaries } from './repeats.ts';

export interface DraftDocument {
  file: string;
  reader: SpecReader;
  drafts: Draft[];
}

/** Reads one document's text by the first reader that finds criteria in it. */
export function readDrafts(file: string, text: string): DraftDocument | undefined {
  const outline = { file, blocks: outlineOf(file.endsWith('.feature') ? featureAsMarkdown(text) : text) };
  for (const reader of READERS) {
    const drafts = reader.recognises(outline) ? reader.read(outline) : [];
    if (drafts.length > 0) return { file, reader, drafts: withoutSummaries(drafts.sort((a, b) => a.from - b.from)) };
  }
  return undefined;
}
