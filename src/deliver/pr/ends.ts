/** Judges a change's criteria at any of its commits. One folder holds them all in turn, so calls must not overlap. */
import { existsSync } from 'node:fs';
import type { Settings } from '../../base/config/settings.ts';
import { attempt, SpecproofError } from '../../base/errors.ts';
import { join } from '../../base/paths.ts';
import type { ProgressListener } from '../../base/progress.ts';
import type { LoadedFiles } from '../../code/indexing/read-tree.ts';
import { isSafePath, openSnapshot } from '../../code/snapshot/snapshot.ts';
import { type TextSource, textsUnder } from '../../code/visible/visible-code.ts';
import { deferredIn } from '../../judge/deferred.ts';
import type { StoreFile } from '../../judge/review/store/files.ts';
import type { Specs } from '../../spec/criterion.ts';
import { audit } from '../../workflows/audit/audit.ts';
import type { AuditResult } from '../../workflows/audit/result.ts';
import type { BareVerdict } from '../../workflows/audit/verdicts.ts';
import type { Desk } from '../../workflows/review/desk.ts';
import type { Change } from './change.ts';
import type { Commits } from './commits.ts';

export interface Ends {
  audit(commit: string, stored: readonly StoreFile[]): Promise<AuditResult>;
  verdicts(commit: string, stored: readonly StoreFile[], keys: readonly string[]): Promise<Map<string, BareVerdict>>;
  /** What it accepts is handed to `keep`, and written nowhere. It serves until the next call. */
  desk(commit: string, stored: readonly StoreFile[], keep: (judgement: StoreFile) => void): Promise<Desk>;
  /** Of the commit of the last call. */
  texts: TextSource;
  close(): void;
}

export interface EndsOptions {
  specs: Specs;
  settings: Settings;
  cacheDir: string;
  onProgress?: ProgressListener | undefined;
}

export function openEnds(change: Change, commits: Commits, options: EndsOptions): Ends {
  const { specs, settings, cacheDir, onProgress } = options;
  const { repository, root, onDisk } = change;
  const { exclude, include, synonyms, documents, features } = settings;
  const snapshot = openSnapshot(repository, root, cacheDir);
  const { folder } = snapshot;
  const project = onDisk?.root ?? `${repository.name} ${root}`;
  const loaded: LoadedFiles = new Map();
  // The list is for all the project's specs, of which a change has a few.
  const defer = settings.defer?.filter((id) => attempt(() => deferredIn(specs, [id])));

  async function optionsAt(commit: string, stored: readonly StoreFile[]) {
    const unseen = await snapshot.moveTo(commit, await commits.list(commit));
    // They are named only to be kept out of the code.
    const supporting = (settings.specs ?? [])
      .flatMap((spec) => (typeof spec === 'object' && spec.kind === 'supporting' ? [spec] : []))
      .flatMap((spec) => (isSafePath(spec.path) ? [{ ...spec, path: join(folder, spec.path) }] : []))
      .filter(({ path }) => existsSync(path));
    return {
      ...{ exclude, include, synonyms, documents, defer, cacheDir, onProgress },
      features: features && { ...features, paths: undefined },
      specs: supporting,
      copyOf: { project, unseen, loaded },
      given: { specs, stored },
    };
  }

  /** The folder in the cache means nothing to the user. */
  function naming(commit: string): (error: unknown) => never {
    return (error) => {
      if (error instanceof SpecproofError)
        error.message = error.message.replaceAll(` in ${folder},`, ` in ${root} at ${commit.slice(0, 7)},`);
      throw error;
    };
  }

  return {
    audit: async (commit, stored) => audit(folder, await optionsAt(commit, stored)).catch(naming(commit)),
    async verdicts(commit, stored, keys) {
      if (keys.length === 0) return new Map();
      const { verdictsOn } = await import('../../workflows/audit/verdicts.ts');
      return verdictsOn(keys, folder, await optionsAt(commit, stored));
    },
    async desk(commit, stored, keep) {
      const { createDesk } = await import('../../workflows/review/create-desk.ts');
      const writer = { write: (file: string, text: string) => keep({ file, text }), remove() {} };
      return createDesk(folder, await optionsAt(commit, stored), writer).catch(naming(commit));
    },
    texts: textsUnder(folder),
    close: snapshot.close,
  };
}
