import { addTo, memoized } from '../../../../base/collections.ts';
import { posix } from '../../../../base/paths.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import { isFlag } from '../../../../code/expression.ts';
import { withContents } from '../../../../code/resolve/definitions.ts';
import { chainOf, firstName, somePart } from '../../../../code/testing/expressions.ts';
import type { Assertion, TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { about, familyOf, oncePerLine, titleOf } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';
import { CREATES, replacedBy, replacesBehaviour } from './mocks.ts';

const CLEARS =
  /(?:clear|reset|restore)AllMocks|resetModules|mock(?:Clear|Reset|Restore)|reset(?:History|Calls|_mock)|\.(?:restore|reset)\(|^(?:Mockito\.)?(?:reset|clearInvocations|clearMocks)\(/m;
const RESTORES = /(?:restore|reset)AllMocks|mock(?:Restore|Reset)|[rR]estore(?:All)?\(/;
const RUNNER_OPTION = /^(?:clearMocks|resetMocks|mockReset|restoreMocks)$/;
/** Earlier calls make these pass or fail. A check of a call's arguments is seldom met by another test's. */
const COUNTS_CALLS =
  /^(?:not\.)?to(?:HaveBeen|Be)Called(?:Times|Once)?$|^assert_(?:called(?:_once(?:_with)?)?|not_called)$/;

/** Whether the runner's configuration resets mocks by itself, as Create React App's does. */
function createRunnerResets({ suite }: Examination): (file: IndexedFile) => boolean {
  const { index, statementsOf } = suite;
  const isOn = (file: IndexedFile): boolean =>
    withContents(index.definitionAt(file, 0)).some(
      (one) =>
        (/(?:^|\.)(?:clearMocks|resetMocks|restoreMocks|react-scripts)$/.test(one.fact.name) &&
          !isFlag(one.fact.value, false)) ||
        [one.fact.value ?? [], statementsOf(one).map(({ value }) => value)]
          .flat()
          .some((value) =>
            somePart(
              value,
              (part) => part.kind === 'pair' && RUNNER_OPTION.test(part.name) && !isFlag(part.value, false),
            ),
          ),
    );
  const configured = memoized(() =>
    index.files.filter(
      (file) => /(?:^|\/)(?:package\.json|(?:jest|vitest|vite)[.-][\w.]+)$/.test(file.path) && isOn(file),
    ),
  );
  return ({ path }) =>
    configured(undefined).some(
      (file) => posix.dirname(file.path) === '.' || path.startsWith(`${posix.dirname(file.path)}/`),
    );
}

function sharedCounts(examination: Examination, runnerResets: (file: IndexedFile) => boolean): Finding[] {
  const { suite } = examination;
  const survey = surveyOf(examination);
  const users = new Map<string, [TestCase, Assertion][]>();
  for (const test of survey.running)
    for (const assertion of survey.writtenIn(test).flatMap(suite.assertionsIn)) {
      const [mock] = assertion.operands;
      if (assertion.kind !== 'call' || mock?.kind !== 'name' || mock.of) continue;
      const variable = survey.variable(firstName(mock.path), assertion.owner);
      const [write, ...others] = variable?.writes ?? [];
      const isShared =
        variable &&
        write &&
        others.length === 0 &&
        write.owner === variable.scope &&
        !survey.writtenIn(test).includes(variable.scope) &&
        !survey.testAt(variable.scope) &&
        write.calls.some(({ qualified }) => CREATES.test(qualified) || qualified.endsWith('.spyOn'));
      const isImported =
        !variable &&
        familyOf(test) === 'javascript' &&
        test.file.outline.imports.some(({ names }) => names.some(({ alias }) => alias === firstName(mock.path)));
      if (isShared || (isImported && !survey.isAround(test, /spyOn|fn\(.*\n.*=$/m)))
        addTo(users, `${test.file.path} ${write?.from} ${mock.path}`, [test, assertion]);
    }
  return [...users.values()].flatMap((uses) => {
    const [first] = uses.find(([, { name }]) => !/^not\.|not_called/.test(name)) ?? [];
    const [test, assertion] = uses.find(([other, { name }]) => other !== first && COUNTS_CALLS.test(name)) ?? [];
    if (
      !first ||
      !test ||
      !assertion?.operands[0] ||
      uses.some(([one]) => survey.isAround(one, CLEARS)) ||
      runnerResets(test.file)
    )
      return [];
    return about(test, {
      severity: 'medium',
      at: { file: test.file.path, line: assertion.span.from },
      says: `checks the calls of \`${chainOf(assertion.operands[0])}\`, which it shares with ${titleOf(first)}, and nothing clears that mock between tests`,
      fix: 'Create the mock in each test, or clear it in a hook that runs before each.',
    });
  });
}

/** A replaced global, fake timers, or a started patch, that outlive their test. */
function leftInPlace(examination: Examination, runnerResets: (file: IndexedFile) => boolean): Finding[] {
  const survey = surveyOf(examination);
  const { sites, isAround, variable } = survey;
  return sites(
    /^(?:vitest\.|@jest\/globals\.)?(?:jest|vi)\.(?:spyOn|useFakeTimers)$|patch(?:\.object)?\(\)\.start$/,
  ).flatMap(({ call, test, at }) => {
    const { name, statement } = call;
    const later = survey.running.filter(({ file, fact }) => file === test.file && fact.from > test.fact.to);
    if (statement.owner !== test.body || later.length === 0) return [];
    const replaced = name === 'spyOn' ? replacedBy(call) : name === 'start' ? 'the patched name' : 'the timers';
    if (name === 'spyOn') {
      const isGlobal =
        /^(?:Date|Math|console|process|window|global|globalThis|document|Storage|crypto|performance)\b/.test(
          replaced,
        ) && !variable(firstName(replaced), statement.owner);
      const isScoped = statement.lead === 'using';
      if (!isGlobal || isScoped || !replacesBehaviour(call) || isAround(test, RESTORES) || runnerResets(test.file))
        return [];
    } else if (isAround(test, name === 'start' ? /\bstop(?:all)?\b/ : /useRealTimers/)) return [];
    const again = (other: TestCase): boolean =>
      survey
        .statementsIn(other)
        .some(({ calls }) => calls.some((one) => one.name === name && replacedBy(one) === replacedBy(call)));
    if (later.every(again)) return [];
    const undo =
      name === 'spyOn'
        ? '`restoreAllMocks()` in `afterEach`'
        : name === 'start'
          ? '`addCleanup(patch.stopall)`, or use the patch in a `with`'
          : '`useRealTimers()` in `afterEach`';
    return about(test, {
      severity: 'medium',
      at,
      says: `replaces ${name === 'spyOn' ? `\`${replaced}\`` : replaced} and never restores it, so the tests after it run against the fake`,
      fix: `Call ${undo}.`,
    });
  });
}

/** Mockito keeps a static mock for the thread until it is closed. */
function neverClosed(examination: Examination): Finding[] {
  const { sites, isAround } = surveyOf(examination);
  return sites(/^(?:Mockito\.)?mock(?:Static|Construction)$/).flatMap(({ call: { statement, name }, test, at }) => {
    if (
      statement.owner !== test.body ||
      statement.blocks.length > 0 ||
      isAround(test, /\.(?:close\w*|use)\(|clearAllCaches|clearInlineMocks/)
    )
      return [];
    return about(test, {
      severity: 'medium',
      at,
      says: `never closes the mock from \`${name}\`, so the tests after it run against the fake`,
      fix: 'Open it in a try-with-resources statement.',
    });
  });
}

export const mockNotReset: Rule = {
  id: 'mock-not-reset',
  category: 'mocking',
  find(examination) {
    const runnerResets = createRunnerResets(examination);
    return oncePerLine([
      ...sharedCounts(examination, runnerResets),
      ...leftInPlace(examination, runnerResets),
      ...neverClosed(examination),
    ]);
  },
};
