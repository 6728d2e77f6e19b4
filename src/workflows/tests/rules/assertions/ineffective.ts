/** Assertions that are written, and can never run or never fail the test. */

import type { Definition } from '../../../../code/code-index.ts';
import { isFlag } from '../../../../code/expression.ts';
import { linksAfter } from '../../../../code/testing/assertions/library.ts';
import { chainOf } from '../../../../code/testing/expressions.ts';
import type { Block, Statement } from '../../../../code/testing/statements.ts';
import type { Assertion, TestCase, TestIndex } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { callThatTakes } from '../test-code/callbacks.ts';
import { about, familyOf, oncePerLine, type Remark } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';
import { checksByOtherMeans, saysNothingIsThrown } from './unasserted.ts';

type Judge = (assertion: Assertion, test: TestCase, examination: Examination) => Remark | undefined;

/** Judges the assertions in each test, and reports each fault once for a test. */
function ruleOnAssertions(id: Rule['id'], judge: Judge): Rule {
  function find(examination: Examination): Finding[] {
    const { running, writtenIn } = surveyOf(examination);
    const findings = running.flatMap((test) => {
      for (const assertion of writtenIn(test).flatMap(examination.suite.assertionsIn)) {
        const remark = judge(assertion, test, examination);
        if (remark) return about(test, { ...remark, at: { file: assertion.span.file, line: assertion.span.from } });
      }
      return [];
    });
    return oncePerLine(findings);
  }
  return { id, category: 'assertion_strength', find };
}

const unfinished = ruleOnAssertions('incomplete-assertion', ({ isIncomplete, call, name }) => {
  if (!isIncomplete || !call) return undefined;
  if (/^(?:called|not_called|has_calls)/.test(name) && !call.tail)
    return {
      severity: 'high',
      says: `calls \`${name}\`, which a mock accepts without checking anything`,
      fix: `Write \`assert_${name}\`.`,
    };
  if (/^(?:raises|warns|assertRaises\w*)$/.test(call.name))
    return {
      severity: 'high',
      says: `calls \`${call.path}\` and never enters it, so nothing is checked`,
      fix: 'Use it in a `with` statement, around the call that must raise.',
    };
  if (call.name.startsWith('ObjectsAre'))
    return {
      severity: 'high',
      says: `discards the result of \`${call.path}\`, which fails no test by itself`,
      fix: 'Use `assert.Equal(t, …)`.',
    };
  return {
    severity: 'high',
    says: call.tail
      ? `reads \`${call.tail}\` without calling a matcher, so nothing is checked`
      : `has \`${call.name}(…)\` with no matcher after it, so nothing is checked`,
    fix: `Finish the assertion: call a matcher on \`${call.name}(…)\` with the value that you expect.`,
  };
});

const COMPARES =
  /^(?:errors\.Is|reflect\.DeepEqual|(?:bytes|slices|maps|cmp)\.Equal|(?:Objects|Arrays)\.(?:deep)?[eE]quals|isinstance)$/;

/** `total == 2` as a statement. In a block it may be a loop's condition, or there to raise. */
function isDiscardedComparison({ how, value, blocks }: Statement): boolean {
  if (how !== 'do' || blocks.length > 0) return false;
  return value.kind === 'operation'
    ? /^[=!]=$/.test(value.operator)
    : value.kind === 'call' && COMPARES.test(chainOf(value));
}

export const incompleteAssertion: Rule = {
  ...unfinished,
  find(examination) {
    const discarded = surveyOf(examination).running.flatMap((test) => {
      const statement = test.body && examination.suite.statementsOf(test.body).find(isDiscardedComparison);
      if (!statement || test.fact.isExempt || checksByOtherMeans(test, examination) || saysNothingIsThrown(test))
        return [];
      return about(test, {
        severity: 'high',
        at: { file: test.file.path, line: statement.from },
        says: 'compares two values and discards the result, so nothing is checked',
        fix: 'Put the comparison in an assertion.',
      });
    });
    return oncePerLine([...unfinished.find(examination), ...discarded]);
  },
};

const TAKES_FAILURES = {
  python: /^(?:Exception|BaseException|AssertionError)$/,
  jvm: /^(?:Throwable|Error|Assertion\w*Error)$/,
  csharp: /^Exception$/,
  javascript: /^/,
  go: /^$/,
};
const IGNORES = /(?:^|\.)(?:log|warn|error|info|debug|print\w*|WriteLine|exception)$/;

function catchesOf(attempt: Block, owner: Definition, suite: TestIndex): { types: string[]; body: Statement[] }[] {
  const blocks = owner.file.outline.testing?.blocks ?? [];
  return blocks
    .filter(
      ({ kind, parent = -1 }) =>
        kind === 'catch' && blocks[parent]?.from === attempt.from && blocks[parent].to === attempt.to,
    )
    .map(({ types = [], from, to }) => ({
      types,
      body: suite
        .statementsOf(owner)
        .filter((one) => one.blocks.some((block) => block.kind === 'catch' && block.from === from && block.to === to)),
    }));
}

/** The `try` blocks whose own body, and not a `catch` or `finally`, holds the statement. */
function attemptsAround({ blocks }: Statement): Block[] {
  return blocks.filter(({ kind }, at) => kind === 'try' && !/^(?:catch|finally)$/.test(blocks[at - 1]?.kind ?? ''));
}

const ignoresFailure = ({ how, value }: Statement): boolean =>
  (how === 'do' || how === 'return') && (value.kind === 'opaque' || IGNORES.test(chainOf(value)));

/** `load().then(() => expect(…)).catch(() => {})` */
function isInDiscardedPromise(owner: Definition, suite: TestIndex): boolean {
  const then = callThatTakes(owner, suite);
  const [handler] = (then?.name === 'then' && linksAfter(then).find(({ name }) => name === 'catch')?.args) || [];
  if (handler?.kind !== 'function') return handler !== undefined && IGNORES.test(chainOf(handler));
  return suite
    .statementsOf(suite.index.definitionAt(owner.file, handler.definition))
    .every((one) => ignoresFailure(one) || one.value.kind === 'flag' || chainOf(one.value) === 'undefined');
}

export const swallowedAssertion: Rule = ruleOnAssertions(
  'swallowed-assertion',
  ({ statement, owner, isPresumed, name }, test, { suite }) => {
    if (isPresumed || name === 'throw' || /^(?:pytest\.|t\.|done|reject)/.test(chainOf(statement.value)))
      return undefined;
    const isSwallowed = attemptsAround(statement).some((attempt) => {
      if (
        attempt.parent?.kind === 'loop' &&
        suite.statementsOf(owner).some(({ calls }) => calls.some((call) => /sleep|delay|wait/i.test(call.name)))
      )
        return false;
      const taker = catchesOf(attempt, owner, suite).find(
        ({ types }) => types.length === 0 || types.some((type) => TAKES_FAILURES[familyOf(test)].test(type)),
      );
      return taker?.body.every(ignoresFailure);
    });
    const isSuppressed =
      statement.blocks.length > 0 &&
      suite
        .statementsOf(owner)
        .some(
          ({ calls: [call], blocks: [block] }) =>
            call?.name === 'suppress' &&
            block?.kind === 'with' &&
            statement.blocks.includes(block) &&
            call.args.some((arg) => TAKES_FAILURES.python.test(chainOf(arg))),
        );
    if (!isSwallowed && !isSuppressed && !(owner !== test.body && isInDiscardedPromise(owner, suite))) return undefined;
    return {
      severity: 'high',
      says: 'asserts where a failure is caught and discarded, so the assertion cannot fail it',
      fix: 'Move the assertion out of that block, or rethrow in the handler.',
    };
  },
);

function isAfterExit(statement: Statement, statements: readonly Statement[]): boolean {
  const exit = statements.findIndex(({ how, blocks }) => how === 'return' && blocks.length === 0);
  if (exit >= 0 && statements.indexOf(statement) > exit) return true;
  return statement.blocks.some(({ kind, test }) => test && isFlag(test.value, kind === 'else'));
}

/** In `with pytest.raises(…)`, nothing runs after the line that raises. */
function isAfterRaise({ statement, owner, kind }: Assertion, suite: TestIndex): boolean {
  const [block] = statement.blocks;
  if (block?.kind !== 'with' || kind === 'throws') return false;
  const [opening, ...inside] = suite.statementsOf(owner).filter(({ blocks }) => blocks.includes(block));
  const expects = opening?.calls.some(
    ({ name, args }) =>
      /^(?:raises|assertRaises\w*)$/.test(name) && !/Assert|^(?:Base)?Exception/.test(args.map(chainOf).join()),
  );
  const isAsserting = (one: Statement): boolean =>
    suite.assertionsIn(owner).some((assertion) => assertion.statement === one);
  const after = inside.slice(inside.indexOf(statement));
  return (
    Boolean(expects) && after.every(isAsserting) && inside.slice(0, -after.length).some(({ calls }) => calls.length > 0)
  );
}

export const unreachableAssertion: Rule = ruleOnAssertions('unreachable-assertion', (assertion, test, { suite }) => {
  if (assertion.isFailure && assertion.operands.length === 0) return undefined;
  if (isAfterExit(assertion.statement, suite.statementsOf(assertion.owner)))
    return {
      severity: 'high',
      says: 'has an assertion that can never be reached',
      fix: 'Remove the `return` or the constant condition before it.',
    };
  if (assertion.owner !== test.body || !isAfterRaise(assertion, suite)) return undefined;
  return {
    severity: 'medium',
    says: 'ends a block that must raise with an assertion, which so never completes',
    fix: 'Leave only the call that raises in the `with` block, and assert after it.',
  };
});

export const unawaitedAssertion: Rule = ruleOnAssertions('unawaited-assertion', ({ statement, name, call, kind }) => {
  const isAsynchronous =
    /^(?:resolves|rejects)\b/.test(name) || /^(?:expectAsync|expect\.poll)$/.test(call?.path ?? '');
  if (
    !isAsynchronous ||
    kind === 'type' ||
    statement.how !== 'do' ||
    statement.lead ||
    call?.holder ||
    statement.value.kind !== 'call' ||
    call?.path.startsWith('t.')
  )
    return undefined;
  return {
    severity: 'medium',
    says: `does not await \`${name}\`, so it can end before the assertion is made`,
    fix: 'Put `await` before the assertion, and make the test `async`.',
  };
});

export const assertionOnlyInCatch: Rule = ruleOnAssertions(
  'assertion-only-in-catch',
  ({ statement, owner, isFailure }, test, examination) => {
    const { suite } = examination;
    if (isFailure || test.fact.isExempt || owner !== test.body || statement.blocks[0]?.kind !== 'catch')
      return undefined;
    const isInCatch = (one: Assertion): boolean =>
      !one.isFailure && one.statement.blocks.some(({ kind }) => kind === 'catch');
    const counts = surveyOf(examination).isAround(test, /^(?:expect\.(?:has)?[aA]ssertions|\w+\.plan\()/m);
    const isEnforced = suite.statementsOf(owner).some((one) => one.how === 'throw' || one.how === 'return');
    if (counts || isEnforced || !suite.assertionsOf(test).every(isInCatch)) return undefined;
    return {
      severity: 'medium',
      says: 'asserts only in a handler, so it also passes when nothing is thrown',
      fix: "Use the runner's assertion for errors, or fail at the end of the `try` block.",
    };
  },
);
