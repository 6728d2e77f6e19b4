import { describe, expect, it } from 'vitest';
import { expectSteps, feature, matchProject, statusesOf, tagged } from '../../../support/steps.ts';

const r = String.raw;
const AT = 'features/laundry.feature';
const step = (decorator) => `@${decorator}\ndef step_impl(context, *args, **kwargs):\n    pass\n`;
const steps = (...lines) =>
  `from behave import *\n${lines.map((line) => (/^(given|when|then|step)\(/.test(line) ? step(line) : line)).join('\n')}\n`;
const project = (...lines) => ({ 'features/steps/laundry.py': steps(...lines) });

describe('patterns', () => {
  it('reads a field as one of parse, and brackets as text', async () => {
    await expectSteps(project(`given('pump "{name}" is on')`, "given('I call run() {n:d} times')"), {
      defined: ['pump "A" is on', 'I call run() 2 times'],
      undefined: ['pump A is on', 'I call run 2 times', 'I call run() many times'],
    });
  });

  it('follows the matcher from line to line, and starts afresh in each file', async () => {
    const files = {
      ...project("given('a (.+) hat')", "use_step_matcher('re')", r`given(r'(?P<n>\d+) socks?')`),
      'features/steps/more.py': steps("given('{n:d} coats')"),
    };
    await expectSteps(files, { defined: ['a (.+) hat', '1 sock', '2 coats'], undefined: ['a red hat', '1 sock more'] });
  });

  it('takes the default matcher from environment.py', async () => {
    const files = {
      ...project("given('a (red|blue) hat')"),
      'features/environment.py': steps("use_step_matcher('re')"),
    };
    await expectSteps(files, { defined: ['a red hat'], undefined: ['a green hat'] });
  });

  it('resolves registered types', async () => {
    const files = project(
      'import parse, os',
      'from parse_type import TypeBuilder',
      r`@parse.with_pattern(r'\d+')`,
      'def number(text): return int(text)',
      'def word(text): return text',
      "word.pattern = '[a-z]+'",
      'def plain(text): return text',
      "@parse.with_pattern(os.environ.get('SIZES', 'XL'))",
      'def size(text): return text',
      "register_type(Number=number, Word=word, Plain=plain, Size=size, **{'Colour': TypeBuilder.make_choice(['red', 'blue'])})",
      "use_step_matcher('cfparse')",
      "given('loads {all:Number+}')",
      "given('a {colour:Colour} {thing:Word}')",
      "given('note {text:Plain}')",
      "given('size {size:Size}')",
    );
    await expectSteps(files, {
      defined: ['loads 1, 2', 'a red hat', 'note it all'],
      unknown: ['size XL'],
      undefined: ['loads some', 'a green hat', 'a red 5'],
    });
  });

  it('reads Cucumber expressions where they are turned on', async () => {
    const files = project(
      'from behave.cucumber_expression import use_step_matcher_for_cucumber_expressions, define_parameter_type, ParameterType',
      'use_step_matcher_for_cucumber_expressions()',
      "define_parameter_type(ParameterType(name='colour', regexp='red|blue', type=str))",
      "given('{int} {colour} hat(s)')",
    );
    await expectSteps(files, { defined: ['2 red hats'], undefined: ['2 green hats'] });
  });
});

describe('releases', () => {
  const files = {
    ...project("given('these socks')", "given('a hat')"),
    [AT]: feature('these socks:\n      | red |', 'A Hat'),
  };

  it.each([
    ['behave==1.2.6', ['defined', 'defined']],
    ['behave>=1.3', ['undefined', 'undefined']],
    ['behave>=1.2.5', ['defined', 'unknown']],
  ])('a colon before a table, and another case, with %s', async (requirement, expected) => {
    expect(await statusesOf({ ...files, 'requirements-dev.txt': requirement })).toEqual(expected);
  });

  it('keeps a colon that a definition asks for', async () => {
    expect(
      await statusesOf({ ...project("given('these socks:')"), [AT]: feature('these socks:\n      | red |') }),
    ).toEqual(['defined']);
  });
});

describe('scope', () => {
  it('ties a definition to its keyword, but for @step', async () => {
    await expectSteps(project("given('a hat')", "then('it is dry')", "step('I wait')"), {
      defined: ['Given a hat', 'When I wait', 'Then it is dry', 'And it is dry'],
      undefined: ['When a hat', 'And it is dry'],
    });
  });

  it('takes the first match, and calls a repeated pattern ambiguous', async () => {
    const files = {
      ...project(
        "step('a {thing}')",
        "given('a red {thing}')",
        "given('a {colour} hat')",
        "given('twice')",
        "given('twice')",
      ),
      [AT]: feature('a red hat', 'twice'),
    };
    const [first, second] = (await matchProject(files)).steps;
    expect([first.definition.pattern, second.status]).toEqual(['a red {thing}', 'ambiguous']);
  });

  it('loads the steps folder and what it imports, and no more', async () => {
    const files = {
      ...project('import shared.doors', 'from inner import hats'),
      'shared/doors.py': steps("given('a door')"),
      'features/steps/inner/hats.py': steps("given('a hat')"),
      'features/steps/inner/coats.py': steps("given('a coat')"),
      'other/steps/socks.py': steps("given('a sock')"),
    };
    await expectSteps(
      files,
      { defined: ['a door', 'a hat'], undefined: ['a coat', 'a sock'] },
      'features/deep/a.feature',
    );
  });

  it.each([
    { 'behave.ini': '[behave]\nuse_nested_step_modules = true\n' },
    project(
      'import pkgutil, importlib',
      "for module in pkgutil.walk_packages(['features/steps/inner'], 'inner.'):",
      '    importlib.import_module(module.name)',
    ),
  ])('loads the folders below when told to (%#)', async (files) => {
    await expectSteps(
      { ...files, 'features/steps/inner/hats.py': steps("given('a hat')") },
      { defined: ['a hat'], undefined: ['a coat'] },
    );
  });

  it('needs no import of the decorators, and takes none from another library', async () => {
    const files = {
      'features/steps/a.py': step("given('a hat')"),
      'features/steps/b.py': `from hypothesis import given\n${step("given('a coat')")}`,
    };
    await expectSteps(files, { defined: ['a hat'], undefined: ['a coat'] });
  });

  it.each([
    ['from behaving.web.steps import *', 'unknown'],
    ['from acme import login_steps', 'unknown'],
    ['from hamcrest import *\nimport requests', 'undefined'],
  ])('after %s a step without a definition is %s', async (line, status) => {
    await expectSteps(project(line, "given('a hat')"), { defined: ['a hat'], [status]: ['a coat'] });
  });
});

it.each([
  ['behave.ini', '[behave]\ndefault_tags = -@wip\n  ~slow\n'],
  ['tox.ini', '[tox]\ntags = fast\n[behave]\ntags = not wip and not @slow\n'],
  ['pyproject.toml', '[tool.behave]\ndefault_tags = ["not @wip", "not @slow"]\n'],
])('follows the tag filter in %s', async (file, text) => {
  const files = {
    ...project("given('a hat')"),
    [file]: text,
    [AT]: tagged({ '@wip': 'a coat', '@slow': 'a coat', '@new': 'a coat' }),
  };
  expect(await statusesOf(files)).toEqual(['excluded', 'excluded', 'undefined']);
});

it('counts a step that code calls as a use', async () => {
  const files = project(
    "given('a hat')",
    "given('{n:d} socks')",
    "given('a coat')",
    'def dress(context, n):',
    "    context.execute_steps(f'''\n        Given {n} socks\n    ''')",
  );
  const { unused } = await matchProject({ ...files, [AT]: feature('a hat') });
  expect(unused.map(({ pattern }) => pattern)).toEqual(['a coat']);
});

it('claims no steps folder of another runner', async () => {
  const { frameworksOf } = await matchProject({
    'features/steps/a.py': `from aloe import *\n${step("step('a hat')")}`,
    [AT]: feature('a hat'),
  });
  expect(frameworksOf(AT)).toEqual([]);
});

describe("behave's own Gherkin", () => {
  const text =
    "Feature: Laundry\n  when in doubt, wash\n  Scenario: One\n    given a hat\n      '''\n      and a feather\n      '''\n    THEN it is dry\n";

  it('has keywords in any case, and a third kind of doc string', async () => {
    const { steps: read } = await matchProject({ ...project("given('a hat')", "then('it is dry')"), [AT]: text });
    expect(read.map(({ text, status }) => `${status}: ${text}`)).toEqual(['defined: a hat', 'defined: it is dry']);
  });

  it('is not that of other runners', async () => {
    expect(await statusesOf({ 'features/steps/a.py': 'from pytest_bdd import given\n', [AT]: text })).toEqual([]);
  });
});
