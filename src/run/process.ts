/** Runs a program in a process group of its own, so that all it starts can be ended with it. */

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { attempt, messageOf } from '../base/errors.ts';
import { boundedOutput } from './bounded-output.ts';
import { interrupted, withCleanUp } from './clean-up.ts';
import { findOnPath } from './search-path.ts';
import { IS_WINDOWS } from './shell.ts';

/** How long a runner has to stop its own servers before it is killed. */
const GRACE_MILLISECONDS = 3000;
/** A process that left the group can hold the pipes open for ever. */
const DRAIN_MILLISECONDS = 1000;
const LONGEST_TIMER = 2 ** 31 - 1;

export interface ProcessOptions {
  cwd?: string | undefined;
  /** Laid over this process's environment. `undefined` removes a variable. */
  env?: Readonly<Record<string, string | undefined>> | undefined;
  /** The program is a whole command line, for the system's shell. */
  isShell?: boolean | undefined;
  timeoutSeconds?: number | undefined;
  /** Ends the group. The promise then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Takes standard output, which is then not part of `output`. */
  onStdout?: ((chunk: Buffer) => void) | undefined;
  /** Sees standard error as it comes. */
  onStderr?: ((chunk: Buffer) => void) | undefined;
  onStart?: ((child: ChildProcess) => void) | undefined;
  /** Keeps standard input open, for `onStart` to write to. */
  hasInput?: boolean | undefined;
  /** How long it has to stop by itself, once it is told to. */
  graceMilliseconds?: number | undefined;
}

export interface ProcessResult {
  ending: 'exited' | 'timed-out' | 'killed' | 'not-started';
  /** Null unless it exited. */
  exitCode: number | null;
  /** The signal that killed it, or why it did not start, such as `ENOENT`. */
  reason?: string;
  /** The start and the end of both streams. */
  output: string;
}

/** Windows would look for a bare name in the current folder first, which may be the project's. */
export function locate(program: string, isWindows = IS_WINDOWS): string {
  return (isWindows && /^\w+$/.test(program) && findOnPath([`${program}.exe`])) || program;
}

/** Windows has no groups. It ends the tree under a process, whose number may be another's once it has exited. */
export function signalGroup({ pid, exitCode, signalCode }: ChildProcess, signal: NodeJS.Signals): void {
  if (pid === undefined) return;
  if (!IS_WINDOWS) attempt(() => process.kill(-pid, signal));
  else if (exitCode === null && signalCode === null)
    spawnSync(locate('taskkill'), ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
}

function notStarted(error: unknown): ProcessResult {
  const reason = error instanceof Error && 'code' in error ? String(error.code) : messageOf(error);
  return { ending: 'not-started', exitCode: null, reason, output: '' };
}

function watch(child: ChildProcess, options: ProcessOptions, abort: AbortSignal): Promise<ProcessResult> {
  const output = boundedOutput();
  child.stdout?.on('data', options.onStdout ?? output.add);
  child.stderr?.on('data', output.add);
  if (options.onStderr) child.stderr?.on('data', options.onStderr);

  return new Promise((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    let isTimedOut = false;
    function after(milliseconds: number, action: () => void): void {
      clearTimeout(timer);
      timer = setTimeout(action, Math.min(milliseconds, LONGEST_TIMER));
    }
    function stop(): void {
      // Runners take SIGINT for Ctrl-C, and stop the servers and browsers that they keep in other groups.
      signalGroup(child, 'SIGINT');
      after(options.graceMilliseconds ?? GRACE_MILLISECONDS, () => signalGroup(child, 'SIGKILL'));
    }
    function finish(result: ProcessResult): void {
      clearTimeout(timer);
      abort.removeEventListener('abort', stop);
      resolve(result);
    }
    abort.addEventListener('abort', stop);
    if (options.timeoutSeconds !== undefined) {
      after(options.timeoutSeconds * 1000, () => {
        isTimedOut = true;
        stop();
      });
    }
    child.on('error', (error) => finish(notStarted(error)));
    child.on('exit', () => {
      signalGroup(child, 'SIGKILL');
      after(DRAIN_MILLISECONDS, () => {
        child.stdout?.destroy();
        child.stderr?.destroy();
      });
    });
    child.on('close', (exitCode, signal) => {
      if (isTimedOut) finish({ ending: 'timed-out', exitCode: null, output: output.text() });
      else if (signal) finish({ ending: 'killed', exitCode: null, reason: signal, output: output.text() });
      else finish({ ending: 'exited', exitCode, output: output.text() });
    });
  });
}

/** Nothing of the group is left running afterwards. It rejects only when `signal` aborts, or on Ctrl-C. */
export async function runProcess(
  program: string,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<ProcessResult> {
  const abort = AbortSignal.any([interrupted, ...(options.signal ? [options.signal] : [])]);
  abort.throwIfAborted();
  let child: ChildProcess;
  try {
    child = spawn(options.isShell ? program : locate(program), args, {
      cwd: options.cwd,
      env: { ...process.env, ...options.env },
      shell: options.isShell ?? false,
      detached: !IS_WINDOWS,
      stdio: [options.hasInput ? 'pipe' : 'ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
  } catch (error) {
    return notStarted(error);
  }
  options.onStart?.(child);
  const result = await withCleanUp(
    () => child.exitCode === null && child.signalCode === null && signalGroup(child, 'SIGKILL'),
    () => watch(child, options, abort),
  );
  abort.throwIfAborted();
  return result;
}
