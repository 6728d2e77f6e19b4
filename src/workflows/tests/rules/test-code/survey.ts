/** The code of the tests that run, gone through once for all the rules. */
import { addTo, lazy, memoized, perObject, unique } from '../../../../base/collections.ts';
import type { Definition } from '../../../../code/code-index.ts';
import type { Expression } from '../../../../code/expression.ts';
import { scopesOf } from '../../../../code/resolve/definitions.ts';
import { otherLanguages } from '../../../../code/testing/declarations/other-languages.ts';
import { chainOf, spelled } from '../../../../code/testing/expressions.ts';
import { isSetupFor } from '../../../../code/testing/hooks.ts';
import type { Call, Statement } from '../../../../code/testing/statements.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination } from '../../rule.ts';
import { createVariables, type Variables } from './variables.ts';

export interface Site {
  call: Call;
  /** The test that holds the call, or else the first that reaches it. */
  test: TestCase;
  at: { file: string; line: number };
}

export interface Survey extends Variables {
  /** Those that have a body and are not skipped. */
  running: readonly TestCase[];
  /** The test whose body a definition is. */
  testAt(definition: Definition): TestCase | undefined;
  /** A test's body and the functions written in it, without its subtests. */
  writtenIn(test: TestCase): readonly Definition[];
  statementsIn(test: TestCase): readonly Statement[];
  hasSubtests(test: TestCase): boolean;
  /** The calls in tests, helpers and hooks whose `qualified` name matches. */
  sites(pattern: RegExp): Site[];
  /** A definition's annotations, parameters, calls and assignments, one to a line: `vi.spyOn(Date, now)`, `Date.now=`. */
  outlineOf(definition: Definition): string;
  /** Whether the outline matches of anything that runs for a test or around it, set-up files included. */
  isAround(test: TestCase, pattern: RegExp): boolean;
}

/** The other languages' tests are linked to criteria, but their libraries are not known well enough to fault them. */
export const isJudged = ({ file }: TestCase): boolean => !otherLanguages.languages.includes(file.outline.language);

function briefly(args: readonly Expression[]): string {
  const brief = (arg: Expression): string =>
    arg.kind === 'pair' ? `${arg.name}=${brief(arg.value)}` : chainOf(arg) || spelled(arg);
  return args.slice(0, 3).map(brief).join(', ');
}

export function placeOf({ statement, line }: Call): Site['at'] {
  return { file: statement.owner.file.path, line };
}

function createSurvey({ suite, tests }: Examination): Survey {
  const running = tests
    .filter(isJudged)
    .filter(({ body, fact }) => body && fact.state !== 'skipped' && fact.state !== 'todo');
  const byBody = new Map(suite.tests.map((test) => [test.body, test]));
  const parents = new Set(suite.tests.flatMap(({ body }) => (body ? scopesOf(body).slice(1) : [])));

  const writtenIn = memoized(({ body }: TestCase): Definition[] => {
    const found = body ? [body] : [];
    for (const { children } of found) for (const child of children) if (!byBody.has(child)) found.push(child);
    return found;
  });

  const callsByName = lazy(() => {
    const holders = new Map<Definition, TestCase>();
    for (const test of running) for (const one of writtenIn(test)) holders.set(one, test);
    for (const test of running)
      for (const one of suite.codeOf(test)) if (!holders.has(one) && !byBody.has(one)) holders.set(one, test);
    const groups = new Map<string, Site[]>();
    for (const [definition, test] of holders)
      for (const { calls } of suite.statementsOf(definition))
        for (const call of calls) addTo(groups, call.qualified, { call, test, at: placeOf(call) });
    return [...groups];
  });

  const outlineOf = memoized((definition: Definition): string => {
    const { annotations = [], parameters = [] } = definition.fact;
    return [
      ...annotations.map((one) => `@${chainOf(one)}(${one.kind === 'call' ? briefly(one.args) : ''})`),
      ...parameters.map(({ name }) => `:${name}`),
      ...suite
        .statementsOf(definition)
        .flatMap(({ calls, how, target }) => [
          ...calls.map(({ qualified, args }) => `${qualified}(${briefly(args)})`),
          ...(how === 'assign' && target ? [`${chainOf(target)}=`] : []),
        ]),
    ].join('\n');
  });

  const setupOf = memoized((file: TestCase['file']) =>
    suite.index.files
      .filter((one) => suite.isTestFile(one) && isSetupFor(one, file))
      .map((one) => suite.index.definitionAt(one, 0)),
  );
  const surroundingsOf = memoized((test: TestCase) => {
    const scopes = test.body ? scopesOf(test.body) : [];
    return unique([...suite.codeOf(test), ...scopes, ...setupOf(test.file)]);
  });

  return {
    ...createVariables(suite),
    running,
    testAt: (definition) => byBody.get(definition),
    writtenIn,
    statementsIn: memoized((test: TestCase) =>
      writtenIn(test)
        .flatMap(suite.statementsOf)
        .sort((a, b) => a.from - b.from),
    ),
    hasSubtests: ({ body }) => body !== undefined && parents.has(body),
    sites: (pattern) => callsByName().flatMap(([name, sites]) => (pattern.test(name) ? sites : [])),
    outlineOf,
    isAround: (test, pattern) => surroundingsOf(test).some((one) => pattern.test(outlineOf(one))),
  };
}

export const surveyOf: (examination: Examination) => Survey = perObject(createSurvey);
