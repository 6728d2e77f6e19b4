import { expect, it } from 'vitest';
import { expectSteps, statusesOf, tagged } from '../../../support/steps.ts';

const steps = (code) => ({ 'features/step_definitions/steps.rb': code });

it.each([
  'Given(/^a door$/) { }',
  'When /\\Aa door\\z/ do\nend',
  'Then %r!^a (?:door|hatch)$! do\nend',
  "And 'a door(s)' do\nend",
  "Given('a door', :open_door)",
  'DOOR = /^a door$/\nGiven DOOR do\nend',
  "PART = 'door'\nGiven(/^a #{PART}$/) { }",
  '%w[door hatch].each { |part| Given("a #{part}") { } }',
  "ParameterType(name: 'part', regexp: /door|hatch/, transformer: ->(s) { s })\nGiven('a {part}') { }",
])('reads %s', (code) =>
  expectSteps(steps(`${code}\n# Given('a drum') { }\n=begin\nGiven('a drum') { }\n=end\n`), {
    defined: ['a door'],
    undefined: ['a drum'],
  }),
);

it("reads the keywords of the features' language", async () => {
  const files = {
    ...steps('Angenommen(/^eine Tür$/) { }'),
    'features/a.feature': '# language: de\nFunktionalität: F\n Szenario: S\n  Angenommen eine Tür\n  Dann ein Deckel\n',
  };
  expect(await statusesOf(files)).toEqual(['defined', 'undefined']);
});

it.each([
  ['2.4.0', { defined: ['a red door (big)'], undefined: ['a red door'] }],
  ['9.2.0', { defined: ['a $colour door big'], undefined: ['a red door (big)'] }],
])('reads strings as Cucumber %s does', (version, expected) =>
  expectSteps(
    {
      ...steps("Given('a $colour door (big)') { }"),
      Gemfile: '',
      'Gemfile.lock': `GEM\n  specs:\n    cucumber (${version})\n`,
    },
    expected,
  ),
);

it.each([
  ['', 'ambiguous'],
  ['default: --guess', 'defined'],
])('with the profile "%s", two matches are %s', (profile, status) =>
  expectSteps(
    { ...steps("Given(/door/) { }\nGiven('a door') { }"), 'cucumber.yml': profile },
    { [status]: ['a door'] },
  ),
);

it('loads the features folder and what it requires', () =>
  expectSteps(
    {
      'features/support/env.rb': "require 'washer/steps'\nrequire 'capybara/cucumber'",
      'lib/washer/steps.rb': "Given('a door') { }",
      'cucumber.yml': 'default: --strict',
      'old/steps.rb': "Given('a drum') { }",
    },
    { defined: ['a door'], undefined: ['a drum'] },
  ));

it.each([
  [steps("Given('a door') { }"), { defined: ['a door'] }],
  [{}, {}],
])('leaves to a library what nothing else defines', (files, expected) =>
  expectSteps(
    { ...files, 'features/support/env.rb': "require 'aruba/cucumber'" },
    { ...expected, unknown: ['I run `ls`'] },
  ),
);

it.each([
  ['cucumber.yml', 'default: --tags ~@wip --strict\nwip: --tags @wip:3 --wip', 'excluded'],
  [
    'config/cucumber.yml',
    "<%\nstd = \"--format #{ENV['F'] || 'pretty'} --tags 'not @wip'\"\n%>\ndefault: <%= std %> features",
    'excluded',
  ],
  ['Rakefile', 'Cucumber::Rake::Task.new do |t|\n  t.cucumber_opts = "--tags \'not @wip\' --strict"\nend', 'excluded'],
  ['cucumber.yml', "default: -p base\nbase: ['--tags', 'not @wip']", 'excluded'],
  ['cucumber.yml', "default: <%= ENV['CI'] ? '--tags ~@wip' : '' %>", 'undefined'],
])('reads the tags in %s: %s', async (name, text, status) => {
  const files = {
    ...steps("Given('a door') { }"),
    [name]: text,
    'features/a.feature': tagged({ '': 'a door', '@wip': 'a hose' }),
  };
  expect(await statusesOf(files)).toEqual(['defined', status]);
});

it.each([
  [
    "require File.join(ROOT, 'lib', 'steps')",
    { defined: ['a door'], unknown: ['a drum'] },
    "require 'aruba/cucumber'\nGiven('a door') { }",
  ],
  [
    "require File.expand_path('../../lib/steps', __dir__)",
    { defined: ['a door'], undefined: ['a drum'] },
    "Given('a door') { }",
  ],
  [
    "Dir['lib/*.rb'].each { |file| require file }",
    { defined: ['a door'], undefined: ['a hose'] },
    "Given('a door') { }",
  ],
  ["require_relative '../../../shared/steps'", { unknown: ['a hose'] }, ''],
])('follows %s', (env, expected, code) =>
  expectSteps(
    {
      'features/support/env.rb': env,
      'lib/steps.rb': code,
      'cucumber.yml': 'default: --strict',
      'old/drum.rb': "Given('a drum') { }",
    },
    expected,
  ),
);

it.each([
  ['billy/capybara/cucumber', 'undefined'],
  ['capybara-screenshot/cucumber', 'undefined'],
  ['database_cleaner/cucumber', 'undefined'],
  ['knapsack_pro/cucumber', 'undefined'],
  ['factory_girl/step_definitions', 'unknown'],
  ['cucumber/timecop', 'unknown'],
  ['json_spec/cucumber', 'unknown'],
  ['unheard_of/cucumber', 'unknown'],
])('after a require of %s, an unmatched step is %s', (gem, status) =>
  expectSteps(steps(`require '${gem}'\nGiven('a door') { }`), { defined: ['a door'], [status]: ['a drum'] }),
);
