/** Undoes what a run has started, also when the process is interrupted or exits in the middle of it. */
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { attempt, messageOf, SpecproofError } from '../base/errors.ts';
import { join } from '../base/paths.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const pending = new Set<() => void>();

/** Latest first: a process must be gone before its folder is removed. */
function runPending(): void {
  for (const action of [...pending].reverse()) attempt(action);
  pending.clear();
  listen('off');
}

/** A program with a handler of its own decides what a signal means, and ends the run by its abort signal or by exiting. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  runPending();
  process.kill(process.pid, signal);
}

function listen(method: 'prependListener' | 'off'): void {
  // Before the others, since a handler that was added with `once` is no longer counted after its turn.
  for (const signal of SIGNALS) process[method](signal, onSignal);
  process[method]('exit', runPending);
}

/** Runs the work, then `undo`, however the work or the process ends. */
export async function withCleanUp<Result>(undo: () => void, work: () => Promise<Result>): Promise<Result> {
  if (pending.size === 0) listen('prependListener');
  pending.add(undo);
  try {
    return await work();
  } finally {
    if (pending.delete(undo)) attempt(undo);
    if (pending.size === 0) listen('off');
  }
}

function makeTemporaryFolder(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'specproof-')));
  } catch (error) {
    throw new SpecproofError(`Cannot make a temporary folder: ${messageOf(error)}. Set TMPDIR to a writable folder.`);
  }
}

export function withTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = makeTemporaryFolder();
  return withCleanUp(
    () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }),
    () => work(folder),
  );
}
