import { expect, it } from 'vitest';
import { expectSteps, feature, matchProject } from '../../../support/steps.ts';

it("knows Karate's keywords and statements, and no sentences", () =>
  expectSteps(
    {},
    {
      defined: [
        "* url 'http://localhost'",
        'path id',
        'When method get',
        'Then status 200',
        'And match response == {}',
        "* karate.log('a')",
        '* total = 1',
      ],
      undefined: ['the door is shut'],
    },
  ));

it.each([
  [{}, []],
  [{ 'pom.xml': '<groupId>com.intuit.karate</groupId>' }, ['Karate']],
])('claims steps that could be sentences only in a Karate project', async (files, frameworks) => {
  const { frameworksOf } = await matchProject({
    ...files,
    'a.feature': feature('print total', 'call helper'),
    'b.feature': feature('a door', 'the lid', 'print the bill'),
  });
  expect([frameworksOf('a.feature'), frameworksOf('b.feature')]).toEqual([frameworks, []]);
});
