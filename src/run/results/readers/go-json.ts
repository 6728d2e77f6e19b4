/** https://pkg.go.dev/cmd/test2json */
import { attempt, SpecproofError } from '../../../base/errors.ts';
import type { TestResult } from '../../test-run.ts';
import { type Fields, fieldsOf, textOf } from '../input/json.ts';
import { budget, readLines } from '../input/source.ts';
import { plainName } from '../input/values.ts';
import type { ResultReader } from '../reader.ts';
import { type GoOutput, isCrash, keepLine, noOutput } from './go-output.ts';
import { goTests } from './go-tests.ts';
import type { OutsideFailure } from './outside-failure.ts';

const OUTCOMES = new Map<unknown, TestResult['outcome']>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
]);

/** One run of a package's tests. */
interface Package {
  name: string;
  output: GoOutput;
  running: Map<string, GoOutput>;
  failed: Set<string>;
}

interface Log {
  results: Map<string, TestResult>;
  packages: Map<string, Package>;
  builds: Map<string, GoOutput>;
  failures: OutsideFailure[];
  spend(): void;
}

function outputIn(outputs: Map<string, GoOutput>, key: string, log: Log): GoOutput {
  const output = outputs.get(key) ?? noOutput();
  if (!outputs.has(key)) log.spend();
  outputs.set(key, output);
  return output;
}

function record(log: Log, run: Package, name: string, outcome: TestResult['outcome'], error?: string): void {
  const key = `${run.name} ${name}`;
  const earlier = log.results.get(key);
  if (outcome === 'failed') run.failed.add(name);
  if (earlier?.outcome !== 'failed') {
    log.results.set(key, { name: plainName(name), group: run.name, outcome, ...(outcome === 'failed' && { error }) });
  } else if (outcome === 'passed' && !run.failed.has(name)) {
    // A later run of the package, as gotestsum makes, clears a failure. Under -count it stands.
    log.results.set(key, { ...earlier, outcome, isFlaky: true });
  }
}

function endPackage(log: Log, run: Package, event: Fields): void {
  log.packages.delete(run.name);
  if (event.Action !== 'fail') return;
  // A time-out, a crash or os.Exit leaves the tests that were running with no result.
  const crash = [...run.running.values(), run.output].find(isCrash)?.lines[0];
  for (const name of run.running.keys()) record(log, run, name, 'failed', crash ?? 'It never finished.');
  if (run.failed.size === 0 && !event.FailedBuild) log.failures.push({ subject: run.name, error: run.output.lines[0] });
}

function readEvent(log: Log, event: Fields): void {
  const text = textOf(event.Output);
  if (event.Action === 'build-output') keepLine(outputIn(log.builds, textOf(event.ImportPath), log), text);
  if (event.Action === 'build-fail') {
    const path = textOf(event.ImportPath);
    log.failures.push({ subject: `${path.split(' ')[0]} does not build`, error: log.builds.get(path)?.lines[0] });
  }
  if (event.ImportPath !== undefined || !event.Action) return;
  const [name, test, outcome] = [textOf(event.Package), textOf(event.Test), OUTCOMES.get(event.Action)];
  const run = log.packages.get(name) ?? { name, output: noOutput(), running: new Map(), failed: new Set() };
  log.packages.set(name, run);
  if (event.Action === 'output') keepLine(run.running.get(test) ?? run.output, text, event.OutputType === 'error');
  // A benchmark starts like a test, and has a result only if it fails.
  else if (test && event.Action === 'run' && !test.startsWith('Benchmark')) outputIn(run.running, test, log);
  else if (test && outcome) {
    record(log, run, test, outcome, outputIn(run.running, test, log).lines.join('\n'));
    run.running.delete(test);
  } else if (outcome) endPackage(log, run, event);
}

export const goJson: ResultReader = {
  id: 'go-json',
  title: 'go test -json',
  gives: 'tests',
  recognises: (head) =>
    !head.trimStart().startsWith('<') && /^\{(?:"(?:Time|ImportPath)": ?"[^"]*", ?)?"Action": ?"/m.test(head),
  async read(source, project) {
    const spend = budget(source.limits.tests, 'tests');
    const log: Log = { results: new Map(), packages: new Map(), builds: new Map(), failures: [], spend };
    await readLines(source, (line, number) => {
      // Before Go 1.24, a failed build is plain text among the events.
      const unbuilt = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
      if (unbuilt) log.failures.push({ subject: unbuilt, error: 'it does not build.' });
      if (!line.startsWith('{')) return;
      const event = attempt((): unknown => JSON.parse(line));
      if (event === undefined) throw new SpecproofError(`is cut short or damaged on line ${number}`);
      readEvent(log, fieldsOf(event));
    });
    const [unfinished] = log.packages.keys();
    if (unfinished !== undefined) throw new SpecproofError(`is cut short: ${unfinished || 'a package'} has no result`);
    return { tests: goTests([...log.results.values()], project), failures: log.failures };
  },
};
