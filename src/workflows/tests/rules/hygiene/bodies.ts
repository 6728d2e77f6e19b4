import type { Statement } from '../../../../code/testing/statements.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Rule } from '../../rule.ts';
import { commentsOn, inWords } from '../test-code/comments.ts';
import { about, familyOf } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';

/** The framework starts the application for it, which is the whole test. */
const STARTS_UP = /\b(?:loads?|starts?|boots?|import\w*)\b/;
const PRINTER =
  /^(?:console\.(?:log|debug|info|dir|table|trace)|print|println|pprint(?:\.pprint)?|fmt\.Print(?:f|ln)?|System\.(?:out|err)\.print(?:f|ln)?|Console\.Write(?:Line)?|screen\.debug)$/;
/** Here the output is what the test looks at. */
const CAPTURES = /^:(?:caps|capfd)|redirect_stdout|spyOn\(console|System\.set(?:Out|Err)|Console\.SetOut/m;

const doesNothing = ({ how, value }: Statement): boolean =>
  (how === 'do' || how === 'return') &&
  (value.kind === 'opaque' || value.kind === 'flag' || (value.kind === 'name' && value.path === 'Ellipsis'));

function isEmptyOnPurpose(test: TestCase): boolean {
  const { body, fact } = test;
  const overrides =
    body?.fact.modifiers?.includes('override') ||
    body?.fact.annotations?.some((one) => one.kind === 'call' && one.path === 'Override');
  const isSetUpElsewhere =
    familyOf(test) === 'jvm' || (familyOf(test) === 'python' && (body?.fact.parameters?.length ?? 0) > 0);
  const imports = /\bimport|\bcompiles\b/.test([fact.title, ...(fact.tags ?? [])].join(' '));
  return Boolean(overrides || fact.isBinding) || imports || (isSetUpElsewhere && STARTS_UP.test(inWords(fact.title)));
}

export const emptyTest: Rule = {
  id: 'empty-test',
  category: 'hygiene',
  find(examination) {
    const { running, statementsIn } = surveyOf(examination);
    return running
      .filter(
        (test) =>
          test.body?.fact.stub === 'empty' && statementsIn(test).every(doesNothing) && !test.file.outline.hasErrors,
      )
      .filter(
        (test) =>
          !isEmptyOnPurpose(test) &&
          !commentsOn(test.file, test.fact).some(({ text }) => /@ts-expect-error|Output:/.test(text)),
      )
      .map((test) =>
        about(test, {
          severity: 'high',
          says: 'has an empty body, and is counted as passing',
          fix: 'Write the test, mark it as still to do, or delete it.',
        }),
      );
  },
};

export const consoleNoise: Rule = {
  id: 'console-noise',
  category: 'hygiene',
  find(examination) {
    const { sites, writtenIn, isAround } = surveyOf(examination);
    const reported = new Set<TestCase>();
    return sites(PRINTER).flatMap(({ call: { statement, path, holder }, test, at }) => {
      const isGuarded = statement.blocks.some(({ kind }) => kind === 'if' || kind === 'else' || kind === 'catch');
      if (isGuarded || holder || test.fact.isExempt || reported.has(test) || !writtenIn(test).includes(statement.owner))
        return [];
      if (examination.suite.index.resolveCertainly(path, statement.owner).length > 0 || isAround(test, CAPTURES))
        return [];
      reported.add(test);
      return about(test, {
        severity: 'low',
        at,
        says: `prints with \`${path}\` on every run`,
        fix: 'Remove the line, or put it behind a debug flag.',
      });
    });
  },
};
