/** Shares files out among worker threads. The parsers and readers are loaded only where a batch runs. */
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Tinypool } from 'tinypool';
import { messageOf } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { extensionOf } from '../../base/paths.ts';
import { compileRuntime } from '../languages/compile-runtime.ts';
import { RUNS_FROM_SOURCE } from './cache/build-version.ts';
import type { Batch } from './index-batch.ts';
import type { FileRecord, SourceFile } from './record.ts';

export type SizedFile = SourceFile & { size: number };
type Finish = (batch: Batch, records: FileRecord[]) => void;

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

async function startPool(workers: number): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  compileRuntime();
  return new Tinypool({
    filename: new URL(RUNS_FROM_SOURCE ? './index-worker.ts' : './index-worker.js', import.meta.url).href,
    execArgv: RUNS_FROM_SOURCE ? typeScriptLoader() : [],
    // Under a low ceiling V8 collects sooner. The largest file allowed needs far less.
    resourceLimits: { maxOldGenerationSizeMb: 512, maxYoungGenerationSizeMb: 24 },
    minThreads: workers,
    maxThreads: workers,
    // The second batch waits at the worker, which so never waits for this thread.
    concurrentTasksPerWorker: 2,
  });
}

async function runInWorkers(pending: Set<Batch>, workers: number, finish: Finish): Promise<void> {
  const pool = await startPool(workers);
  try {
    await new Promise((resolve, reject) => {
      pool.on('error', reject);
      Promise.all([...pending].map(async (batch) => finish(batch, await pool.run(batch)))).then(resolve, reject);
    });
  } finally {
    // Tinypool's threads lack this method, so one that fails while the pool closes would end the process.
    for (const thread of pool.threads) Object.assign(thread, { removeListener: () => thread });
    await pool.destroy();
  }
}

export async function indexFiles(
  root: string,
  files: readonly SizedFile[],
  receive: (records: FileRecord[]) => void,
  workers: number = workersFor(files),
): Promise<void> {
  const pending = new Set(batchesOf(root, files));
  const finish: Finish = (batch, records) => {
    if (pending.delete(batch)) receive(records);
  };
  if (workers > 0) {
    await runInWorkers(pending, workers, finish).catch((error) =>
      process.emitWarning(`Indexing goes on without worker threads: ${messageOf(error)}`),
    );
  }
  for (const batch of pending) {
    const { indexBatch } = await import('./index-batch.ts');
    finish(batch, await indexBatch(batch));
  }
}
