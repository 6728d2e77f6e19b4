import { describe, expect, it } from 'vitest';
import { defining, expectSteps, feature, matchProject, script, statusesOf, tagged } from '../../../support/steps.ts';

describe('definitions', () => {
  it.each([
    "const { Given: step } = require('@cucumber/cucumber'); step('a door', f);",
    "import * as c from '@cucumber/cucumber'; c.When('a door', { timeout: 5 }, f);",
    "const c = require('cucumber'); const step = c.defineStep; step(/^a door$/, f);",
    'module.exports = function () { this.Given(/^a door$/, f); };',
    "const { defineSupportCode } = require('cucumber'); defineSupportCode(({ Given }) => { Given('a door', f); });",
    "import { Given as G } from '@cucumber/cucumber'; function Given(p, f) { G(`a ${p}`, f); } Given('door', f);",
    "import { Given as G } from '@cucumber/cucumber'; const Given = (...args) => G(...args); Given('a door', f);",
    "import * as c from '@cucumber/cucumber'; const safe = (g) => (p, f) => g(p, f); const Given = safe(c.Given); Given('a door', f);",
    "import { binding, given } from 'cucumber-tsflow'; @binding() class S { @given('a door') door() {} }",
    "import { Given } from '@cucumber/cucumber'; if (a) Given('a door', f); else Given('a door', g);",
  ])('%s', (code) =>
    expectSteps({ 'features/steps.ts': code }, { defined: ['a door'], undefined: ['a drum', 'door'] }),
  );

  it('follows an alias and a wrapper that another file exports', () =>
    expectSteps(
      {
        'lib/bdd.js': script(
          'export const step = Given;\nexport function screen(name) { Then(`the ${name} screen`, f); }',
        ),
        'features/a.js': "import { step } from '../lib/bdd.js';\nstep('a door', f);",
        'features/b.js': "import { screen } from '../lib/bdd.js';\nscreen('start');",
      },
      { defined: ['a door', 'the start screen'], undefined: ['the last screen'] },
    ));

  it('ignores keywords, finds a regex anywhere in the step, and reports two matches', () =>
    expectSteps(
      { 'features/s.js': script("Then(/door/, f); Given('a red door', f); Given('a lid', f);") },
      { defined: ['my door shuts', 'When a lid'], ambiguous: ['a red door'] },
    ));

  it('counts no compiled copy', () =>
    expectSteps({ 'features/s.ts': defining('a door'), 'features/s.js': defining('a door') }, { defined: ['a door'] }));

  it('reads parameter types from any file, and notes one that is missing', async () => {
    const files = {
      'features/types.js': script(
        "const ALL = ['red', 'blue'];\ndefineParameterType({ name: 'colour', regexp: new RegExp(ALL.join('|')) });\ndefineParameterType({ name: 'size', regexp: load() });",
      ),
      'features/s.js': defining(['a {colour} door', 'a {size} lid', 'a {shape} drum']),
    };
    await expectSteps(files, {
      defined: ['a blue door'],
      unknown: ['a big lid'],
      undefined: ['a green door', 'a round drum'],
    });
    const { notes } = await matchProject({ ...files, 'features/a.feature': feature('a door') });
    expect(notes).toEqual([
      'The definition at features/s.js:4 matches no step: the parameter type {shape} is not defined.',
    ]);
  });
});

describe('scope', () => {
  const code = { 'e2e/steps/door.js': defining('a door'), 'old/drum.js': defining('a drum') };

  it.each([
    ['cucumber.json', '{"default": {"import": ["e2e/**/*.js"]}}'],
    ['cucumber.yaml', 'default:\n  require: [e2e/steps]'],
    ['cucumber.js', "module.exports = { default: ['--require e2e', '--format progress'].join(' ') };"],
    [
      'cucumber.cjs',
      "const common = { require: ['./e2e/steps/*.js'] }; const all = { default: { ...common } }; module.exports = all;",
    ],
    ['cucumber.mjs', "export default { import: ['e2e/**/*.{js,ts}'] };"],
    ['cucumber.mjs', "export default () => ({ default: { import: ['e2e/'] } });"],
    ['package.json', '{"scripts": {"test": "tsc && CI=1 cucumber-js -r \'e2e/**/*.js\' -f json:out.json"}}'],
    ['wdio.conf.js', "exports.config = { cucumberOpts: { require: ['./e2e/steps/*.js'] } };"],
  ])('loads what %s names: %s', (name, text) =>
    expectSteps(
      { 'package.json': '{"devDependencies": {"@cucumber/cucumber": "12"}}', ...code, [name]: text },
      { defined: ['a door'], undefined: ['a drum'] },
    ),
  );

  it.each([
    ["export default { import: ['dist/**/*.js'] };"],
    ['export default { import: [process.env.STEPS] };'],
    ['export default await load();'],
  ])('falls back on the package for %s', (text) =>
    expectSteps({ ...code, 'cucumber.mjs': text }, { defined: ['a door', 'a drum'], undefined: ['a hose'] }),
  );

  it('doubts code outside the features folder while no command is seen', () =>
    expectSteps(
      { ...code, 'features/s.js': defining('a lid') },
      { defined: ['a lid'], unknown: ['a door'], undefined: ['a hose'] },
    ));

  it('loads what the loaded files import', () =>
    expectSteps(
      {
        ...code,
        'cucumber.json': '{"default": {}}',
        'features/all.js': "import '../e2e/index.js';",
        'e2e/index.js': "require('./steps/door');",
      },
      { defined: ['a door'], undefined: ['a drum'] },
    ));

  it('keeps the packages of a monorepo apart', async () => {
    const one = (name, text) => ({
      [`${name}/package.json`]: '{}',
      [`${name}/test/steps.js`]: defining(['a door', text]),
      [`${name}/specs/a.feature`]: feature('a door', 'a drum'),
    });
    expect(await statusesOf({ ...one('a', 'a drum'), ...one('b', 'a lid') })).toEqual([
      'defined',
      'defined',
      'defined',
      'undefined',
    ]);
  });

  it('wants a step defined in every profile that names its feature', () => {
    const profile = (name) => ({ paths: ['features'], require: [name] });
    const files = {
      'cucumber.json': JSON.stringify({ api: profile('api'), ui: profile('ui') }),
      'api/s.js': defining(['a door', 'a lid']),
      'ui/s.js': defining('a door'),
    };
    return expectSteps(files, { defined: ['a door'], undefined: ['a lid'] });
  });

  it('takes any profile that names no features', () => {
    const files = {
      'cucumber.json': '{"api": {"require": ["api"]}, "ui": {"require": ["ui"]}}',
      'api/s.js': defining(['a door', 'a lid']),
      'ui/s.js': defining('a door'),
    };
    return expectSteps(files, { defined: ['a door', 'a lid'], undefined: ['a hose'] });
  });

  it.each([
    [{ 'features/all.js': "import 'wdio-cucumber-steps';" }, 'unknown'],
    [{ 'cucumber.json': '{"default": {"require": ["features", "node_modules/kit/index.js"]}}' }, 'unknown'],
    [{ 'features/all.js': "import Steps from 'rc-steps'; import 'rc-steps/index.css';" }, 'undefined'],
    [{ 'features/all.js': "import 'dotenv/config'; import html from 'cucumber-html-reporter';" }, 'undefined'],
  ])('with %j, a missing step is %s', (files, status) =>
    expectSteps({ ...files, 'features/s.js': defining('a door') }, { defined: ['a door'], [status]: ['a hose'] }),
  );
});

describe('filters', () => {
  const files = {
    'features/s.js': defining('a door'),
    'features/a.feature': tagged({ '': 'a hose', '@wip': 'a hose', '@slow': 'a hose' }),
  };
  const withProfiles = (profiles) => ({ ...files, 'cucumber.json': JSON.stringify(profiles) });
  const usual = { tags: 'not @wip and not @slow' };

  it.each([
    [{ default: usual }, ['undefined', 'excluded', 'excluded']],
    [
      { default: usual, all: { tags: '' }, wip: { tags: '@wip' }, slow: { tags: '@slow' } },
      ['undefined', 'excluded', 'undefined'],
    ],
    [{ default: { tags: '@slow' } }, ['excluded', 'excluded', 'undefined']],
    [{ slow: { tags: '@slow' } }, ['undefined', 'undefined', 'undefined']],
    [{ default: { tags: 'not (' } }, ['undefined', 'undefined', 'undefined']],
    [{ default: { paths: ['nowhere/**'] } }, ['undefined', 'undefined', 'undefined']],
  ])('%j', async (profiles, statuses) => {
    expect(await statusesOf(withProfiles(profiles))).toEqual(statuses);
  });

  it("leaves out features beyond the default profile's paths", async () => {
    const project = {
      ...withProfiles({ default: { paths: ['features/done/**'] } }),
      'features/done/a.feature': feature('a door'),
    };
    expect(await statusesOf(project)).toEqual(['excluded', 'excluded', 'excluded', 'defined']);
  });

  it.each([
    [{ test: "cucumber-js -t 'not @wip'", slow: 'cucumber-js -t @slow' }, 'excluded'],
    [{ test: "cucumber-js -t 'not @wip'", all: 'cucumber-js' }, 'undefined'],
  ])('leaves out what all of the scripts %j do', async (scripts, status) => {
    const project = { ...withProfiles({ default: { strict: true } }), 'package.json': JSON.stringify({ scripts }) };
    expect(await statusesOf(project)).toEqual(['undefined', status, 'undefined']);
  });

  it('gives the reason, and matches excluded steps on request', async () => {
    const project = withProfiles({ default: usual, slow: { tags: '@slow' } });
    expect((await matchProject(project)).steps[1].reason).toBe(
      'the tag filter "not @wip and not @slow" in cucumber.json leaves it out',
    );
    expect(await statusesOf(project, { includeExcluded: true })).toEqual(['undefined', 'undefined', 'undefined']);
  });

  it('reports a configuration that does not parse, and filters nothing', async () => {
    const { steps, skipped } = await matchProject({ ...files, 'cucumber.json': '{"default": ' });
    expect(steps.map(({ status }) => status)).toEqual(['undefined', 'undefined', 'undefined']);
    expect(skipped).toMatchObject([{ file: 'cucumber.json', reason: expect.stringContaining('cannot be parsed') }]);
  });
});

describe('a path that matches no file', () => {
  const matched = (paths, more) =>
    matchProject({
      'cucumber.json': JSON.stringify({ default: { require: paths } }),
      'features/steps/door.ts': defining('a door'),
      'features/hooks.js': '',
      'features/a.feature': feature('a door'),
      ...more,
    });

  it.each([[['other/*.js']], [['steps/*.ts']], [['features/step/*.ts', 'features/hooks.js']]])(
    'loads nothing: %j',
    async (paths) => {
      const { steps, notes } = await matched(paths);
      expect(steps).toMatchObject([{ status: 'undefined', obstacle: 'is not loaded for this feature' }]);
      expect(notes).toEqual([`The path "${paths[0]}" in cucumber.json matches no file, so it loads no definitions.`]);
    },
  );

  it.each([
    [['dist/steps/*.js']],
    [['./build/features/**/*.js']],
    [['lib/steps/door.js']],
    [['features/steps/*.js']],
    [['ts-node/register', 'features/steps/*.ts']],
    [['js/steps/*.js'], { 'tsconfig.json': '{"compilerOptions": {"outDir": "./js"}}' }],
  ])('stands for its source: %j', async (paths, more) => {
    expect(await matched(paths, more)).toMatchObject({ steps: [{ status: 'defined' }], notes: [] });
  });

  it('is noted where it is build output of no source that is seen', async () => {
    expect(await matched(['dist/bundle.js'])).toMatchObject({
      steps: [{ status: 'defined' }],
      notes: [expect.stringContaining('those of the package are assumed')],
    });
  });
});
