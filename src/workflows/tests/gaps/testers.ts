/** The tests that may run one piece of the source, found by following its users back. */
import { addTo, lazy, memoized, perObject } from '../../../base/collections.ts';
import type { Definition, Endpoint } from '../../../code/code-index.ts';
import { flatten } from '../../../code/expression.ts';
import { hasModifier, isType } from '../../../code/resolve/definitions.ts';
import type { TestCase, TestIndex } from '../../../code/testing/test-index.ts';
import { servedTo } from './endpoints.ts';

/** Code with more users than this is run in too many ways to say what no test does to it. */
const MOST_USERS = 120;
const MOST_TESTS = 150;

export interface Testers {
  /** Empty where none is known, and where there are too many to tell. */
  tests: readonly TestCase[];
  /** No other code of the source stands between them and it. */
  isDirect: boolean;
  isTooMany?: true;
}

const TOO_MANY: Testers = { tests: [], isDirect: false, isTooMany: true };

export const testersIn = perObject((suite: TestIndex): ((definition: Definition) => Testers) => {
  const { index } = suite;
  const { endpoints, requesters } = servedTo(suite);

  const running = lazy(() => {
    const [byCode, byFile] = [new Map<Definition, TestCase[]>(), new Map<string, TestCase[]>()];
    for (const test of suite.tests) {
      if (test.fact.state === 'skipped' || test.fact.state === 'todo') continue;
      addTo(byFile, test.file.path, test);
      for (const code of suite.codeOf(test)) addTo(byCode, code, test);
    }
    return { byCode, byFile };
  });

  /** Test code that is no test's own, such as a table or a `describe` block, counts for the tests within or beside it. */
  function testsUsing(code: Definition): readonly TestCase[] {
    const { byCode, byFile } = running();
    const known = byCode.get(code);
    if (known) return known;
    const beside = byFile.get(code.file.path) ?? [];
    const within = beside.filter(({ fact }) => fact.from <= code.fact.to && code.fact.from <= fact.to);
    return within.length > 0 || code.fact.kind === 'function' ? within : beside;
  }

  const servedBy = lazy(() => {
    const served = new Map<Definition, Endpoint[]>();
    for (const endpoint of endpoints) {
      const middleware = endpoint.middleware.flatMap(({ expression, scope }) =>
        flatten(expression).flatMap((part) => {
          if (part.kind === 'function') return [index.definitionAt(scope.file, part.definition)];
          return part.kind === 'name' || part.kind === 'call' ? index.resolveCertainly(part.path, scope) : [];
        }),
      );
      for (const one of new Set([...endpoint.handlers, ...middleware])) addTo(served, one, endpoint);
    }
    return served;
  });

  function callersOf(definition: Definition): readonly Definition[] {
    const { fact, parent } = definition;
    if (!parent) return [];
    const isImplied =
      (fact.kind === 'variable' && isType(parent)) ||
      parent.fact.kind === 'variable' ||
      hasModifier(definition, 'constructor') ||
      (isType(parent) && (/^__\w+__$/.test(fact.name) || (fact.annotations && !servedBy().has(definition))));
    const isMember = isType(parent) || fact.receiver !== undefined;
    const contracts = isMember ? index.named(fact.name).filter((one) => hasModifier(one, 'abstract')) : [];
    return [...[definition, ...contracts].flatMap(index.usedBy), ...(isImplied ? [parent] : [])];
  }

  return memoized((definition: Definition): Testers => {
    const users = new Set([definition]);
    const tests = new Set<TestCase>();
    let isDirect = true;
    for (const user of users) {
      const served = servedBy().get(user) ?? [];
      const callers = callersOf(user);
      const found = [
        ...served.flatMap(requesters),
        ...callers.filter(({ file }) => suite.isTestFile(file)).flatMap(testsUsing),
      ];
      for (const test of found) tests.add(test);
      isDirect &&= found.length === 0 || (user === definition && served.length === 0);
      // To declare a route is not to run its handler.
      for (const caller of callers)
        if (!suite.isTestFile(caller.file) && !served.some(({ owner }) => owner === caller)) users.add(caller);
      if (users.size > MOST_USERS || tests.size > MOST_TESTS) return TOO_MANY;
    }
    return { tests: [...tests], isDirect };
  });
});
