import { unique } from '../../../../base/collections.ts';
import { posix } from '../../../../base/paths.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import { type Expression, lastName } from '../../../../code/expression.ts';
import { withContents } from '../../../../code/resolve/definitions.ts';
import {
  type CallExpression,
  chainOf,
  firstName,
  functionsIn,
  option,
  spelled,
} from '../../../../code/testing/expressions.ts';
import type { Statement } from '../../../../code/testing/statements.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { about, familyOf } from '../test-code/report.ts';
import { stemOf } from '../test-code/stem.ts';
import { surveyOf } from '../test-code/survey.ts';
import {
  CREATES,
  callsOfModule,
  GIVES_ANSWER,
  MODULE_MOCK,
  PATCH,
  patchesOn,
  replacedBy,
  replacesBehaviour,
  SPY,
} from './mocks.ts';

const FIX = 'Call the real code, and mock only what it depends on.';
const KEEPS_REAL_CODE = /[aA]ctual|[oO]riginal/;

/** The file is named after a module, replaces all of it, and calls no other code of the project. */
function mockedModulesIn(file: IndexedFile, examination: Examination): Finding[] {
  const { suite } = examination;
  const { index } = suite;
  const mocks = callsOfModule(file, suite).filter(({ path }) => MODULE_MOCK.test(path));
  const filesOf = (args: Expression[]) => (args[0] ? index.imported(spelled(args[0]), file) : []);
  const mocked = mocks.flatMap(({ args }) => filesOf(args));
  return mocks.flatMap(({ args, line }) => {
    const target = filesOf(args).find(({ path }) => stemOf(path) === stemOf(file.path));
    if (!target || option(args, 'spy')) return [];
    const factory = args.flatMap(functionsIn).flatMap((position) => withContents(index.definitionAt(file, position)));
    if (factory.some((one) => KEEPS_REAL_CODE.test(surveyOf(examination).outlineOf(one)))) return [];
    const real = file.outline.imports
      .flatMap(({ module }) => index.imported(module, file))
      .filter((one) => !mocked.includes(one) && !suite.isTestFile(one));
    const usesTarget = ({ outline }: IndexedFile, from: IndexedFile): boolean =>
      outline.imports.some(({ module }) => index.imported(module, from).includes(target));
    if (real.some((one) => stemOf(one.path) === stemOf(file.path) || usesTarget(one, one))) return [];
    const description = `The tests in ${posix.basename(file.path)} mock ${target.path}, the module that they are meant to test.`;
    return { severity: 'high' as const, file: file.path, line, description, fix: FIX };
  });
}

/** The function or method that a statement gives a made-up answer. */
function stubbedBy({ calls, target, how, value }: Statement): string | undefined {
  if (how === 'assign' && target && chainOf(target).endsWith('.return_value'))
    return chainOf(target).replace(/\.return_value$/, '');
  if (
    target &&
    value.kind === 'call' &&
    calls.some(
      ({ qualified, args, next }) =>
        CREATES.test(qualified) &&
        (args[0]?.kind === 'function' || option(args, 'return_value') || (next && GIVES_ANSWER.test(next.name))),
    )
  )
    return chainOf(target);
  for (const call of calls) {
    const { path, name, args } = call;
    if (
      (SPY.test(path) && replacesBehaviour(call)) ||
      (PATCH.test(path) && /^(?:patch|mock|mocker|unittest|monkeypatch)\b/.test(path) && !option(args, 'wraps'))
    )
      return replacedBy(call);
    if (
      /^(?:Mockito\.)?(?:when|given|whenever)$/.test(path) &&
      args[0]?.kind === 'call' &&
      !/Real/.test(call.next?.name ?? '')
    )
      return chainOf(args[0]);
    if (GIVES_ANSWER.test(name) && !call.expression.of) return path.slice(0, -name.length - 1);
    if (/^(?:jest|vi)\.mocked$/.test(path) && args[0] && call.next) return chainOf(args[0]);
  }
  return undefined;
}

/** Every assertion looks straight at the answer that the test gave a stub. */
function assertsOwnStub(test: TestCase, examination: Examination): Finding[] {
  const { suite } = examination;
  const { statementsIn, settled } = surveyOf(examination);
  const stubs = new Map<string, number>();
  for (const statement of statementsIn(test)) {
    const stubbed = statement.owner === test.body ? stubbedBy(statement) : undefined;
    if (stubbed) stubs.set(stubbed, statement.from);
  }
  for (const patch of test.body ? patchesOn(test.body) : [])
    if (!option(patch.args, 'wraps')) stubs.set(replacedBy(patch), test.fact.from);
  if (stubs.size === 0 || !test.body) return [];
  const { body } = test;
  const stubOf = ({ path, of }: CallExpression): string | undefined =>
    of
      ? undefined
      : [...stubs.keys()].find((stub) => stub === path || (path.includes('.') && stub.endsWith(`.${path}`)));
  function answerIn(operand: Expression): string | undefined {
    const value = settled(operand, body);
    if (value.kind === 'operation') return value.operands.map(answerIn).find(Boolean);
    if (value.kind !== 'call') return undefined;
    return /^(?:[A-Z]\w+\.valueOf|String|Number|str|int|len)$/.test(value.path) && value.args[0]
      ? answerIn(value.args[0])
      : stubOf(value);
  }
  const assertions = suite.assertionsOf(test).filter(({ kind }) => kind !== 'call');
  const answers = assertions.map(({ operands }) => operands.map(answerIn).find(Boolean));
  const [stub] = answers;
  if (!stub || answers.includes(undefined)) return [];
  const callsRealCode = assertions.some(({ operands }) =>
    operands.some(
      (one) =>
        surveyOf(examination).originsOf(
          one,
          body,
          (call) =>
            !stubOf(call) &&
            suite.index
              .resolveCertainly(call.path, body)
              .some(({ file, fact }) => !suite.isTestFile(file) && fact.kind === 'function'),
        ).length > 0,
    ),
  );
  // Code that is handed the stub's holder may put something else in its place.
  const isHandedOn = statementsIn(test).some(
    (one) =>
      one.from > (stubs.get(stub) ?? 0) &&
      !assertions.some(({ statement }) => statement === one) &&
      one.calls.some(
        ({ name, args }) =>
          !/^(?:verify|assert|expect|when)/.test(name) && args.some((arg) => stub.startsWith(`${chainOf(arg)}.`)),
      ),
  );
  if (callsRealCode || isHandedOn) return [];
  const at = { file: test.file.path, line: stubs.get(stub) ?? test.fact.line };
  return [
    about(test, {
      severity: 'high',
      at,
      says: `stubs \`${stub}\` and then asserts only the stub's own answer, so no real code is checked`,
      fix: FIX,
    }),
  ];
}

/** `@Mock Cart cart` in `CartTest`, where nothing makes a real one. */
function mockedClassIn(file: IndexedFile, { suite }: Examination): Finding[] {
  const stem = stemOf(file.path);
  const everything = withContents(suite.index.definitionAt(file, 0));
  const fields = everything.filter(({ fact }) => fact.kind === 'variable' && fact.types?.[0]?.toLowerCase() === stem);
  const [field] = fields;
  const isMock = ({ fact }: (typeof fields)[number]): boolean =>
    fact.annotations?.some((one) => /^Mock(?:K|Bean|itoBean)?$/.test(chainOf(one))) ||
    (fact.value !== undefined && CREATES.test(chainOf(fact.value)));
  const calls = everything.flatMap(suite.statementsOf).flatMap((statement) => statement.calls);
  const hasReal = calls.some(
    ({ path }) =>
      (firstName(path).toLowerCase() === stem && /^[A-Z]/.test(path)) || /Real|Original/.test(lastName(path)),
  );
  if (!field || !fields.every(isMock) || hasReal || JSON.stringify(field.fact).includes('CALLS_REAL')) return [];
  const description = `The tests in ${posix.basename(file.path)} use only a mock of ${field.fact.types?.[0]}, the class that they are meant to test.`;
  return [{ severity: 'high', file: file.path, line: field.fact.from, description, fix: FIX }];
}

export const mockedSubject: Rule = {
  id: 'mocked-subject',
  category: 'mocking',
  find(examination) {
    const { running } = surveyOf(examination);
    const whole = unique(running.map(({ file }) => file)).flatMap((file) =>
      familyOf({ file }) === 'jvm' ? mockedClassIn(file, examination) : mockedModulesIn(file, examination),
    );
    const reported = new Set(whole.map(({ file }) => file));
    return [
      ...whole,
      ...running.flatMap((test) => (reported.has(test.file.path) ? [] : assertsOwnStub(test, examination))),
    ];
  },
};
