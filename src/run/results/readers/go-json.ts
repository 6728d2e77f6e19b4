/** https://pkg.go.dev/cmd/test2json */
import { attempt, SpecproofError } from '../../../base/errors.ts';
import type { TestResult } from '../../test-run.ts';
import { type Fields, fieldsOf, jsonStart, textOf } from '../input/json.ts';
import { budget, readLines } from '../input/source.ts';
import { firstLine, plainName } from '../input/values.ts';
import type { ResultReader } from '../reader.ts';
import { goTests } from './go-tests.ts';
import { outsideFailure, withDetail } from './outside-failure.ts';

const OUTCOMES = new Map<unknown, TestResult['outcome']>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
]);
const FRAMING = /^\s*(?:=== [A-Z]+|--- [A-Z]+:|(?:PASS|FAIL|ok)(?:\s|$)|coverage: |exit status |# )/;
const CRASH = /^(?:panic: |fatal error: |WARNING: DATA RACE)/;

/** Go does not tell a test's errors from its logs, so the line that is most likely an error is kept. */
interface Output {
  line?: string;
  rank: number;
}

interface Package {
  output: Output;
  running: Map<string, Output>;
  hasFailedTest: boolean;
}

function keepLine(output: Output, event: Fields): void {
  const text = textOf(event.Output);
  const isError = event.OutputType === 'error' || /^\s+Error: {2,}\t/.test(text);
  const rank = isError ? 4 : CRASH.test(text) ? 3 : /^\s+\S+\.go:\d+: \S/.test(text) ? 2 : 1;
  if (rank <= output.rank || FRAMING.test(text)) return;
  const line = firstLine(text.replace(/^\s+Error: {2,}/, ''));
  if (line) Object.assign(output, { line, rank });
}

export const goJson: ResultReader = {
  id: 'go-json',
  title: 'go test -json',
  gives: 'tests',
  recognises: (head) => /^\{(?:"(?:Time|ImportPath)":"[^"]*",)?"Action":"/.test(jsonStart(head)),
  async read(source, project) {
    const spend = budget(source.limits.tests, 'tests');
    const results = new Map<string, TestResult>();
    const packages = new Map<string, Package>();
    const builds = new Map<string, Output>();
    const failures: string[] = [];

    function record(group: string, name: string, outcome: TestResult['outcome'], error?: string): void {
      const earlier = results.get(`${group} ${name}`);
      const test: TestResult = {
        name: plainName(name),
        group,
        outcome,
        error: outcome === 'failed' ? error : undefined,
      };
      // Only a later run of the package can clear a failure; under -count it stands.
      if (earlier?.outcome !== 'failed')
        results.set(`${group} ${name}`, { ...earlier, ...test, error: test.error ?? earlier?.error });
      else if (outcome === 'passed' && !packages.get(group)?.hasFailedTest)
        Object.assign(earlier, { outcome, isFlaky: true });
    }

    function endPackage(name: string, state: Package, event: Fields): void {
      packages.delete(name);
      if (event.Action !== 'fail') return;
      // A time-out, a crash or os.Exit leaves the tests that were running with no result.
      const crash = [...state.running.values(), state.output].find((output) => output.rank === 3)?.line;
      for (const [test, output] of state.running)
        record(name, test, 'failed', crash ?? output.line ?? 'It never finished.');
      if (state.hasFailedTest || state.running.size > 0) return;
      const build = builds.get(textOf(event.FailedBuild));
      const cause = build ? `${name} does not build` : `${name} failed outside its tests`;
      failures.push(withDetail(cause, (build ?? state.output).line));
    }

    function outputIn(outputs: Map<string, Output>, key: string): Output {
      if (!outputs.has(key)) spend();
      const output = outputs.get(key) ?? { rank: 0 };
      outputs.set(key, output);
      return output;
    }

    function readEvent(event: Fields): void {
      if (event.Action === 'build-output') keepLine(outputIn(builds, textOf(event.ImportPath)), event);
      if (event.ImportPath !== undefined) return;
      const [name, test, outcome] = [textOf(event.Package), textOf(event.Test), OUTCOMES.get(event.Action)];
      const state = packages.get(name) ?? { output: { rank: 0 }, running: new Map(), hasFailedTest: false };
      packages.set(name, state);
      if (event.Action === 'output') keepLine(state.running.get(test) ?? state.output, event);
      else if (test && event.Action === 'run') outputIn(state.running, test);
      else if (test && outcome) {
        record(name, test, outcome, outputIn(state.running, test).line);
        state.running.delete(test);
        state.hasFailedTest ||= outcome === 'failed';
      } else if (outcome) endPackage(name, state, event);
    }

    await readLines(source, (line, number) => {
      // Before Go 1.24, build errors are plain text among the events.
      const unbuilt = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(line)?.[1];
      if (unbuilt) failures.push(`${unbuilt} does not build.`);
      if (!line.startsWith('{')) return;
      const event = attempt((): unknown => JSON.parse(line));
      if (event === undefined) throw new SpecproofError(`is cut short or damaged on line ${number}`);
      if (fieldsOf(event).Action) readEvent(fieldsOf(event));
    });
    const [unfinished] = packages.keys();
    if (unfinished !== undefined) throw new SpecproofError(`is cut short: ${unfinished || 'a package'} has no result`);
    return { tests: goTests([...results.values()], project), failure: outsideFailure(failures) };
  },
};
