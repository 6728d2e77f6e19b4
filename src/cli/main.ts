import { SpecproofError } from '../base/errors.ts';
import { relativeTo } from '../base/paths.ts';
import type { Environment } from './environment.ts';
import { reportFailure, run } from './run.ts';
import { collectLate, tuneEngine, tuneForAudit, tuneForChange, tuneForFeatures } from './tune-engine.ts';

const { stdout, stderr, env } = process;
const [, script = '', ...args] = process.argv;

function programWords(): string[] {
  if (!script.endsWith('.js')) return ['specproof'];
  const nearby = relativeTo('.', script);
  return ['node', nearby.startsWith('../../') ? script : nearby];
}

const environment: Environment = {
  // Node opens it when it is first asked for.
  get stdin() {
    return process.stdin;
  },
  stdout,
  stderr,
  env,
  program: programWords(),
};

function stop(error: unknown): never {
  process.exit(reportFailure(error, environment));
}

/** Node would end with code 13 and no word. */
function stopStalled(): never {
  stop(new Error('it was left waiting for work that had ended'));
}

process.on('uncaughtException', stop);
process.on('beforeExit', stopStalled);
// A reader that has seen enough, such as `head`, closes the pipe. That changes nothing about the result.
stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE' && code !== 'EOF') stop(new SpecproofError(`Cannot write the output: ${message}.`));
});
stderr.on('error', () => {});

tuneEngine();
if (args[0] === 'audit' || args[0] === 'check') tuneForAudit();
if (args[0] === 'pr') tuneForChange();
if (args[0] === 'tests') collectLate();
if (args[0] === 'features') tuneForFeatures();
// Not `process.exit`, which would cut off output that a pipe has yet to take.
process.exitCode = await run(args, environment);
process.off('beforeExit', stopStalled);
