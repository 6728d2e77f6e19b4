import { describe, expect, it } from 'vitest';
import { expectSteps, feature, matchProject, scenario, statusesOf, tagged } from '../../../support/steps.ts';

const r = String.raw;
const AT = 'features/laundry.feature';
const BINDS = `scenarios('${AT}')`;
const python = (...lines) =>
  `import re\nimport pytest_bdd as bdd\nfrom pytest_bdd import given, when, then, step, parsers, scenario, scenarios\n${lines
    .map((line) =>
      /^(bdd\.)?(given|when|then|step|scenario)\(/.test(line)
        ? `@${line}\ndef test_or_step(): pass`.replace('test_or_step', line.startsWith('scenario') ? 'test_it' : '_')
        : line,
    )
    .join('\n')}\n`;
const project = (...lines) => ({ 'test_laundry.py': python(BINDS, ...lines) });

describe('patterns', () => {
  it('reads a parser in its own syntax, and a plain string as it stands', async () => {
    const files = project(
      'given(parsers.parse("a cart with {n:d} items"))',
      'bdd.given(bdd.parsers.re(r"sorted by (?P<k>age|size)"))',
      'given("a {plain} " "hat")',
      'given(parsers.re("a coat", flags=re.I | re.S))',
    );
    await expectSteps(files, {
      defined: ['a cart with 2 items', 'A Cart with 2 items', 'sorted by age', 'a {plain} hat', 'A COAT'],
      undefined: ['a cart with two items', 'sorted by name', 'sorted by age first', 'a red hat'],
    });
  });

  it('resolves constants and types across files', async () => {
    const files = {
      'words.py':
        'from parse_type import TypeBuilder\nMACHINE = "dryer"\nshould = TypeBuilder.make_enum({"should": True, "should not": False})\n',
      ...project(
        'from words import MACHINE, should',
        'given(parsers.parse(f"the {MACHINE} {{x:Should}} run", {"Should": should}))',
        'given(parsers.cfparse("it {x:Should?}stop", extra_types=dict(Should=should)))',
      ),
    };
    await expectSteps(files, {
      defined: ['the dryer should not run', 'it stop'],
      undefined: ['the dryer may run', 'the oven should run'],
    });
  });

  it('cannot tell what a parser of the project matches', async () => {
    const files = project(
      'class Mine(parsers.StepParser):',
      '    def is_matching(self, name): return name == "a hat"',
      '    def parse_arguments(self, name): return {}',
      'given(Mine("x"))',
    );
    await expectSteps(files, { unknown: ['a hat'], undefined: ['When a hat'] });
  });

  it.each([
    ['pytest-bdd==4.1.0', ['defined', 'defined', 'defined']],
    ['pytest-bdd>=8', ['undefined', 'undefined', 'undefined']],
    ['pytest-bdd', ['unknown', 'undefined', 'undefined']],
  ])('an outline, the end of a regex and a comment, with %s', async (requirement, expected) => {
    const text = `${feature('<n> socks', 'a hat more', 'a coat # warm').replace('Scenario', 'Scenario Outline')}    Examples:\n      | n |\n      | 2 |\n`;
    const files = project('given("<n> socks")', r`given(parsers.re("a hat"))`, 'given("a coat")');
    expect(await statusesOf({ ...files, [AT]: text, 'requirements.txt': requirement })).toEqual(expected);
  });
});

it('joins a doc string to its step where a pattern of several lines shows an older release', async () => {
  const files = project(r`given(parsers.parse("a note:\n{text}"))`, 'given(parsers.parse("socks:{rows}"))');
  const text = feature('a note:\n      """\n      wash\n      """', 'socks:\n      | red |', 'a note:');
  expect(await statusesOf({ ...files, [AT]: text })).toEqual(['defined', 'defined', 'undefined']);
});

describe('scope', () => {
  it('ties a definition to its keyword, but for @step', async () => {
    await expectSteps(project('given("a hat")', 'step("I wait")'), {
      defined: ['a hat', 'Then I wait'],
      undefined: ['When a hat'],
    });
  });

  it('sees its module, each conftest.py above, their plugins and what they import with *', async () => {
    const files = {
      'conftest.py': python('pytest_plugins = ["lib.doors", "pytester"]', 'given("a hat")'),
      'lib/doors.py': python('given("a door")'),
      'lib/coats.py': python('given("a coat")'),
      'lib/belts.py': python('@given("a belt")', 'def belt(): pass'),
      'pytest.ini': '[pytest]\npythonpath = .\n',
      'wash/test_wash.py': python('from lib.coats import *', 'from lib.belts import belt', `scenarios('../${AT}')`),
      'wash/test_other.py': python('given("a sock")'),
      'dry/conftest.py': python('given("a peg")'),
    };
    await expectSteps(files, { defined: ['a hat', 'a door', 'a coat'], undefined: ['a belt', 'a sock', 'a peg'] });
  });

  it('lets the nearest definition win', async () => {
    const files = {
      'conftest.py': python('given("a hat")'),
      ...project('given(parsers.parse("a {thing}"))'),
      [AT]: feature('a hat'),
    };
    expect((await matchProject(files)).steps[0].definition.file).toBe('test_laundry.py');
  });

  it('takes a computed list of plugins for the step modules below it', async () => {
    const files = {
      ...project(),
      'conftest.py':
        'from glob import glob\npytest_plugins = [one[:-3].replace("/", ".") for one in glob("lib/*.py")]\n',
      'lib/doors.py': python('given("a door")'),
    };
    await expectSteps(files, { defined: ['a door'], undefined: ['a hat'] });
  });

  it.each(['pytest_plugins = ["acme.web_steps"]', 'from acme_testing import *'])(
    'is unknown after %s',
    async (line) => {
      await expectSteps(
        { ...project('given("a hat")'), 'conftest.py': `${line}\n` },
        { defined: ['a hat'], unknown: ['a coat'] },
      );
    },
  );
});

describe('binding', () => {
  it.each([
    ["scenarios('laundry.feature')", '[pytest]\nbdd_features_base_dir = features/\n'],
    ["from pathlib import Path\nscenarios(str(Path(__file__).parent.parent / 'features'))", ''],
    ["import os\nscenarios(os.path.join(os.path.dirname(__file__), '..', 'features', 'laundry.feature'))", ''],
    [`from functools import partial\nbind = partial(scenario, '../${AT}')\n@bind('One')\ndef test_one(): pass`, ''],
  ])('finds the module that has %s', async (line, settings) => {
    const files = {
      'pytest.ini': settings,
      'tests/test_a.py': python(line, 'given("a hat")'),
      'tests/test_b.py': python('given("a coat")'),
    };
    await expectSteps(files, { defined: ['a hat'], undefined: ['a coat'] });
  });

  it('matches each scenario in the module that binds it, and vouches for none that is not bound', async () => {
    const names = { A: ['a hat'], B: ['a coat', 'a hat'], C: ['a hat', 'a sock'] };
    const files = {
      [AT]: `Feature: Laundry\n${Object.entries(names)
        .map(([name, texts]) => scenario(texts, { name }))
        .join('')}`,
      'test_a.py': python(`scenario('${AT}', 'A')`, 'given("a hat")'),
      'test_b.py': python(`scenario('${AT}', 'B')`, 'given("a coat")'),
    };
    expect(await statusesOf(files)).toEqual(['defined', 'defined', 'undefined', 'unknown', 'undefined']);
  });

  it('vouches for no file that is not bound', async () => {
    const files = { ...project('given("a hat")'), [AT]: feature('a hat') };
    await expectSteps(files, { unknown: ['a hat'], undefined: ['a coat'] }, 'features/new.feature');
  });

  it('leaves out what marks skip, and a scenario whose name comes again', async () => {
    const names = ['A', 'B', 'C', 'C'];
    const text = tagged({ '@skip': 'a coat', '@wip': 'a coat', '@old': 'a coat', '@new': 'a coat' }).replaceAll(
      'One',
      () => names.shift(),
    );
    const files = {
      ...project(),
      [AT]: text,
      'pyproject.toml': `[tool.pytest.ini_options]\naddopts = "-m 'not wip' -q"\n`,
    };
    expect(await statusesOf(files)).toEqual(['excluded', 'excluded', 'excluded', 'undefined']);
  });
});
