import { Tinypool } from 'tinypool';
import { type Batch, indexBatch } from './index-batch.ts';

/** Gives the batch's records. Their bytes are moved to the main thread, so no copy stays behind. */
export default async function work(batch: Batch): Promise<unknown> {
  const records = await indexBatch(batch);
  const movable = {
    [Tinypool.valueSymbol]: records,
    [Tinypool.transferableSymbol]: records.map(({ bytes }) => bytes.buffer),
  };
  return Tinypool.move(movable as unknown as Parameters<typeof Tinypool.move>[0]);
}
