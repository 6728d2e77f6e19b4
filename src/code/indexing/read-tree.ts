import { resolve } from '../../base/paths.ts';
import type { ProgressListener } from '../../base/progress.ts';
import { compareTexts } from '../../base/text.ts';
import type { SkippedFile, TreeFacts } from '../code-index.ts';
import { type Manifest, readManifests } from '../platforms/manifests.ts';
import { reasonToLeaveOutFile } from '../tree/file-rules.ts';
import { reasonToLeaveOutFolder } from '../tree/folder-rules.ts';
import { byFile, type LeaveOutRules, type Listing, listFiles } from '../tree/list-files.ts';
import { compilePatterns, type UserPatterns } from '../tree/user-patterns.ts';
import { runningVersion } from './cache/build-version.ts';
import { hashFiles } from './cache/content-hashes.ts';
import { readPack, writePack } from './cache/pack.ts';
import { defaultCacheDir, hashOf, openStore, type Store } from './cache/store.ts';
import type { SizedFile } from './index-files.ts';
import { decodeRecord, FAILED, type FileRecord, type FileVersion, keyOf, type SourceFile } from './record.ts';

/** A file of a commit that could not be read. An empty one stands in its place, unless `isAbsent`. */
export interface Unseen {
  file: string;
  reason: string;
  isAbsent?: boolean;
}

export interface ReadTreeOptions extends UserPatterns {
  /**
   * For a copy of a commit. Its facts are cached with those of `project`, the path or address that it is a copy of.
   * Copies that are given the same `loaded` share the facts of the files that they have in common.
   */
  copyOf?: { project: string; unseen: readonly Unseen[]; loaded?: LoadedFiles };
  /** By default `SPECPROOF_CACHE_DIR`, or else a folder in the user's cache. */
  cacheDir?: string;
  /** Counts the files that have to be parsed, so it is silent when all are cached. */
  onProgress?: ProgressListener;
}

/** A tree that has been listed and hashed, but whose facts are not loaded yet. */
export interface OpenTree {
  /** That of the facts, unless a file changes or fails before they are read. */
  fingerprint: string;
  /** `meanwhile` gets the facts of the source, but only if they are ready while tests are still being parsed. */
  read(meanwhile?: (source: TreeFacts) => Promise<void>): Promise<TreeFacts>;
  /** What this build of the program remembered under the key, for a tree with the same fingerprint. */
  recall(key: string): string | undefined;
  /** Keeps text that was worked out from `facts`. The key must cover every other input. */
  remember(key: string, text: string, facts: Pick<TreeFacts, 'fingerprint'>): void;
}

type Unread = Pick<Listing, 'skipped' | 'leftOut' | 'xcodeProjects'>;
type ReadFile = { record: FileRecord } & ReturnType<typeof decodeRecord>;
export type LoadedFiles = Map<string, ReadFile>;

/** Lets the test files of a tree in. */
export interface TestSelection {
  rules: LeaveOutRules;
  isTest(path: string): boolean;
}

const RULES = { folder: reasonToLeaveOutFolder, file: reasonToLeaveOutFile };

function sortedCounts(counts: Record<string, number>): Record<string, number> {
  return Object.fromEntries(Object.entries(counts).sort(([a], [b]) => compareTexts(a, b)));
}

function fingerprintOf(files: readonly FileVersion[], { skipped, leftOut, xcodeProjects }: Unread): string {
  return hashOf(JSON.stringify([files.map(keyOf), skipped, sortedCounts(leftOut), xcodeProjects]));
}

/** In the order of `files`. What the cache lacks is parsed and added to it. */
async function readFiles(
  root: string,
  files: (FileVersion & SizedFile)[],
  store: Store,
  { onProgress, copyOf }: ReadTreeOptions,
  meanwhile?: (source: ReadFile[]) => Promise<void>,
): Promise<ReadFile[]> {
  const project = copyOf?.project ?? root;
  const packs = [false, true]
    .filter((isTest) => files.some((file) => Boolean(file.isTest) === isTest))
    .map((isTest) => ({ isTest, name: isTest ? `of the tests ${project}` : project }))
    .map((pack) => ({ ...pack, cached: readPack(store, pack.name) }));
  const cachedFor = (file: SourceFile) => packs.find(({ isTest }) => isTest === Boolean(file.isTest))?.cached;
  const byPath = new Map<string, ReadFile>();
  const readOf = (some: SourceFile[]): ReadFile[] => some.flatMap(({ path }) => byPath.get(path) ?? []);
  function add(record: FileRecord): void {
    const key = `${record.isTest} ${keyOf(record)}`;
    const read = copyOf?.loaded?.get(key) ?? { record, ...decodeRecord(record) };
    if (record.hash !== FAILED) copyOf?.loaded?.set(key, read);
    byPath.set(record.path, read);
    cachedFor(record)?.delete(keyOf(record));
  }
  for (const record of files.flatMap((file) => cachedFor(file)?.get(keyOf(file)) ?? [])) add(record);
  const missing = files.filter(({ path }) => !byPath.has(path));
  if (missing.length > 0) {
    const [total, known] = [missing.length, byPath.size];
    onProgress?.({ step: 'indexing', done: 0, total });
    const { indexFiles } = await import('./index-files.ts');
    await indexFiles(root, missing, {
      receive(records) {
        for (const record of records) add(record);
        onProgress?.({ step: 'indexing', done: byPath.size - known, total });
      },
      meanwhile: meanwhile && (() => meanwhile(readOf(files.filter(({ isTest }) => !isTest)))),
    });
    const current = [...byPath.values()].map(({ record }) => record).filter(({ hash }) => hash !== FAILED);
    const parsed = new Set(missing.map(({ path }) => path));
    for (const { name, cached } of packs) {
      const records = current.filter((record) => cachedFor(record) === cached);
      if (records.some(({ path }) => parsed.has(path))) writePack(store, name, records, [...cached.values()]);
    }
  }
  return readOf(files);
}

function factsOf(read: ReadFile[], unread: Unread, manifests: Manifest[]): TreeFacts {
  const files: TreeFacts['files'] = [];
  const [skipped, leftOut] = [[...unread.skipped], { ...unread.leftOut }];
  for (const { record, outcome, details } of read) {
    if ('outline' in outcome) files.push({ path: record.path, outline: outcome.outline, details });
    else if ('skipped' in outcome) skipped.push({ file: record.path, ...outcome.skipped });
    else leftOut[outcome.leftOut] = (leftOut[outcome.leftOut] ?? 0) + 1;
  }
  const records = read.map(({ record }) => record);
  return {
    files,
    manifests,
    skipped: skipped.sort(byFile),
    leftOut: sortedCounts(leftOut),
    fingerprint: fingerprintOf(records, unread),
  };
}

/** An unseen file counts only if it would have been read. */
function withoutUnseen(listing: Listing, unseen: readonly Unseen[] = []): Listing {
  if (unseen.length === 0) return listing;
  const files = new Set(listing.files);
  const hidden = unseen.filter(({ file, isAbsent }) => files.delete(file) || isAbsent);
  const skipped = hidden.map(({ file, reason }): SkippedFile => ({ file, reason, hidesSource: true }));
  return { ...listing, files: [...files], skipped: [...listing.skipped, ...skipped] };
}

/** Throws if `folder` cannot be listed or holds too many files. */
export function openTree(folder: string, options: ReadTreeOptions = {}, tests?: TestSelection): OpenTree {
  const { exclude, include, cacheDir = defaultCacheDir(), copyOf } = options;
  const version = runningVersion(cacheDir);
  // Opened first, so that a cache folder inside the project is there for the first listing as for the next.
  const store = openStore(cacheDir, version.facts);
  const results = openStore(cacheDir, version.program);
  const listing = withoutUnseen(listFiles(folder, { exclude, include, rules: tests?.rules ?? RULES }), copyOf?.unseen);
  const root = resolve(folder);
  const { files: hashed, unreadable } = hashFiles(store, `stamps ${root}`, root, listing.files);
  const patterns = compilePatterns(options);
  const files = hashed.map((file) => ({
    ...file,
    isIncluded: patterns.includes(file.path),
    isTest: tests?.isTest(file.path) || undefined,
  }));
  const failures = unreadable.map(({ path, reason }): SkippedFile => ({ file: path, reason, hidesSource: true }));
  const unread = { ...listing, skipped: [...listing.skipped, ...failures] };
  const fingerprint = fingerprintOf(files, unread);
  const resultKey = (key: string): string => `result ${fingerprint} ${key}`;
  return {
    fingerprint,
    async read(meanwhile) {
      const manifests = readManifests(root, listing);
      const factsIn = (read: ReadFile[]): TreeFacts => factsOf(read, unread, manifests);
      return factsIn(await readFiles(root, files, store, options, meanwhile && ((read) => meanwhile(factsIn(read)))));
    },
    recall: (key) => results.read(resultKey(key))?.toString(),
    remember(key, text, facts) {
      if (facts.fingerprint === fingerprint) results.write(resultKey(key), [Buffer.from(text)]);
    },
  };
}
