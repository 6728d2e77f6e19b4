import { SpecproofError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import type { SkippedSpec, Specs } from './criterion.ts';
import { findSpecs, type SpecFile, type SpecOptions } from './find/find-specs.ts';
import { STANDINGS } from './find/spec-paths.ts';
import { identify } from './identify.ts';
import { nothingFound } from './nothing-found.ts';
import type { DraftDocument } from './read-drafts.ts';
import { EMPTY, NO_CRITERIA, readSpecFile } from './read-file.ts';
import { withoutCopies } from './repeats.ts';

export type { Specs } from './criterion.ts';

/** Reads files that `findSpecs` gave. One that cannot be read is skipped, unless the user named it. */
export function readSpecFiles(files: readonly SpecFile[]): Specs {
  const read: DraftDocument[] = [];
  const skipped: SkippedSpec[] = [];
  let count = 0;
  for (const specFile of files) {
    const { file, standing } = specFile;
    const result = readSpecFile(specFile);
    if (typeof result === 'string' && result !== EMPTY && standing === 'named')
      throw new SpecproofError(`Cannot read ${file}: ${result}.`);
    if (typeof result === 'object') {
      read.push(result);
      count += result.drafts.length;
    } else if (standing === 'named' || standing === 'spec') skipped.push({ file, reason: result ?? NO_CRITERIA });
    if (count > LIMITS.criteria) {
      throw new SpecproofError(
        `The specs hold over ${LIMITS.criteria} criteria, counting up to ${file}. Name fewer with --spec.`,
      );
    }
  }
  const named = new Set(files.filter(({ standing }) => standing === 'named').map(({ file }) => file));
  const { documents, copies } = withoutCopies(read, named);
  return { documents: identify(documents), skipped: [...skipped, ...copies] };
}

/** Reads only what is a spec by its name or place, and so may give none. */
export async function readEvidentSpecs(root: string, options: SpecOptions = {}): Promise<Specs> {
  return readSpecFiles((await findSpecs(root, options)).filter(({ standing }) => standing === 'spec'));
}

/** Reads the specs that `options.paths` names or, without any, those that it finds under `root`. */
export async function readSpecs(root: string, options: SpecOptions = {}): Promise<Specs> {
  const files = await findSpecs(root, options);
  const rounds = options.paths?.length
    ? [files]
    : STANDINGS.map((standing) => files.filter((file) => file.standing === standing));
  const tried: Specs = { documents: [], skipped: [] };
  for (const round of rounds) {
    const { documents, skipped } = readSpecFiles(round);
    tried.skipped.push(...skipped);
    tried.documents.push(...documents);
    if (documents.some(({ criteria }) => criteria.length > 0)) return { documents, skipped: tried.skipped };
  }
  throw await nothingFound(root, options, files, tried);
}
