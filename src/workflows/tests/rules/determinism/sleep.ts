import type { Definition } from '../../../../code/code-index.ts';
import { scopesOf } from '../../../../code/resolve/definitions.ts';
import { functionsIn } from '../../../../code/testing/expressions.ts';
import type { Call, Statement } from '../../../../code/testing/statements.ts';
import type { TestCase, TestIndex } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { callThatTakes } from '../test-code/callbacks.ts';
import { about, inLanguageOf, oncePerLine } from '../test-code/report.ts';
import { stemOf } from '../test-code/stem.ts';
import { type Site, type Survey, surveyOf } from '../test-code/survey.ts';
import { FAKE_TIME } from './sources.ts';
import { harmlessPurposeOf } from './wait-purpose.ts';

const SLEEP =
  /^(?:(?:time|asyncio|anyio|trio|gevent|Bun|SystemClock)\.sleep|time\.Sleep|Thread\.[sS]leep|Task\.Delay|(?:TimeUnit\.)?[A-Z]+S\.sleep|timers\/promises\.(?:setTimeout|scheduler\.wait)|browser\.(?:pause|sleep)|cy\.wait)$|\.(?:waitForTimeout|wait_for_timeout)$/;
const TIMER = /^(?:(?:window|globalThis|global)\.)?setTimeout$|^time\.After$/;
/** A function of this name may wrap a sleep. */
const WRAPPER = /(?:^|\.)(?:sleep\w*|(?:delay|wait|pause)(?:Ms|Millis)?)$/i;
/** These run their function as a part of the test's own flow. */
const RUNS_INLINE = /(?:^|\.)(?:act|runBlocking|step|forEach|Run|Test)$/;

/** The statement that waits on a timer: `await new Promise((r) => setTimeout(r, 50))`, or `<-time.After(d)`. */
function waitOnTimer({ args: [action], statement, name }: Call, suite: TestIndex): Statement | undefined {
  const { owner, how, value, blocks } = statement;
  if (name === 'After')
    return how === 'do' && value.kind === 'operation' && blocks[0]?.kind !== 'select' ? statement : undefined;
  const promise = callThatTakes(owner, suite);
  const callbacks = (action ? functionsIn(action) : []).map((position) =>
    suite.index.definitionAt(owner.file, position),
  );
  if (promise?.path !== 'Promise')
    return callbacks.some((one) => suite.assertionsIn(one).some(({ isFailure }) => !isFailure)) ? statement : undefined;
  const resolver = owner.fact.parameters?.[0]?.name;
  const resolves =
    action?.kind === 'name'
      ? action.path === resolver
      : callbacks.some((one) =>
          suite.statementsOf(one).every(({ calls }) => calls[0]?.path === resolver && calls[0]?.args.length === 0),
        );
  const isAwaited = !promise.holder && promise.statement.how !== 'declare' && promise.statement.how !== 'assign';
  return resolves && isAwaited && suite.statementsOf(owner).length === 1 ? promise.statement : undefined;
}

function isPolling({ blocks, owner }: Statement, suite: TestIndex): boolean {
  const loop = blocks.find(({ kind }) => kind === 'loop' || kind === 'select');
  if (!loop) return false;
  const inside = suite.statementsOf(owner).filter((one) => one.blocks.includes(loop));
  const asserts = suite.assertionsIn(owner).some(({ statement }) => statement.blocks[0] === loop);
  const asksAgain = ({ how, value, calls, blocks: [innermost] }: Statement): boolean =>
    how === 'test' || innermost?.kind === 'try' || (how === 'do' && value.kind === 'operation' && calls.length > 0);
  return !asserts || inside.some(asksAgain);
}

/** A sleep in a handler, a stub or a thread stands for slow work; the test does not wait on it to synchronise. */
function isInFlowOfTest(owner: Definition, suite: TestIndex, survey: Survey): boolean {
  for (const scope of scopesOf(owner)) {
    if (survey.testAt(scope) || scope.file.outline.testing?.hooks.some(({ body }) => body === scope.position))
      return true;
    if (!RUNS_INLINE.test(callThatTakes(scope, suite)?.path ?? '')) return false;
  }
  return false;
}

/** A coroutine that is handed to any other call may run later, or beside the test. */
const isRunAtOnce = (holder: Call | undefined): boolean => !holder || /^(?:run|run_until_complete)$/.test(holder.name);

function isNoTime({ args, name }: Call): boolean {
  const duration = name === 'setTimeout' && args[0]?.kind !== 'number' ? args[1] : args[0];
  return (
    !duration ||
    (duration.kind === 'number'
      ? duration.value === 0
      : name === 'wait' && duration.kind !== 'name' && duration.kind !== 'operation')
  );
}

function find(examination: Examination): Finding[] {
  const { suite } = examination;
  const survey = surveyOf(examination);
  const waits = [
    ...survey
      .sites(SLEEP)
      .map((site): [Site, Statement | undefined] => [
        site,
        isRunAtOnce(site.call.holder) ? site.call.statement : undefined,
      ]),
    ...survey.sites(TIMER).map((site): [Site, Statement | undefined] => [site, waitOnTimer(site.call, suite)]),
  ].filter(([{ call }, statement]) => statement && !isNoTime(call) && !isPolling(statement, suite)) as [
    Site,
    Statement,
  ][];
  const sleepers = new Set(waits.map(([, { owner }]) => owner));

  const isSleeper = (target: Definition): boolean =>
    sleepers.has(target) ||
    [target, ...target.children].some(({ fact }) =>
      fact.references?.some((name) => /(?:Thread|time)\.[sS]leep$|^setTimeout$/.test(name)),
    );

  function wrapsSleep({ call: { path, qualified, name, statement, args, holder }, test }: Site): boolean {
    if (holder || SLEEP.test(qualified) || args.some(({ kind }) => kind === 'function' || kind === 'text'))
      return false;
    const targets = suite.index.resolveCertainly(path, statement.owner);
    if (targets.length === 0) return /^(?:delay|sleep\w*)$/.test(path) && args.length > 0;
    return targets.some((target) => {
      const isUtility =
        /^sleep/.test(name) &&
        args.length > 0 &&
        (target.fact.modifiers?.includes('static') || suite.isTestFile(target.file));
      // A test of the sleeping function itself has to call it.
      const isSubject = !suite.isTestFile(target.file) && stemOf(target.file.path) === stemOf(test.file.path);
      return !isSubject && (isUtility || isSleeper(target));
    });
  }

  const waitsOn = ({ owner, lead }: Statement): boolean => lead !== 'go' && isInFlowOfTest(owner, suite, survey);
  /** A helper's sleep is the test's own if the test calls that helper and waits for it. */
  function isCalledInFlow(helper: Definition, test: TestCase): boolean {
    const { name } = helper.fact;
    if (!name || WRAPPER.test(name) || (helper.parent?.fact.kind === 'class' && helper.parent !== test.body?.parent))
      return false;
    return survey
      .statementsIn(test)
      .some(
        (one) =>
          one.calls.some(({ path, holder }) => path === name && isRunAtOnce(holder)) &&
          waitsOn(one) &&
          !isPolling(one, suite),
      );
  }

  const wrapped = survey.sites(WRAPPER).filter((site) => wrapsSleep(site) && !isPolling(site.call.statement, suite));
  const findings = [...waits, ...wrapped.map((site): [Site, Statement] => [site, site.call.statement])].flatMap(
    ([{ call, test, at }, statement]) => {
      if (!waitsOn(statement) && !isCalledInFlow(statement.owner, test)) return [];
      if (
        test.fact.isExempt ||
        survey.isAround(test, FAKE_TIME) ||
        (call.args[0]?.kind === 'number' && call.args[0].value === 0)
      )
        return [];
      const instead = inLanguageOf(test, {
        javascript: 'await the event or promise, poll with `waitFor`, or advance fake timers',
        python: 'wait on an event or a future, or advance a frozen clock',
        go: 'wait on a channel, poll with `require.Eventually`, or run it in `synctest.Test`',
        jvm: 'wait on a latch or a future, poll with a time limit, or advance a fake clock',
      });
      const purpose = harmlessPurposeOf({ call, statement, test }, examination);
      return about(test, {
        severity: purpose ? 'low' : 'medium',
        at,
        says: `waits a fixed real time with \`${call.path}\`${purpose ? ` ${purpose}` : ", which slows every run and ties it to the machine's timing"}`,
        fix: `In place of the wait, ${instead}.`,
      });
    },
  );
  return oncePerLine(findings);
}

export const fixedSleep: Rule = { id: 'fixed-sleep', category: 'determinism', find };
