import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../base/decode.ts';
import { SpecproofError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { describeFailure } from '../code/tree/disk.ts';
import type { SpecDocument } from './criterion.ts';
import { findSpecs, type SpecFile, type SpecOptions } from './find/find-specs.ts';
import { STANDINGS } from './find/spec-paths.ts';
import { identify } from './identify.ts';
import { type DraftDocument, readDrafts } from './read-drafts.ts';

export interface Specs {
  documents: SpecDocument[];
  skipped: { file: string; reason: string }[];
}

function readFile({ path, file, kind }: SpecFile): DraftDocument | string {
  let text: string | undefined;
  try {
    if (statSync(path).size > LIMITS.specFileBytes) return 'too large';
    text = decodeText(readFileSync(path));
  } catch (error) {
    return describeFailure(error);
  }
  if (text === undefined) return 'not text';
  const document = readDrafts(file, text);
  if (kind) for (const draft of document?.drafts ?? []) draft.scope = { ...draft.scope, kind };
  return document ?? 'no criteria';
}

/** Finds the specs under `root`, or takes those named, and reads their criteria. */
export async function readSpecs(root: string, options: SpecOptions = {}): Promise<Specs> {
  const files = await findSpecs(root, options);
  for (const standing of STANDINGS) {
    const results = files
      .filter((one) => options.paths?.length || one.standing === standing)
      .map((one) => ({ file: one.file, result: readFile(one) }));
    const documents = identify(results.flatMap(({ result }) => (typeof result === 'string' ? [] : result)));
    const skipped = results.flatMap(({ file, result }) => (typeof result === 'string' ? { file, reason: result } : []));
    if (documents.some(({ criteria }) => criteria.length > 0)) return { documents, skipped };
  }
  throw new SpecproofError('Found no criteria. Name a requirements document with --spec.');
}
