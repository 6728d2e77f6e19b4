/** Reads what a test binary has announced. A subtest counts as part of its test. */
import type { Attempt } from '../attempt.ts';
import type { CoveringTest } from '../engine.ts';
import type { Ran } from './toolchain.ts';

const OUTCOMES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' } as const;
/** Fewer steps than this are not logged. */
const FEW_STEPS = 1024;

function testId(folder: string, name: string): string {
  return `${folder}::${name}`;
}

export function folderOfTest({ id }: CoveringTest): string {
  return id.slice(0, id.lastIndexOf('::'));
}

export function selecting(names: readonly string[]): string {
  return `-test.run=^(${names.join('|')})$`;
}

/** One that has started and not ended was running at a crash, unless it was only waiting for its turn. */
export function testsIn({ announced }: Ran, folder: string): CoveringTest[] {
  const tests = new Map<string, CoveringTest>();
  for (const line of announced) {
    const [, event = '', name = '', seconds = 0] =
      /^(?:===|---) (\w+):? +([^\s/]+)(?: \(([\d.]+)s\))?$/.exec(line) ?? [];
    const outcome = /^(RUN|CONT)$/.test(event) ? 'failed' : OUTCOMES[event as keyof typeof OUTCOMES];
    if (outcome || event === 'PAUSE') tests.delete(name);
    if (outcome) tests.set(name, { id: testId(folder, name), name, outcome, milliseconds: Number(seconds) * 1000 });
  }
  return [...tests.values()];
}

export function valuesIn({ log }: Ran, kind: string): number[] {
  return log.filter((line) => line.startsWith(`${kind} `)).map((line) => Number(line.slice(kind.length)));
}

export function attemptOf(ran: Ran, folder: string, isProbed: boolean): Attempt {
  const { ending, exitCode, log, seconds } = ran;
  const tests = testsIn(ran, folder);
  const idsOf = (wanted: string): string[] => tests.filter(({ outcome }) => outcome === wanted).map(({ id }) => id);
  const [passed, failed] = [idsOf('passed'), idsOf('failed')];
  const stopped = log.includes('looped') ? 'looped' : ending === 'timed-out' ? ending : undefined;
  return {
    ending: stopped ?? (exitCode === 0 || failed.length > 0 ? 'finished' : 'crashed'),
    passed,
    failed,
    isReached: isProbed ? log.includes('reached') : undefined,
    steps: Math.max(FEW_STEPS, ...valuesIn(ran, 'steps')),
    seconds,
    mayHaveClashed: ran.foundPortInUse && exitCode !== 0,
  };
}
