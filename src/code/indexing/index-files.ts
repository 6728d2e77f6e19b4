/** Shares files out among worker threads. The parsers and readers are loaded only where a batch runs. */
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { PassThrough } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { extensionOf, RUNS_FROM_SOURCE } from '../../base/paths.ts';
import { compileRuntime } from '../languages/compile-runtime.ts';
import type { Batch } from './index-batch.ts';
import type { Assignment, Report } from './index-worker.ts';
import type { FileRecord, SourceFile } from './record.ts';

export type SizedFile = SourceFile & { size: number };

export interface Indexing {
  receive(records: FileRecord[]): void;
  /** Work that needs the source but not the tests. It is done only if workers are still reading those. */
  meanwhile?: (() => Promise<void>) | undefined;
  workers?: number;
}

const BATCH_BYTES = 128 * 1024;
/** A worker has to load and warm up the readers, which pays only over this much source. */
const BYTES_PER_WORKER = 1024 * 1024;
const MOST_WORKERS = 4;

function workOf({ size }: SizedFile): number {
  return Math.min(size, LIMITS.sourceFileBytes);
}

/** Zero means that this thread does the work. */
export function workersFor(files: readonly SizedFile[], cores: number = availableParallelism()): number {
  const bytes = files.reduce((sum, file) => sum + workOf(file), 0);
  const workers = Math.min(cores, MOST_WORKERS, Math.floor(bytes / BYTES_PER_WORKER));
  return workers > 1 ? workers : 0;
}

/** Files of one type go together, so a rare grammar is loaded by one worker only. */
function batchesOf(root: string, files: readonly SizedFile[]): Batch[] {
  const batches: Batch[] = [];
  let room = 0;
  const typed = files.map((file) => ({ file, type: extensionOf(file.path) }));
  for (const { file } of typed.sort((a, b) => Number(a.type > b.type) - Number(a.type < b.type))) {
    if (room <= 0) {
      batches.push({ root, files: [] });
      room = BATCH_BYTES;
    }
    batches.at(-1)?.files.push({ path: file.path, isIncluded: file.isIncluded, isTest: file.isTest });
    room -= workOf(file);
  }
  return batches;
}

/** A worker does not inherit the hooks that let this thread import TypeScript. */
function typeScriptLoader(): string[] {
  const manifest = pathToFileURL(createRequire(import.meta.url).resolve('tsx/package.json'));
  const script = `import { register } from ${JSON.stringify(new URL('dist/esm/api/index.mjs', manifest))}; register();`;
  return ['--import', `data:text/javascript,${encodeURIComponent(script)}`];
}

function warn(error: unknown): void {
  process.emitWarning(`Indexing goes on without a worker thread: ${messageOf(error)}`);
}

function startWorker(workerData: Assignment): Worker | [] {
  try {
    return new Worker(new URL(RUNS_FROM_SOURCE ? './index-worker.ts' : './index-worker.js', import.meta.url), {
      workerData,
      execArgv: RUNS_FROM_SOURCE ? typeScriptLoader() : [],
      // Under a low ceiling V8 collects sooner. The largest file allowed needs far less.
      resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 24 },
    }).on('error', warn);
  } catch (error) {
    warn(error);
    return [];
  }
}

/** The first worker leaves once `early` batches are taken. It ends with all reported, or with no worker left. */
async function* reportsOn(batches: Batch[], count: number, early: number): AsyncGenerator<Report> {
  compileRuntime();
  const next = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  const limits = Array.from({ length: count }, (_, at) => (at === 0 ? early : batches.length));
  const workers = limits.flatMap((until) => startWorker({ batches, next, until }));
  const reports = new PassThrough({ objectMode: true });
  let [running, left] = [workers.length, batches.length];
  for (const worker of workers) {
    worker.on('message', (report) => reports.write(report));
    worker.on('exit', () => --running === 0 && reports.end());
  }
  try {
    for await (const report of running > 0 ? reports : []) {
      yield report;
      if (--left === 0) return;
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.removeAllListeners('message').terminate()));
  }
}

export async function indexFiles(
  root: string,
  files: readonly SizedFile[],
  { receive, meanwhile, workers = workersFor(files) }: Indexing,
): Promise<void> {
  const [source, tests] = [files.filter(({ isTest }) => !isTest), files.filter(({ isTest }) => isTest)];
  const [ofSource, ofTests] = [batchesOf(root, source), batchesOf(root, tests)];
  const batches = [...ofSource, ...ofTests];
  const pending = new Map(batches.entries());
  // One worker leaves its core to this thread, whose work on the source takes as long as reading that much of the tests.
  const early = meanwhile ? Math.max(ofSource.length, ofTests.length) : batches.length;
  let sourceLeft = ofSource.length;
  for await (const [position, records] of workers > 0 ? reportsOn(batches, workers, early) : []) {
    pending.delete(position);
    receive(records);
    if (position < ofSource.length && --sourceLeft === 0 && pending.size > 0) await meanwhile?.();
  }
  for (const batch of pending.values()) {
    const { indexBatch } = await import('./index-batch.ts');
    receive(await indexBatch(batch));
  }
}
