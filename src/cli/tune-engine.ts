import { setFlagsFromString } from 'node:v8';

/**
 * V8's defaults suit a server, which runs for days. These flags hold for the whole process, so the command sets them
 * and the library does not. `npm run bench:speed` shows their effect.
 */
export function tuneEngine(): void {
  // Inlining the recursive tree walks takes a third of the time of indexing, and wins little of it back.
  setFlagsFromString('--max-inlined-bytecode-size=60');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
  // Optimise only code that stays hot. Later versions of V8 lack this flag, and would print an error.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=400000');
  // By default the heap may grow to four times what is in use before it is collected.
  setFlagsFromString('--heap-growing-percent=30');
}
