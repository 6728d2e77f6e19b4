/** Assertions that would pass whatever the code under test returned. */

import { memoized, perObject } from '../../../../base/collections.ts';
import { isFlag } from '../../../../code/expression.ts';
import type { Assertion, TestCase, TestIndex } from '../../../../code/testing/test-index.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { inWords } from '../test-code/comments.ts';
import { about } from '../test-code/report.ts';
import { surveyOf } from '../test-code/survey.ts';
import { createFixedness, type Fixedness } from './constants.ts';
import { isAboutTypes, marksThatNothingIsThrown } from './unasserted.ts';

/** Comparing a value with itself is how equality is tested. */
const ABOUT_EQUALITY = /equal|\beq\b|reflexiv|hash ?code|hashable|compar|\bsame\b|identi|\bnan\b|cache|singleton/;

const FAULTS: Record<Fixedness, string> = {
  literal: 'asserts on a value that is written out in the assertion',
  self: 'compares a value with itself',
  always: 'asserts a condition that holds for any value',
  own: 'asserts only on data that the test made, which the code under test cannot change',
};

const fixednessIn = perObject((examination: Examination) =>
  memoized(createFixedness(examination.suite, surveyOf(examination))),
);

function findFixed(examination: Examination, wanted: readonly Fixedness[]): Finding[] {
  const { suite } = examination;
  const survey = surveyOf(examination);
  const fixednessOf = fixednessIn(examination);
  return survey.running.flatMap((test) => {
    const written = test.body ? suite.assertionsIn(test.body).filter(({ isIncomplete }) => !isIncomplete) : [];
    const fixed = written.flatMap((assertion): [Assertion, Fixedness][] => {
      const how = fixednessOf(assertion);
      return how && !(how === 'self' && ABOUT_EQUALITY.test(inWords(test.name))) ? [[assertion, how]] : [];
    });
    const [assertion, how] = fixed.find(([, one]) => wanted.includes(one)) ?? [];
    if (!assertion || !how || (how === 'own' && isAboutTypes(test))) return [];
    // Passing null and finding it still null is a way to say that null is tolerated.
    const isOfNull =
      how === 'own' && assertion.operands.every((one) => isFlag(survey.settled(one, assertion.owner), null));
    const others = survey.writtenIn(test).flatMap(suite.assertionsIn).length - fixed.length;
    const isAlone = others === 0 && !survey.hasSubtests(test) && suite.assertionsOf(test).length === fixed.length;
    const isMarker =
      how === 'literal' && marksThatNothingIsThrown(test, assertion, examination) && suite.subjectsOf(test).length > 0;
    return about(test, {
      severity: (isAlone && !isOfNull && !isMarker) || how === 'always' ? 'medium' : 'low',
      at: { file: assertion.span.file, line: assertion.span.from },
      says: `${FAULTS[how]}, so ${isAlone ? 'it passes' : 'that assertion passes'} whatever the code returns`,
      fix: 'Compare what the code under test returns, or changes, with the value that you expect.',
    });
  });
}

export const trivialAssertion: Rule = {
  id: 'trivial-assertion',
  category: 'assertion_strength',
  find: (examination) => findFixed(examination, ['literal', 'self', 'always']),
};

export const independentAssertion: Rule = {
  id: 'independent-assertion',
  category: 'assertion_strength',
  find: (examination) => findFixed(examination, ['own']),
};

/** An inline or approved snapshot is read in review, and a picture has no other form. */
const isReadable = ({ name }: Assertion): boolean => /inline|screenshot|image|approv/i.test(name);

function snapshotOnlyIn(test: TestCase, suite: TestIndex): Finding[] {
  const assertions = suite.assertionsOf(test);
  if (assertions.length === 0 || assertions.some(({ kind }) => kind !== 'snapshot')) return [];
  const [{ span }] = assertions as [Assertion];
  const isInside = span.file === test.file.path && span.from >= test.fact.from && span.from <= test.fact.to;
  const assertsValues = (other: TestCase): boolean =>
    other.file === test.file && suite.assertionsOf(other).some(({ kind }) => kind !== 'snapshot');
  const isExtra = /snapshot/i.test(test.fact.title) && suite.tests.some(assertsValues);
  return [
    about(test, {
      severity: isExtra || assertions.some(isReadable) ? 'low' : 'medium',
      at: isInside ? { file: span.file, line: span.from } : undefined,
      says: 'only compares with a snapshot, so a wrong result passes once the snapshot is updated',
      fix: 'Beside the snapshot, assert the one or two values that the title promises.',
    }),
  ];
}

export const snapshotOnly: Rule = {
  id: 'snapshot-only',
  category: 'assertion_strength',
  find(examination) {
    const { running, hasSubtests } = surveyOf(examination);
    return running.flatMap((test) => (hasSubtests(test) ? [] : snapshotOnlyIn(test, examination.suite)));
  },
};
