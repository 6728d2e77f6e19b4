import { append } from '../base/collections.ts';
import { SpecproofError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import type { SkippedSpec, SpecDocument, Specs } from './criterion.ts';
import { findSpecs, type SpecFile, type SpecOptions } from './find/find-specs.ts';
import { STANDINGS } from './find/spec-paths.ts';
import { EMPTY } from './formats/text.ts';
import { identify } from './identify.ts';
import { nothingFound } from './nothing-found.ts';
import type { DraftDocument } from './read-drafts.ts';
import { NO_CRITERIA, readSpecFile } from './read-file.ts';
import { withoutCopies } from './repeats.ts';
import { findSupporting } from './supporting/find-supporting.ts';

export type { Specs } from './criterion.ts';

/** A file that cannot be read is skipped, unless the user named it. */
export async function readSpecFiles(files: readonly SpecFile[]): Promise<Specs> {
  const read: DraftDocument[] = [];
  const skipped: SkippedSpec[] = [];
  let count = 0;
  for (const specFile of files) {
    const { file, standing } = specFile;
    const result = await readSpecFile(specFile);
    if (typeof result === 'string' && result !== EMPTY && standing === 'named')
      throw new SpecproofError(`Cannot read ${file}: ${result}.`);
    if (typeof result === 'object') {
      if (result.drafts.length > 0) read.push(result);
      append(
        skipped,
        (result.notes ?? []).map((reason) => ({ file, reason })),
      );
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

/** Reads only what is a spec by its name or place, and so may give none. Failing those, feature files are, as in an audit. */
export async function readEvidentSpecs(root: string, options: SpecOptions = {}): Promise<Specs> {
  const files = await findSpecs(root, options);
  const evident = await readSpecFiles(files.filter(({ standing }) => standing === 'spec'));
  if (evident.documents.some(({ criteria }) => criteria.length > 0)) return evident;
  const others = files.filter(({ standing }) => standing === 'other');
  return others.some(({ file }) => file.endsWith('.feature')) ? readSpecFiles(others) : evident;
}

/** Reads the specs that `options.paths` names or, without any, those that it finds under `root`. Supporting documents add to them. */
export async function readSpecs(root: string, options: SpecOptions = {}): Promise<Specs> {
  const supporting = await findSupporting(root, options);
  const isSupporting = (file: string): boolean => supporting.some((one) => one.file === file);
  const files = (await findSpecs(root, options)).filter(({ file }) => !isSupporting(file));
  const rounds = options.paths?.some(({ kind }) => kind !== 'supporting')
    ? [files]
    : STANDINGS.map((standing) => files.filter((file) => file.standing === standing));
  const hasCriteria = ({ criteria }: SpecDocument): boolean => criteria.length > 0;
  const tried: Specs = { documents: [], skipped: [] };
  for (const round of rounds) {
    const { documents, skipped } = await readSpecFiles([...round, ...supporting]);
    const isLast = round === rounds.at(-1);
    const own = documents.filter(({ file }) => !isSupporting(file));
    if ((isLast && rounds.length > 1 ? documents : own).some(hasCriteria))
      return { documents, skipped: [...tried.skipped, ...skipped] };
    append(
      tried.skipped,
      skipped.filter(({ file }) => isLast || !isSupporting(file)),
    );
    append(tried.documents, own);
  }
  throw await nothingFound(root, options, files, tried);
}
