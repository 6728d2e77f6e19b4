import { expect, it } from 'vitest';
import { expectSteps, feature, statusesOf, tagged } from '../../../support/steps.ts';

const go = (code, imports = '') => `package a\nimport (\n"github.com/cucumber/godog"\n${imports}\n)\n${code}\n`;
const initializer = (name, ...patterns) =>
  `func ${name}(ctx *godog.ScenarioContext) {\n${patterns.map((one) => `ctx.Step(\`${one}\`, f)\n`).join('')}}\n`;
const suite = (name, options) =>
  `func Test${name}(t *testing.T) { godog.TestSuite{ScenarioInitializer: ${name}, Options: &godog.Options{${options}}}.Run() }\n`;

it('matches by keyword, and anywhere in the step', () =>
  expectSteps(
    {
      'a_test.go': go(
        'func I(ctx *godog.ScenarioContext) {\nctx.Given(`^a door$`, f)\nctx.Step(`(?i)LID`, f)\nlog.Step(ctx, "a hose")\nhelp := "ctx.Step(`a drum`, f)"\n}',
      ),
    },
    { defined: ['a door', 'And a door', 'Then my lid shuts'], undefined: ['When a door', 'a hose', 'a drum'] },
  ));

it.each([
  ['v0.15.0', 'Strict: true', 'ambiguous'],
  ['v0.15.0', '', 'defined'],
  ['v0.12.6', 'Strict: true', 'defined'],
])('in %s with {%s}, two matches are %s', (version, options, status) =>
  expectSteps(
    {
      'go.mod': `module a\nrequire github.com/cucumber/godog ${version}\n`,
      'a_test.go': go(suite('I', options) + initializer('I', 'door', 'a door')),
    },
    { [status]: ['a door'] },
  ),
);

it('excludes nothing for paths that start from another folder', () =>
  expectSteps(
    { 'cmd/main.go': go(suite('I', 'Paths: []string{"features"}') + initializer('I', 'a door')) },
    { defined: ['a door'], undefined: ['a hose'] },
  ));

it('gives each suite what its initializer reaches', async () => {
  const wash = 'func Wash(ctx *godog.ScenarioContext) { shared.Register(ctx); ctx.Step(`a hose`, f) }\n';
  const statuses = await statusesOf({
    'a_test.go': go(
      suite('Wash', 'Paths: []string{"wash"}') +
        suite('Dry', 'Paths: []string{"dry/a.feature"}') +
        wash +
        initializer('Dry', 'a drum'),
      '"example.com/a/shared"',
    ),
    'shared/s.go': go(initializer('Register', 'a door')),
    'drafts/a.feature': feature('a door'),
    'dry/a.feature': feature('a door', 'a drum', 'a hose'),
    'wash/a.feature': feature('a door', 'a drum', 'a hose'),
  });
  expect(statuses).toEqual(['excluded', 'undefined', 'defined', 'undefined', 'defined', 'undefined', 'defined']);
});

it.each([
  ['', 'excluded'],
  ['func init() { if windows { opts.Tags = "" } }', 'undefined'],
])('honours tags that are constant: %s', async (more, status) => {
  const code = `var opts = godog.Options{Tags: "~@wip && ~@slow"}\n${more}\nfunc TestMain(m *testing.M) { godog.TestSuite{ScenarioInitializer: I, Options: &opts}.Run() }\n`;
  const files = {
    'a_test.go': go(code + initializer('I', 'a door')),
    'features/a.feature': tagged({ '': 'a door', '@slow': 'a hose' }),
  };
  expect(await statusesOf(files)).toEqual(['defined', status]);
});

it.each([
  ['github.com/godogx/httpsteps', 'unknown'],
  ['github.com/DataDog/datadog', 'undefined'],
])('with %s, a missing step is %s', (module, status) =>
  expectSteps(
    { 'a_test.go': go(initializer('I', 'a door'), `"${module}"`) },
    { defined: ['a door'], [status]: ['a hose'] },
  ),
);
