import { stripVTControlCharacters } from 'node:util';

const HEAD_BYTES = 32 * 1024;
const TAIL_BYTES = 96 * 1024;

export interface BoundedOutput {
  add(chunk: Buffer): void;
  /** Without colour codes. */
  text(): string;
}

/** Keeps the start of a stream, where a runner says why it cannot run, and the end, where it sums up. */
export function boundedOutput(): BoundedOutput {
  let head = Buffer.alloc(0);
  let tail: Buffer[] = [];
  let tailBytes = 0;
  let dropped = 0;
  function trim(): void {
    const kept = Buffer.concat(tail).subarray(-TAIL_BYTES);
    dropped += tailBytes - kept.length;
    [tail, tailBytes] = [[kept], kept.length];
  }
  return {
    add(chunk) {
      const room = HEAD_BYTES - head.length;
      if (room > 0) head = Buffer.concat([head, chunk.subarray(0, room)]);
      if (chunk.length <= room) return;
      tail.push(chunk.subarray(room));
      tailBytes += chunk.length - room;
      if (tailBytes > 2 * TAIL_BYTES) trim();
    },
    text() {
      trim();
      const gap = Buffer.from(dropped > 0 ? `\n[${dropped} bytes left out]\n` : '');
      return stripVTControlCharacters(Buffer.concat([head, gap, ...tail]).toString());
    },
  };
}
