import { expect, it } from 'vitest';
import { expectSteps, feature, matchProject } from '../../support/steps.ts';

const COMPILED = `const cucumber_1 = require('@cucumber/cucumber');
(0, cucumber_1.When)('a door', f);
(0, cucumber_1.When)('a lid', f);`;
const withKit = (code) => ({
  'package.json': '{"devDependencies": {"@kit/steps-web": "1"}}',
  'features/all.js': "import '@kit/steps-web';",
  'node_modules/@kit/steps-web/package.json': '{"name": "@kit/steps-web", "main": "index.js"}',
  'node_modules/@kit/steps-web/index.js': "require('./lib/door');",
  'node_modules/@kit/steps-web/lib/door.js': code,
});

it('reads a library in node_modules, and calls none of its steps unused', async () => {
  const { steps, unused } = await matchProject({
    ...withKit(COMPILED),
    'features/a.feature': feature('a door', 'a hose'),
  });
  expect([steps.map(({ status }) => status), unused]).toEqual([['defined', 'undefined'], []]);
});

it('leaves steps unknown where a library shows no definitions', () =>
  expectSteps(withKit('register(table);'), { unknown: ['a door'] }));

it('reads the locked version of a gem in vendor/bundle', () =>
  expectSteps(
    {
      Gemfile: "gem 'aruba'",
      'Gemfile.lock': 'GEM\n  specs:\n    aruba (2.3.0)\n',
      'features/support/env.rb': "require 'aruba/cucumber'",
      'vendor/bundle/ruby/3.3.0/gems/aruba-2.3.0/lib/aruba/cucumber.rb': "Given('a door') { }",
      'vendor/bundle/ruby/3.3.0/gems/aruba-1.0.0/lib/aruba/cucumber.rb': "Given('a hose') { }",
    },
    { defined: ['a door'], undefined: ['a hose'] },
  ));
