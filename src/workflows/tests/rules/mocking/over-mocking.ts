import { chainOf } from '../../../../code/testing/expressions.ts';
import type { Statement } from '../../../../code/testing/statements.ts';
import type { Rule } from '../../rule.ts';
import { about } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';
import { CREATES, MODULE_MOCK, SPY } from './mocks.ts';

const STUBS =
  /^(?:mock(?:Return|Resolved|Rejected|Implementation)\w*|then(?:Return|Throw|Answer)|will(?:Return|Throw)|do(?:Return|Throw|Nothing|Answer)|every|coEvery|Returns?|ReturnsAsync|patch)$/;
const MOST_OF_A_TEST = 0.8;

function setsUpMock({ calls, target }: Statement): boolean {
  if (target && /\.(?:return_value|side_effect)$/.test(chainOf(target))) return true;
  return calls.some(
    ({ name, path }) =>
      (STUBS.test(name) && (name !== 'patch' || /^(?:mock(?:er)?\.)?patch/.test(path))) ||
      [CREATES, SPY, MODULE_MOCK].some((pattern) => pattern.test(path)),
  );
}

export const overMocking: Rule = {
  id: 'over-mocking',
  category: 'mocking',
  find(examination) {
    return surveyOf(examination).running.flatMap((test) => {
      const statements = test.body ? examination.suite.statementsOf(test.body) : [];
      const setup = statements.length > 5 ? statements.filter(setsUpMock).length : 0;
      if (setup <= statements.length * MOST_OF_A_TEST) return [];
      return about(test, {
        severity: 'low',
        says: `spends ${setup} of its ${statements.length} statements on setting up mocks`,
        fix: 'Use the real collaborators that are cheap to build, or one fake of the boundary.',
      });
    });
  },
};
