import type { Definition } from '../../../../code/code-index.ts';
import { scopesOf } from '../../../../code/resolve/definitions.ts';
import { functionsIn } from '../../../../code/testing/expressions.ts';
import type { Call, Statement } from '../../../../code/testing/statements.ts';
import type { TestIndex } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { about, inLanguageOf, oncePerLine } from '../test-code/report.ts';
import { type Site, type Survey, surveyOf } from '../test-code/survey.ts';
import { FAKE_TIME } from './sources.ts';

const SLEEP =
  /^(?:(?:time|asyncio|anyio|trio|gevent|Bun|SystemClock)\.sleep|time\.Sleep|Thread\.[sS]leep|Task\.Delay|(?:TimeUnit\.)?[A-Z]+S\.sleep|timers\/promises\.(?:setTimeout|scheduler\.wait)|browser\.(?:pause|sleep)|cy\.wait)$|\.(?:waitForTimeout|wait_for_timeout)$/;
const TIMER = /^(?:(?:window|globalThis|global)\.)?setTimeout$|^time\.After$/;
/** A function of this name may wrap a sleep. */
const WRAPPER = /(?:^|\.)(?:sleep|delay|wait|pause)(?:Quietly|Ms|Millis|Uninterruptibly)?$/i;
/** These run their function as a part of the test's own flow. */
const RUNS_INLINE = /(?:^|\.)(?:act|runBlocking|step|forEach|Run|Test)$/;

function callThatTakes({ parent, position }: Definition, suite: TestIndex): Call | undefined {
  const holds = ({ args }: Call): boolean => args.some((arg) => arg.kind === 'function' && arg.definition === position);
  return (
    parent &&
    suite
      .statementsOf(parent)
      .flatMap(({ calls }) => calls)
      .find(holds)
  );
}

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
  return !asserts || inside.some(({ how, blocks: [innermost] }) => how === 'test' || innermost?.kind === 'try');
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
      .map((site): [Site, Statement | undefined] => [site, site.call.holder ? undefined : site.call.statement]),
    ...survey.sites(TIMER).map((site): [Site, Statement | undefined] => [site, waitOnTimer(site.call, suite)]),
  ].filter(([{ call }, statement]) => statement && !isNoTime(call) && !isPolling(statement, suite)) as [
    Site,
    Statement,
  ][];
  const sleepers = new Set(waits.map(([, { owner }]) => owner));

  function wrapsSleep({ call: { path, qualified, statement, args }, test }: Site): boolean {
    if (SLEEP.test(qualified) || args.some(({ kind }) => kind === 'function')) return false;
    const targets = suite.index.resolveCertainly(path, statement.owner);
    if (targets.length === 0)
      return /^(?:delay|[\w@/-]*\.?sleep\w*)$/.test(qualified) && !path.includes('.') && args.length > 0;
    const isSubject = (target: Definition): boolean =>
      test.file.path.includes(target.file.path.replace(/^.*\/|\.\w+$/g, ''));
    const sleeps = (target: Definition): boolean =>
      /\b(?:Thread\.sleep|time\.[sS]leep|setTimeout)\b/.test(
        [target, ...target.children].flatMap(({ fact }) => fact.references ?? []).join(' '),
      ) ||
      (/^sleep/.test(target.fact.name) && target.fact.modifiers?.includes('static') === true);
    return targets.some((target) =>
      suite.isTestFile(target.file)
        ? sleepers.has(target) || (sleeps(target) && !path.endsWith('wait'))
        : sleeps(target) && !isSubject(target),
    );
  }
  const wrapped = survey
    .sites(WRAPPER)
    .filter(
      (site) =>
        !site.call.holder &&
        site.call.args[0]?.kind !== 'text' &&
        wrapsSleep(site) &&
        !isPolling(site.call.statement, suite),
    );

  const findings = [...waits, ...wrapped.map((site): [Site, Statement] => [site, site.call.statement])].flatMap(
    ([{ call, test, at }, { owner, lead }]) => {
      const isHelper =
        owner.fact.name !== '' && !WRAPPER.test(owner.fact.name) && /wait|settle|flush/i.test(owner.fact.name);
      if (lead === 'go' || (!isHelper && !isInFlowOfTest(owner, suite, survey)) || survey.isAround(test, FAKE_TIME))
        return [];
      if (call.args[0]?.kind === 'number' && call.args[0].value === 0) return [];
      const instead = inLanguageOf(test, {
        javascript: 'await the event or promise, poll with `waitFor`, or advance fake timers',
        python: 'wait on an event or a future, or advance a frozen clock',
        go: 'wait on a channel, poll with `require.Eventually`, or run it in `synctest.Test`',
        jvm: 'wait on a latch or a future, poll with a time limit, or advance a fake clock',
      });
      return about(test, {
        severity: 'medium',
        at,
        says: `waits a fixed real time with \`${call.path}\`, which slows every run and ties the test to the machine's timing`,
        fix: `In place of the wait, ${instead}.`,
      });
    },
  );
  return oncePerLine(findings);
}

export const fixedSleep: Rule = { id: 'fixed-sleep', category: 'determinism', find };
