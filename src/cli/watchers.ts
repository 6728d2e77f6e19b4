import type { ProgressListener } from '../base/progress.ts';
import { printable } from '../report/printable.ts';
import { type Environment, isTerminal } from './environment.ts';
import { createProgressBar } from './progress-bar.ts';

/** In milliseconds. Mutants can run for an hour, and a CI job that prints nothing is taken for hung. */
const MOST_SILENCE = 30_000;

export interface Watchers {
  onProgress: ProgressListener;
  onStatus(text: string): void;
}

/** Shows on standard error how the work is getting on: a bar on a terminal, and a line for each thing that is run. */
export async function watched<Result>(
  environment: Environment,
  work: (watchers: Watchers) => Promise<Result>,
): Promise<Result> {
  const { stderr } = environment;
  const bar = isTerminal(stderr, environment) ? createProgressBar(stderr) : undefined;
  let lastLine = performance.now();
  try {
    return await work({
      onProgress(progress) {
        bar?.update(progress);
        if (bar || progress.step !== 'proving' || performance.now() - lastLine < MOST_SILENCE) return;
        stderr.write(`Tried ${progress.done} of ${progress.total} mutants\n`);
        lastLine = performance.now();
      },
      onStatus(text) {
        bar?.clear();
        stderr.write(`${printable(text)}\n`);
      },
    });
  } finally {
    bar?.clear();
  }
}
