import { setFlagsFromString } from 'node:v8';

/** How much of its bytecode a function runs before it is optimised. */
function setOptimisingBudget(bytes: number): void {
  // Later versions of V8 lack this flag, and would print an error.
  if (process.versions.v8.startsWith('11.')) setFlagsFromString(`--interrupt-budget=${bytes}`);
}

/** By default a regex is compiled to bytecode, and again to machine code when it is run a second time. */
function compileRegexesOnce(): void {
  setFlagsFromString('--no-regexp-tier-up');
}

/**
 * V8's defaults suit a server, which runs for days. These flags hold for the whole process, so the command sets them
 * and the library does not. `npm run bench:speed` shows their effect.
 */
export function tuneEngine(): void {
  // Inlining the recursive tree walks takes a third of the time of indexing, and wins little of it back.
  setFlagsFromString('--max-inlined-bytecode-size=60');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=120');
  // Indexing keeps every core busy, so optimise only code that stays hot.
  setOptimisingBudget(400_000);
  // By default the heap may grow to four times what is in use before it is collected.
  setFlagsFromString('--heap-growing-percent=30');
}

/** Workers and judging keep every core busy, so what the optimiser and the collector use is taken from them. */
export function tuneForAudit(): void {
  setOptimisingBudget(1_000_000);
  setFlagsFromString('--heap-growing-percent=60');
  compileRegexesOnce();
}

/** Checking features is over in about a second, keeps nearly all that it makes, and runs each of its regexes often. */
export function tuneForFeatures(): void {
  setFlagsFromString('--heap-growing-percent=300');
  compileRegexesOnce();
}

/** Verifying tests keeps nearly all that it makes, so an early collection frees little. */
export function collectLate(): void {
  setFlagsFromString('--heap-growing-percent=150');
}

/** Scoring a change is mostly judging, of facts that stay in use. */
export function tuneForChange(): void {
  collectLate();
  compileRegexesOnce();
}
