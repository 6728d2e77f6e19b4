/** Takes batches from a list that all workers share, so it never waits for the main thread, which may be judging. */
import { parentPort, workerData } from 'node:worker_threads';
import { type Batch, indexBatch } from './index-batch.ts';
import type { FileRecord } from './record.ts';

export interface Assignment {
  batches: Batch[];
  /** In shared memory: the position of the first batch that nobody has taken. */
  next: Int32Array;
  /** It leaves once this many are taken. */
  until: number;
}

export type Report = [position: number, records: FileRecord[]];

const { batches, next, until } = workerData as Assignment;
while (Atomics.load(next, 0) < until) {
  const position = Atomics.add(next, 0, 1);
  const batch = batches[position];
  if (batch) parentPort?.postMessage([position, await indexBatch(batch)] satisfies Report);
}
