/** State that one test changes, and another then finds. */
import { addTo } from '../../../../base/collections.ts';
import type { Expression } from '../../../../code/expression.ts';
import { chainOf, somePart, variableOf } from '../../../../code/testing/expressions.ts';
import type { Statement } from '../../../../code/testing/statements.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { about, familyOf, oncePerLine, titleOf } from '../test-code/report.ts';
import { type Survey, surveyOf } from '../test-code/survey.ts';
import { readBy, type Variable, writtenBy } from '../test-code/variables.ts';
import { sharedRecorders } from './shared-recorder.ts';

const CHANGES = /^(?:push|pop|shift|unshift|splice|append|extend|insert|update|add|addAll|Add|put|set|remove|delete)$/;
/** These change whatever they are called on. */
const COUNTS = /^(?:(?:in|de)crement(?:AndGet)?|addAndGet|getAnd[A-Z]\w+)$/;
const COLLECTION =
  /(?:^|\.)(?:\w*(?:Map|Set|List|Queue|Deque|Dictionary)(?:Of)?|Atomic\w+|list|dict|set|defaultdict|make|Array)$/;
const IN_ORDER = /\.serial\b|TestMethodOrder|FixMethodOrder|dependsOn|mark\.(?:order|dependency|incremental)|Ordered/;

const isCollection = ({ value }: Statement): boolean =>
  value.kind === 'list' || value.kind === 'record' || (value.kind === 'call' && COLLECTION.test(value.path));
const reads = (expression: Expression, name: string): boolean =>
  somePart(expression, (part) => readBy(part)?.replace(/^this\./, '') === name);

/** It gives the variable a value that owes nothing to the one before. */
function resets(statement: Statement, { name }: Variable): boolean {
  const { target, value, calls } = statement;
  const isWhole = (path: string): boolean => path.replace(/^(?:this|cls)\./, '') === name;
  if (
    calls.some(
      (call) =>
        /^(?:clear|Clear|reset|splice)$/.test(call.name) &&
        (isWhole(call.path.replace(/\.\w+$/, '')) || call.args.some((arg) => isWhole(chainOf(arg)))),
    )
  )
    return true;
  if (calls.some((call) => call.path === `${name}.set` && call.args.length === 1)) return true;

  return target?.kind === 'name' && isWhole(target.path.replace(/\.length$/, '')) && !reads(value, name);
}

/** Each test of a class gets an instance of its own, so only static fields are shared. */
function isShared({ scope, name, writes }: Variable, test: TestCase, survey: Survey): boolean {
  if (survey.writtenIn(test).includes(scope) || survey.testAt(scope) || !writes.some(({ owner }) => owner === scope))
    return false;
  // Go runs the subtests of a function in the order that they are written, as steps.
  if (scope.fact.kind !== 'class') return familyOf(test) !== 'go' || scope.fact.kind === 'module';
  if (familyOf(test) === 'python')
    return writes.every((write) => write.owner === scope || write.target?.kind !== 'name') && writes.some(isCollection);
  return scope.children.some(({ fact }) => fact.name === name && fact.modifiers?.includes('static'));
}

function changedBy(statement: Statement, survey: Survey): Variable[] {
  const named = (name: string | undefined): Variable[] =>
    [(name && survey.variable(name, statement.owner)) || []].flat();
  const filled = statement.calls.filter(
    ({ name, path, expression }) =>
      (CHANGES.test(name) || COUNTS.test(name)) && path === `${variableOf(expression)}.${name}`,
  );
  const assigned = statement.how === 'declare' ? [] : writtenBy(statement).flatMap(named);
  return [
    ...assigned.filter(
      (one) =>
        statement.target?.kind !== 'name' ||
        statement.target.path.replace(/^this\./, '') === one.name ||
        one.writes.some(isCollection),
    ),
    ...filled.flatMap(({ expression, name }) =>
      named(variableOf(expression)).filter(({ writes }) => COUNTS.test(name) || writes.some(isCollection)),
    ),
  ];
}

function findShared(examination: Examination): Finding[] {
  const { suite } = examination;
  const survey = surveyOf(examination);
  const changers = new Map<Variable, [TestCase, Statement][]>();
  const byFile = new Map<TestCase['file'], TestCase[]>();
  for (const test of survey.running) {
    addTo(byFile, test.file, test);
    for (const statement of survey.statementsIn(test))
      for (const variable of changedBy(statement, survey))
        if (isShared(variable, test, survey)) addTo(changers, variable, [test, statement]);
  }

  function isResetFor(test: TestCase, variable: Variable): boolean {
    const hooks = suite.hooksOf(test).filter(({ fact }) => fact.isEach);
    const helpers = suite.ownCodeOf(test).filter((one) => !survey.writtenIn(test).includes(one));
    const touches = (one: Statement): boolean =>
      resets(one, variable) ||
      changedBy(one, survey).includes(variable) ||
      (/delete|clear|remove/i.test(chainOf(one.value) + (one.value.kind === 'operation' ? one.value.operator : '')) &&
        reads(one.value, variable.name));
    return (
      hooks.some(({ body }) => suite.reachedFrom(body).some((one) => suite.statementsOf(one).some(touches))) ||
      helpers.some((one) => suite.statementsOf(one).some((statement) => resets(statement, variable)))
    );
  }

  /** It reads `rows.first`, which only another test sets. */
  function readsEntryOfOther(test: TestCase, variable: Variable): boolean {
    const setBy = ([, { target }]: [TestCase, Statement]): string =>
      target?.kind === 'name' && target.path.includes('.') ? target.path : '';
    const changes = changers.get(variable) ?? [];
    const own = changes.filter(([one]) => one === test).map(setBy);
    const isEmptyAtFirst = variable.writes.some(
      ({ how, value }) => how === 'declare' && value.kind === 'record' && value.items.length === 0,
    );
    const others = changes.map(setBy).filter((path) => isEmptyAtFirst && path && !own.includes(path));
    return survey.statementsIn(test).some(({ value }) => somePart(value, (part) => others.includes(chainOf(part))));
  }

  /** It reads the variable before it has given it a value of its own. */
  function dependsOn(test: TestCase, variable: Variable): boolean {
    const first = survey
      .statementsIn(test)
      .find(
        (one) =>
          survey.variable(variable.name, one.owner) === variable &&
          (reads(one.value, variable.name) || changedBy(one, survey).includes(variable)),
      );
    if (first && readsEntryOfOther(test, variable)) return !isResetFor(test, variable);
    if (
      !first ||
      resets(first, variable) ||
      (first.target && first.target.kind !== 'name' && changedBy(first, survey).includes(variable))
    )
      return false;
    if (first.target?.kind === 'name' && first.target.path.startsWith(`${variable.name}.`)) return false;
    return !isResetFor(test, variable);
  }

  return [...changers].flatMap(([variable, changes]) => {
    for (const [test, statement] of changes) {
      const own = changes.filter(([other]) => other === test).map(([, one]) => one);
      const isRestored =
        own.some(
          (one) =>
            one.lead === 'defer' ||
            one.blocks.some(({ kind }) => kind === 'finally') ||
            (one.owner !== test.body && familyOf(test) === 'go'),
        ) ||
        own.some(({ value }) => /orig|prev|saved|old|backup/i.test(chainOf(value))) ||
        (own.length > 1 && resets(own.at(-1) as Statement, variable));
      if (isRestored || isResetFor(test, variable) || survey.isAround(test, IN_ORDER)) continue;
      const part =
        statement.target?.kind === 'name' && statement.target.path !== variable.name && statement.target.path;
      const setsItToo = (other: TestCase): boolean =>
        survey
          .statementsIn(other)
          .some(({ target, value }) => target && chainOf(target) === part && !reads(value, variable.name));
      const reader = byFile
        .get(test.file)
        ?.find((other) => other !== test && !setsItToo(other) && dependsOn(other, variable));
      if (!reader) continue;
      return about(test, {
        severity: 'medium',
        at: { file: test.file.path, line: statement.from },
        says: `changes the shared \`${variable.name}\`, which ${titleOf(reader)} reads with no reset between them, so the order of the tests matters`,
        fix: `Create \`${variable.name}\` inside each test, or reset it before each one.`,
      });
    }
    return [];
  });
}

export const sharedState: Rule = {
  id: 'shared-state',
  category: 'determinism',
  find: (examination) => oncePerLine([...findShared(examination), ...sharedRecorders(examination)]),
};
