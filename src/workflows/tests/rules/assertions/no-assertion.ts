import { addTo } from '../../../../base/collections.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import { scopesOf } from '../../../../code/resolve/definitions.ts';
import type { TestCase } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { about, inLanguageOf, titleOf } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';
import { checksByOtherMeans, expectsNoError } from './unasserted.ts';

/** In a body's outline: godog's, gobdd's and Karate's runners, and jest-cucumber's `then` handed to shared steps. */
const RUNS_SCENARIOS = /^(?:[\w./]*\b(?:godog|gobdd)\.|[\w.]*\bKarate\b|.*[( ]then[,)])/m;

function fixFor(test: TestCase): string {
  const example = inLanguageOf(test, {
    javascript: 'expect(result).toEqual(expected)',
    python: 'assert result == expected',
    go: 'if got != want { t.Errorf(…) }',
    jvm: 'assertEquals(expected, result)',
    csharp: 'Assert.Equal(expected, result)',
  });
  return `Assert what the call returns or changes, as in \`${example}\`.`;
}

function assertsNothing(test: TestCase, examination: Examination): boolean {
  const { suite } = examination;
  const survey = surveyOf(examination);
  if (test.fact.isExempt || !test.body || suite.assertionsOf(test).length > 0 || survey.hasSubtests(test)) return false;
  // An empty test, and one whose assertion is unfinished, have rules of their own.
  if (
    survey.statementsIn(test).length === 0 ||
    survey.writtenIn(test).some((one) => suite.assertionsIn(one).length > 0)
  )
    return false;
  if (RUNS_SCENARIOS.test(survey.outlineOf(test.body))) return false;
  const isStep = scopesOf(test.body).some((scope) => survey.testAt(scope)?.fact.isExempt);
  return !isStep && !checksByOtherMeans(test, examination);
}

function find(examination: Examination): Finding[] {
  const { suite } = examination;
  const byFile = new Map<IndexedFile, TestCase[]>();
  const findings: Finding[] = [];
  for (const test of surveyOf(examination).running) {
    if (!assertsNothing(test, examination)) continue;
    if (!expectsNoError(test, examination)) addTo(byFile, test.file, test);
    else {
      const fix = `If it should check more than that: ${fixFor(test).replace('Assert what', 'assert what')}`;
      findings.push(
        about(test, { severity: 'low', says: 'has no assertion; it checks only that nothing is thrown', fix }),
      );
    }
  }
  for (const [file, tests] of byFile) {
    const isWholeFile =
      tests.length ===
      file.outline.testing?.tests.filter(({ state }) => state !== 'skipped' && state !== 'todo').length;
    for (const test of tests) {
      const finding = about(test, {
        severity: 'high',
        says: 'has no assertion, so it passes whatever the code returns',
        fix: fixFor(test),
      });
      const description = `No test in this file asserts anything: ${titleOf(test)}${tests.length > 1 ? ' and the others pass' : ' passes'} whatever the code returns.`;
      const isFirst = test === tests[0] && suite.assertionsIn(suite.index.definitionAt(file, 0)).length === 0;
      findings.push(isWholeFile && isFirst ? { ...finding, severity: 'critical', description } : finding);
    }
  }
  return findings;
}

export const noAssertion: Rule = { id: 'no-assertion', category: 'assertion_strength', find };
