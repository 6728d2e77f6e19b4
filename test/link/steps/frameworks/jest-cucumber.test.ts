import { describe, expect, it } from 'vitest';
import { expectSteps, feature, scenario, statusesOf, tagged } from '../../../support/steps.ts';

const twoScenarios = (...steps) =>
  `Feature: F\n${scenario(steps, { name: 'Wash' })}${scenario(steps, { name: 'Dry' })}`;

describe('jest-cucumber', () => {
  const test = (body, path = "'specs/a.feature'") =>
    `import { defineFeature, loadFeature } from 'jest-cucumber';\nimport { givenLid } from './shared';\ndefineFeature(loadFeature(${path}), (test) => {\n${body}\n});`;
  const DOOR =
    "test('one', ({ given }) => { given('A door', f); given(/^(\\d+) socks$/, f); load().then(done, fail); });";

  it.each([
    "'./specs/a.feature'",
    "'../specs/a.feature', { loadRelativePath: true }",
    "path.join(__dirname, '../specs/a.feature')",
    '`${base}/a.feature`',
  ])('binds the feature at %s, and no other', async (path) => {
    const steps = feature('a door', '4 socks', 'a door (big)');
    expect(
      await statusesOf({
        'test/a.steps.ts': test(DOOR, path),
        'specs/a.feature': steps,
        'specs/b.feature': feature('a door'),
      }),
    ).toEqual(['defined', 'defined', 'undefined', 'undefined']);
  });

  it('gives a scenario its own steps, and the shared ones that it calls', async () => {
    const statuses = await statusesOf({
      'test/a.steps.ts': test(
        "test('Wash', ({ given }) => { given('a door', f); givenLid(given); });\ntest('Dry', ({ given }) => { given('a door', f); });",
      ),
      'test/shared.ts': "export const givenLid = (given) => { given('a lid', f); };",
      'specs/a.feature': twoScenarios('a door', 'a lid'),
    });
    expect(statuses).toEqual(['defined', 'defined', 'defined', 'undefined']);
  });

  it('binds all steps with autoBindSteps', () =>
    expectSteps(
      {
        'all.test.ts':
          "import { steps } from './steps';\nautoBindSteps(loadFeatures('features/**/*.feature'), [steps]);",
        'steps.ts': "export const steps = ({ given }) => { given(/door/, f); given('a red door', f); };",
      },
      { defined: ['a door'], ambiguous: ['a red door'], undefined: ['a lid'] },
    ));

  it('binds a feature that another file loads', () =>
    expectSteps(
      {
        'load.js': "export const washing = loadFeature('features/laundry.feature');",
        'a.test.js': `import { washing } from './load.js';\ndefineFeature(washing, (test) => { ${DOOR} });`,
      },
      { defined: ['a door'], undefined: ['a lid'] },
    ));

  it('honours a tag filter', async () => {
    const files = {
      'a.test.js': test(DOOR, "'a.feature', { tagFilter: 'not @wip' }"),
      'a.feature': tagged({ '': 'a door', '@wip': 'a lid' }),
    };
    expect(await statusesOf(files)).toEqual(['defined', 'excluded']);
  });
});

it('reads vitest-cucumber, with backgrounds, types and placeholders', async () => {
  const code = `import { describeFeature, loadFeature } from '@amiceli/vitest-cucumber';
describeFeature(await loadFeature('a.feature'), (f) => {
  f.Background(({ Given }) => { Given('a door (shut)', run); });
  f.Scenario('Wash', ({ Given }) => { Given('{number} socks', run); });
  f.ScenarioOutline('Dry', ({ Given }) => { Given('<count> towels', run); });
});`;
  const statuses = await statusesOf({
    'a.spec.ts': code,
    'a.feature': twoScenarios('a door (shut)', '4 socks', '2 towels'),
  });
  expect(statuses).toEqual(['defined', 'defined', 'undefined', 'defined', 'undefined', 'defined']);
});
