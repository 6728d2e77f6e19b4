import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { SpecDocument } from '../../src/spec/criterion.ts';
import { identify } from '../../src/spec/identify.ts';
import { readDrafts } from '../../src/spec/read-drafts.ts';

/** Reads a document. The line end after a template's opening backtick is no part of it. */
export function documentOf(text: string, file = 'docs/shop.md'): SpecDocument {
  const drafts = readDrafts(file, text.replace(/^\n/, ''));
  return identify(drafts ? [drafts] : [])[0] ?? { file, shape: 'none', criteria: [], planned: [] };
}

export function textsOf(text: string, file?: string): string[] {
  return documentOf(text, file).criteria.map((criterion) => criterion.text);
}

/** Each criterion as `ID from-to text`. */
export function listOf(text: string, file?: string): string[] {
  return documentOf(text, file).criteria.map(({ id, source, text }) => `${id} ${source.from}-${source.to} ${text}`);
}

/** Each criterion's parts as `role: text`. */
export function partsOf(text: string, file?: string): string[][] {
  return documentOf(text, file).criteria.map(({ parts }) => parts.map((part) => `${part.role}: ${part.text}`));
}

/** A folder with these files, which lasts as long as the test. */
export function folderWith(files: Record<string, string | Uint8Array>): string {
  const root = mkdtempSync(join(tmpdir(), 'specs-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), content);
  }
  return root;
}
