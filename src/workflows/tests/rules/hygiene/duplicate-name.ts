import { spelled } from '../../../../code/testing/expressions.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Rule } from '../../rule.ts';
import { about } from '../test-code/report.ts';

/** JUnit reports a test under its `@DisplayName`. */
function shownTitleOf({ fact, body }: TestCase): string {
  const label = body?.fact.annotations?.find((one) => one.kind === 'call' && one.path === 'DisplayName');
  return label?.kind === 'call' && label.args[0] ? spelled(label.args[0]) : fact.title;
}

/** Tests in the two arms of an `if` never meet, and overloads are told apart by their parameters. */
function keyOf(test: TestCase): string {
  const { file, fact, body } = test;
  const { steps = [] } = file.outline.testing ?? {};
  const block = steps[fact.scope]?.findLast(({ from, to }) => from <= fact.from && fact.from <= to)?.block;
  const isOverloadable = /^(?:java|kotlin|csharp)$/.test(file.outline.language);
  return JSON.stringify([
    file.path,
    fact.scope,
    block,
    fact.suites,
    shownTitleOf(test),
    isOverloadable && body?.fact.parameters,
  ]);
}

export const duplicateName: Rule = {
  id: 'duplicate-name',
  category: 'hygiene',
  find({ tests }) {
    const firsts = new Map<string, TestCase>();
    const titles = new Set<string>();
    const repeated = new Set(tests.map(shownTitleOf).filter((name) => titles.has(name) || !titles.add(name)));
    return tests.flatMap((test) => {
      const [title, { inputs }] = [shownTitleOf(test), test.fact];
      const isPython = test.file.outline.language === 'python';
      if (!repeated.has(title) || title.includes('{}') || title === '' || (inputs && !isPython && /[%$]/.test(title)))
        return [];
      const key = keyOf(test);
      const first = firsts.get(key);
      if (!first) firsts.set(key, test);
      if (!first) return [];
      const effect = isPython ? 'which it replaces, so that one never runs' : 'so a report cannot tell them apart';
      return about(test, {
        severity: 'medium',
        says: `has the same name as the test on line ${first.fact.line}, ${effect}`,
        fix: 'Name each after what sets it apart, or delete the copy.',
      });
    });
  },
};
