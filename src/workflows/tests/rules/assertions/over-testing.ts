/** Tests that raise the cost of the next change, and add nothing. */
import type { Definition } from '../../../../code/code-index.ts';
import { spelled } from '../../../../code/testing/expressions.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Rule } from '../../rule.ts';
import { about, oncePerLine, titleOf } from '../test-code/report.ts';
import { type Site, surveyOf } from '../test-code/survey.ts';

const CALL_ORDER =
  /\.(?:toHaveBeenCalled|called(?:Immediately)?)(?:Before|After)$|(?:^|\.)(?:callOrder|inOrder|InOrder|verifyOrder|verifySequence)$/;
const REACHES_IN = /(?:^|\.)(?:spyOn|spy|patch\.object|ReflectionTestUtils\.invokeMethod|Whitebox\.invokeMethod)$/;

/** Two tests with one body differ if their marks or fixtures do. */
function headingOf({ fact: { annotations, parameters } }: Definition): string {
  return JSON.stringify([annotations, parameters]);
}

export const duplicateTest: Rule = {
  id: 'duplicate-test',
  category: 'coverage',
  find(examination) {
    const firsts = new Map<string, TestCase>();
    return surveyOf(examination).running.flatMap((test) => {
      const { digest, scope, inputs } = test.fact;
      if (!digest || !test.body || inputs || examination.suite.assertionsOf(test).length === 0) return [];
      const key = `${digest} ${scope} ${test.file.path} ${headingOf(test.body)}`;
      const first = firsts.get(key);
      if (!first) firsts.set(key, test);
      // The digest is of whole lines, so tests that share one line share it too.
      if (!first || first.fact.title === test.fact.title || first.fact.line === test.fact.line) return [];
      return about(test, {
        severity: 'low',
        says: `has the same body as ${titleOf(first)} on line ${first.fact.line}`,
        fix: 'Drop one of them, or change its input so that it tests what its title says.',
      });
    });
  },
};

export const assertsStructure: Rule = {
  id: 'asserts-structure',
  category: 'coverage',
  find(examination) {
    const { index, assertionsOf } = examination.suite;
    const { sites } = surveyOf(examination);
    function privateNameIn({ call, test }: Site): string | undefined {
      const name = call.args[1] ? spelled(call.args[1]) : '';
      const named = index.named(name);
      const isPrivate =
        named.length > 0 &&
        named.every(
          ({ fact }) => fact.kind === 'function' && (/^_[a-z]/.test(name) || fact.modifiers?.includes('private')),
        );
      const isAsserted = call.name === 'invokeMethod' || assertionsOf(test).every(({ kind }) => kind === 'call');
      return isPrivate && isAsserted ? name : undefined;
    }
    const fix = 'Assert the result or the effect that a caller sees, or drop the test.';
    return oncePerLine([
      ...sites(CALL_ORDER).map(({ test, at }) =>
        about(test, { severity: 'low', at, says: 'asserts the order in which collaborators are called', fix }),
      ),
      ...sites(REACHES_IN).flatMap((site) => {
        const name = privateNameIn(site);
        return name
          ? about(site.test, { severity: 'low', at: site.at, says: `asserts on the private helper \`${name}\``, fix })
          : [];
      }),
    ]);
  },
};
