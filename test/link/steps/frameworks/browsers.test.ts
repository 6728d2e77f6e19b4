import { describe, expect, it } from 'vitest';
import { defining, expectSteps, feature, matchProject, statusesOf, tagged } from '../../../support/steps.ts';

describe('the Cypress preprocessor', () => {
  const MODULE = '@badeball/cypress-cucumber-preprocessor';
  const AT = 'cypress/e2e/wash/door.feature';
  const code = {
    'cypress/e2e/wash/door.js': defining('beside', MODULE),
    'cypress/e2e/wash/door/more.js': defining('below', MODULE),
    'cypress/e2e/wash/shared/all.js': defining('above', MODULE),
    'cypress/e2e/dry/drum.js': defining(['elsewhere', 'beside'], MODULE),
    'cypress/support/step_definitions/all.js': defining('global', MODULE),
  };

  it('loads the usual places', () =>
    expectSteps(code, { defined: ['beside', 'below', 'global'], undefined: ['above', 'elsewhere'] }, AT));

  it.each([
    ['package.json', (patterns) => JSON.stringify({ 'cypress-cucumber-preprocessor': { stepDefinitions: patterns } })],
    ['.cypress-cucumber-preprocessorrc.json', (patterns) => JSON.stringify({ e2e: { stepDefinitions: patterns } })],
    [
      'cypress-cucumber-preprocessor.config.js',
      (patterns) => `module.exports = { stepDefinitions: ${JSON.stringify(patterns)} };`,
    ],
  ])('fills in the patterns of %s', (name, write) => {
    const files = { ...code, [name]: write(['cypress/e2e/[filepath].js', 'cypress/e2e/[filepart]/shared/*.js']) };
    return expectSteps(files, { defined: ['beside', 'above'], undefined: ['below', 'global', 'elsewhere'] }, AT);
  });

  it('follows the rules of the unscoped package', () => {
    const old = (texts) => defining(texts, 'cypress-cucumber-preprocessor/steps');
    const files = {
      'package.json': JSON.stringify({
        devDependencies: { 'cypress-cucumber-preprocessor': '4' },
        'cypress-cucumber-preprocessor': { nonGlobalStepDefinitions: true },
      }),
      'cypress/integration/door/s.js': old(['own', 'twice']),
      'cypress/integration/common/s.js': old(['common', 'twice']),
      'cypress/integration/drum/s.js': old('elsewhere'),
    };
    return expectSteps(
      files,
      { defined: ['own', 'common', 'twice'], undefined: ['elsewhere'] },
      'cypress/integration/door.feature',
    );
  });

  it("takes the unscoped package from a workspace's root, and options from the project's own defineConfig", async () => {
    const old = defining('a door', 'cypress-cucumber-preprocessor/steps');
    const statuses = await statusesOf({
      'package.json': '{"devDependencies": {"cypress-cucumber-preprocessor": "4"}}',
      'e2e/package.json': '{"cypress-cucumber-preprocessor": {"step_definitions": "steps/*/"}}',
      'e2e/cypress.config.js':
        "const { defineConfig } = require('../base');\nmodule.exports = defineConfig({ env: { TAGS: 'not @manual' } });",
      'e2e/steps/a/door.js': old,
      'e2e/steps/b/door.js': old,
      'e2e/a.feature': tagged({ '': 'a door', '@manual': 'a lid' }),
    });
    expect(statuses).toEqual(['defined', 'excluded']);
  });

  it('honours spec patterns and tags', async () => {
    const config =
      "import { defineConfig } from 'cypress';\nexport default defineConfig({ env: { tags: 'not @slow' }, e2e: { specPattern: 'cypress/e2e/**/*.feature', excludeSpecPattern: '*.old.feature' } });";
    const statuses = await statusesOf({
      ...code,
      'cypress.config.ts': config,
      'cypress/drafts/a.feature': feature('global'),
      'cypress/e2e/a.old.feature': feature('global'),
      'cypress/e2e/b.feature': tagged({ '': 'global', '@slow': 'global', '@skip': 'global' }),
    });
    expect(statuses).toEqual(['excluded', 'excluded', 'defined', 'excluded', 'excluded']);
  });

  it('honours the tags of its scripts', async () => {
    const scripts = { open: 'cypress open', test: "cypress run --env tags='not @wip',a=1" };
    const files = {
      ...code,
      'package.json': JSON.stringify({ scripts }),
      [AT]: tagged({ '': 'a lid', '@wip': 'a lid' }),
    };
    expect(await statusesOf(files)).toEqual(['undefined', 'excluded']);
  });

  it('takes Step for a call, not a definition', async () => {
    const steps = `import { Given, Step } from '${MODULE}';\nGiven('a door', function () { Step(this, 'a lid'); });\nGiven('a lid', f);\nGiven('a hose', f);`;
    const { unused } = await matchProject({ 'cypress/e2e/a.js': steps, 'cypress/e2e/a.feature': feature('a door') });
    expect(unused.map(({ pattern }) => pattern)).toEqual(['a hose']);
  });
});

describe('playwright-bdd', () => {
  const config = (options) =>
    `import { defineBddConfig } from 'playwright-bdd';\nexport default { testDir: defineBddConfig(${JSON.stringify(options)}) };`;
  const steps = (code, options = '') =>
    `import { createBdd } from 'playwright-bdd';\nconst { Given, When, Step } = createBdd(test${options});\n${code}`;

  it('reads fixtures, lists of patterns and decorators, within the configured steps', () =>
    expectSteps(
      {
        'playwright.config.ts': config({ features: 'features/*.feature', steps: ['steps/*.ts'] }),
        'steps/fixtures.ts': "import { createBdd } from 'playwright-bdd';\nexport const { Given } = createBdd(test);",
        'steps/a.ts':
          "import { Given } from './fixtures';\nimport '../pages/lid';\nGiven(['a door', /a (door|hatch)/], f);",
        'pages/lid.ts':
          "import { Fixture, Step } from 'playwright-bdd/decorators';\nexport @Fixture('lid') class Lid { @Step('a lid') open() {} }",
        'old/a.ts': steps("Given('a drum', f);"),
      },
      { defined: ['a door', 'a hatch', 'a lid'], undefined: ['a drum'] },
    ));

  it('ties steps to tags, and prefers those that have some', async () => {
    const { steps: found } = await matchProject({
      'playwright.config.ts': config({ featuresRoot: 'features' }),
      'features/a.ts': steps("Given('a door', f);\nGiven('a door', { tags: '@dry' }, f);"),
      'features/b.ts': steps("Given('a drum', f);", ", { tags: '@dry' }"),
      'features/@wet/c.ts': steps("Given('a hose', f);"),
      'features/@wet/a.feature': feature('a hose'),
      'features/a.feature': tagged({
        '': 'a door',
        '@dry': 'a door',
        '@dry @a': 'a drum',
        '@b': 'a drum',
        '@c': 'a hose',
      }),
    });
    expect(found.map(({ status, definition }) => definition?.line ?? status)).toEqual([
      3,
      3,
      4,
      3,
      'undefined',
      'undefined',
    ]);
  });

  it('matches keywords on request', () =>
    expectSteps(
      {
        'playwright.config.ts': config({ featuresRoot: 'features', matchKeywords: true }),
        'features/a.ts': steps("Given('a door', f);\nStep('a lid', f);"),
      },
      { defined: ['Given a door', 'And a door', 'When a lid'], undefined: ['When a door'] },
    ));

  it('leaves out what its configuration and special tags do', async () => {
    const statuses = await statusesOf({
      'playwright.config.ts': config({ featuresRoot: 'features', tags: 'not @slow' }),
      'features/a.ts': steps("Given('a door', f);"),
      'drafts/a.feature': feature('a door'),
      'features/a.feature': tagged({ '': 'a door', '@slow': 'a door', '@fixme': 'a door' }),
    });
    expect(statuses).toEqual(['excluded', 'defined', 'excluded', 'excluded']);
  });
});
