/** Whether a suite passed, failed or gave no result. It passes only if its exit code and its results both say so. */
import { causeIn, isMissingDependency, lastWordsIn } from './diagnose.ts';
import type { Execution, Outcome } from './suite.ts';
import type { Problem, SuiteRun } from './test-run.ts';

type Judgement = Pick<SuiteRun, 'status' | 'problem'>;

/** The shell's codes for a program that cannot be run or is not there, and cmd's. */
const NOT_RUN_CODES = [126, 127, 9009];
/** A shell reports a signal as 128 and its number. These are SIGINT, SIGABRT, SIGKILL, SIGSEGV and SIGTERM. */
const SIGNAL_CODES = [130, 134, 137, 139, 143];

/** The command that was run is of no use to a reader: it names files that are gone afterwards. */
const rerunOf = ({ ownCommand = 'the tests without Specproof' }: Outcome): string => `Run ${ownCommand}`;

function unfinished(outcome: Outcome, seconds: number): Problem | undefined {
  const { ending, exitCode, reason, output } = outcome.execution;
  if (ending === 'timed-out') {
    return {
      cause: `it was stopped after ${seconds} seconds.`,
      fix: 'Look for a test that hangs or a server that is left open, or raise the limit (--timeout, "testTimeout" or the suite\'s "timeout").',
    };
  }
  if (ending === 'not-started') {
    return { cause: `its command could not be started (${reason}).`, fix: "Check that the suite's folder exists." };
  }
  if (ending === 'exited' && !SIGNAL_CODES.includes(exitCode ?? 0)) return undefined;
  const last = causeIn(output);
  return {
    cause: `it was killed (${reason ?? `exit code ${exitCode}`}).${last ? ` It printed: ${last}` : ''}`,
    fix: `${rerunOf(outcome)} to see why. A runner is mostly killed for lack of memory.`,
  };
}

function problemOf(cause: string, outcome: Outcome, fix = `${rerunOf(outcome)} to see the whole error.`): Problem {
  const { hint, execution } = outcome;
  // Where only a worker exits, Jest's results say no more than that.
  const lastWords = /child process exceptions/.test(cause) && lastWordsIn(execution.output);
  const advice = isMissingDependency(cause) ? "Install the project's dependencies, then run again." : fix;
  return { cause: lastWords ? `${cause}. It printed: ${lastWords}` : cause, fix: hint ? `${advice} ${hint}` : advice };
}

function exitOf({ exitCode, output }: Execution): string {
  const said = causeIn(output);
  return `it exited with code ${exitCode}${said ? `: ${said}` : ' and printed nothing.'}`;
}

function judgeByExitCode(outcome: Outcome): Judgement {
  const { execution } = outcome;
  if (execution.exitCode === 0) return { status: 'passed' };
  const status = NOT_RUN_CODES.includes(execution.exitCode ?? 0) ? 'unknown' : 'failed';
  return { status, problem: problemOf(exitOf(execution), outcome) };
}

function reasonForNoTests(outcome: Outcome): Problem {
  const { execution, problem, unreadable } = outcome;
  if (problem) return problemOf(problem.cause, outcome, problem.fix);
  if (execution.exitCode !== 0) return problemOf(exitOf(execution), outcome);
  return problemOf(unreadable ?? 'it found no tests.', outcome, 'Check which files its command runs and writes.');
}

export function judgeOutcome(outcome: Outcome, seconds: number): Judgement {
  const { execution, tests, problem, unreadable, shortfall, excuse } = outcome;
  const stopped = unfinished(outcome, seconds);
  if (stopped) return { status: 'unknown', problem: stopped };
  if (outcome.isUncounted) return judgeByExitCode(outcome);
  if (tests.length === 0) return { status: 'unknown', problem: reasonForNoTests(outcome) };
  if (problem) return { status: 'failed', problem: problemOf(problem.cause, outcome, problem.fix) };
  if (tests.some((test) => test.outcome === 'failed')) return { status: 'failed' };
  if (execution.exitCode !== 0 && !shortfall && !excuse) {
    return { status: 'failed', problem: problemOf(exitOf(execution), outcome) };
  }
  if (unreadable) return { status: 'unknown', problem: problemOf(unreadable, outcome) };
  if (tests.some((test) => test.outcome === 'passed')) return { status: 'passed' };
  const fix = 'Provide what the tests are skipped for, such as a service or a variable, and run again.';
  return { status: 'unknown', problem: { cause: 'every one of its tests was skipped.', fix } };
}
