import { describe, expect, it } from 'vitest';
import { expectSteps, feature, matchProject, statusesOf, tagged } from '../../../support/steps.ts';

const r = String.raw;
const AT = 'features/laundry.feature';
const given = (...patterns) =>
  patterns.map((pattern) => `/** @Given ${pattern} */\npublic function ${pattern.replace(/\W/g, '')}() {}`).join('\n');
const php = (head, body = '') => `<?php\n${head}\n{\n${body}\n}\n`;
const project = (body, head = 'class FeatureContext') => ({ 'features/bootstrap/FeatureContext.php': php(head, body) });
const context = (name, pattern) => ({ [`tests/${name}.php`]: php(`namespace Shop;\nclass ${name}`, given(pattern)) });
const CONTEXTS = { ...context('Hats', 'a hat'), ...context('Coats', 'a coat') };

describe('definitions', () => {
  it('are in docblocks, several to each, whatever the keyword', async () => {
    const files = project(r`/**
      * Dresses up.
      * @Given /^(\d+) (?P<what>socks|hats)$/i
      * @when I (also) wear :thing
      * @Then a very \
      *   long step
      */
      public function a() {}`);
    await expectSteps(files, {
      defined: ['2 SOCKS', 'I also wear "a hat"', 'a very long step'],
      undefined: ['2 coats', 'I wear a hat'],
    });
  });

  it('are in attributes', async () => {
    const files = project(
      r`const HAT = 'a hat';
      #[Given(self::HAT), Does('/^\d+ socks$/')]
      #[\Behat\Step\Then(pattern: 'a :hue coat')]
      public function a() {}`,
      'use Behat\\Step\\Given;\nuse Behat\\Step\\When as Does;\nclass FeatureContext',
    );
    await expectSteps(files, { defined: ['a hat', '2 socks', 'a red coat'], undefined: ['a coat'] });
  });

  it('are not in plain comments, nor on hidden methods', async () => {
    const files = project(
      '/* @Given a hat */\npublic function a() {}\n/** @Given a coat */\nprivate function b() {}\n// @Given a sock\npublic function c() {}',
    );
    const { steps, notes } = await matchProject({ ...files, [AT]: feature('a hat', 'a coat', 'a sock') });
    expect(steps.map(({ status }) => status)).toEqual(['undefined', 'undefined', 'undefined']);
    expect(notes).toEqual([expect.stringContaining('starts with /**'), expect.stringContaining('is private')]);
  });

  it('are ambiguous where two match', async () => {
    await expectSteps(project(given('a :hue hat', 'a red :thing')), {
      defined: ['a blue hat'],
      ambiguous: ['a red hat'],
    });
  });

  it('are inherited from parents and traits, by their full names', async () => {
    const files = {
      ...project(
        `use Wear\\Socks;\n${given('a hat')}`,
        'use Shop\\Hats as Base;\nuse Shop\\Wear;\nclass FeatureContext extends Base implements \\Acme\\Aware',
      ),
      'tests/Hats.php': php('namespace Shop;\nclass Hats', given('a hat', 'a cap')),
      'other/Hats.php': php('namespace Other;\nclass Hats', given('a coat')),
      'tests/Wear/Socks.php': php('namespace Shop\\Wear;\ntrait Socks', given('a sock')),
    };
    await expectSteps(files, { defined: ['a hat', 'a cap', 'a sock'], undefined: ['a coat'] });
  });
});

describe('libraries', () => {
  const extending = (base) => project(given('a hat'), `class FeatureContext extends ${base}`);

  it("knows Mink's steps", async () => {
    await expectSteps(extending(r`\Behat\MinkExtension\Context\MinkContext`), {
      defined: [
        'a hat',
        'I am on "/login"',
        r`I fill in "name" with "a \"b\""`,
        'the "terms" checkbox should not be checked',
      ],
      undefined: ['I am on the moon', 'I press "a" and "b"'],
    });
  });

  it.each([
    [r`\Behat\MinkExtension\Context\RawMinkContext`, 'undefined'],
    [r`\Drupal\DrupalExtension\Context\DrupalContext`, 'unknown'],
  ])('below %s a step without a definition is %s', async (base, status) => {
    await expectSteps(extending(base), { defined: ['a hat'], [status]: ['I am on "/login"'] });
  });

  it('reads those that Composer has installed, and calls none of their steps unused', async () => {
    const files = {
      ...extending(r`\Acme\Web`),
      '.gitignore': 'vendor\n',
      'composer.json': '{ "require-dev": { "acme/behat-web": "^1" } }',
      'vendor/acme/behat-web/src/Web.php': php('namespace Acme;\nclass Web', given('a page', 'a form')),
    };
    await expectSteps(files, { defined: ['a hat', 'a page'], undefined: ['a coat'] });
    expect((await matchProject({ ...files, [AT]: feature('a hat') })).unused).toEqual([]);
  });

  it('does not read translations', async () => {
    const text = '# language: de\nFunktionalität: Wäsche\n  Szenario: Eins\n    Angenommen ich bin auf "/"\n';
    expect(await statusesOf({ ...extending(r`\Behat\MinkExtension\Context\MinkContext`), [AT]: text })).toEqual([
      'unknown',
    ]);
  });
});

describe('suites', () => {
  const suite = (lines) => `default:\n  suites:\n    shop:\n${lines.map((line) => `      ${line}\n`).join('')}`;
  const named = { 'behat.yml': suite(['contexts: [shop.hats]']) };

  it.each([
    {
      'behat.yml': suite(['paths: [ %paths.base%/features ]', 'contexts:', r`  - Shop\Hats: { size: 2 }`]),
      'behat.yml.dist': suite([r`contexts: [Shop\Coats]`]),
    },
    {
      'behat.yml.dist': 'imports: [config/all.yml]',
      'config/all.yml': 'imports: [shop.yml]',
      'config/shop.yml': suite([r`contexts: ['\Shop\Hats']`]),
    },
    {
      ...named,
      'config/services.xml': r`<services><service id="shop.hats" class="Shop\Hats" /></services><!-- context -->`,
    },
    {
      ...named,
      'config/services_test.yaml': '# Contexts\nservices:\n  shop.hats:\n    public: true\n    class: Shop\\Hats\n',
    },
    {
      ...named,
      'config/services.php':
        "<?php\n// Contexts\nuse Shop\\Hats;\n$container->services()->set('shop.hats', Hats::class);",
    },
    {
      'src/Profile.php': php('namespace Shop;\nclass Profile'),
      'behat.php': r`<?php
        use Behat\Config\{Config, Profile, Suite};
        use Shop\Hats;
        return (new Config())->withProfile((new Profile('default'))
          ->withSuite((new Suite('shop'))->withPaths(__DIR__ . '/features')->withContexts(Hats::class)));`,
    },
    {
      'behat.dist.php': r`<?php
        $suite = (new Suite('shop'))->addContext(\Shop\Hats::class, [2]);
        $profile = new Profile('default');
        $profile->withSuite($suite);
        return (new Config())->withProfile($profile);`,
    },
    {
      'behat.php': `<?php return (new Config())->withProfile((new Profile('default'))${Array.from(
        { length: 300 },
        (_, at) => r`->withSuite((new Suite('s${at}'))->addContext('Shop\Hats')->withPaths('%paths.base%/features'))`,
      ).join('\n')});`,
    },
  ])('have only the contexts that they name (%#)', async (settings) => {
    await expectSteps({ ...CONTEXTS, ...settings }, { defined: ['a hat'], undefined: ['a coat'] });
  });

  it.each([suite([r`contexts: [Shop\Hats, Acme\Web]`]), 'imports: [vendor/acme/suites.yml]', 'default: [oops'])(
    'may have more than is seen (%#)',
    async (text) => {
      await expectSteps({ ...CONTEXTS, 'behat.yml': text }, { defined: ['a hat'], unknown: ['a sock'] });
    },
  );

  it('must each define the steps that their filters pick', async () => {
    const settings = r`default:
  gherkin: { filters: { tags: ~@todo } }
  suites:
    ui: { contexts: [Shop\Hats], filters: { tags: "@shop&&@ui" } }
    api: { contexts: [Shop\Coats], filters: { tags: "@api,@rest" } }
    off: { contexts: [], enabled: false }
slow:
  suites:
    slow: { contexts: [Shop\Coats], filters: { tags: "@slow" } }
`;
    const text = tagged({
      '@shop @ui': 'a hat',
      '@rest': 'a coat',
      '@shop @ui @api': 'a hat',
      '@api @todo': 'a sock',
      '@ui': 'a hat',
      '@slow': 'a coat',
      '@shop @ui @slow': 'a hat',
    });
    expect(await statusesOf({ ...CONTEXTS, 'behat.yml': settings, [AT]: text })).toEqual([
      'defined',
      'defined',
      'undefined',
      'excluded',
      'excluded',
      'defined',
      'defined',
    ]);
  });

  it.each(['role: shop*', 'name: /^laun/i', 'narrative: /keeper/'])('filter by %s', async (filter) => {
    const files = {
      ...CONTEXTS,
      'behat.yml': suite([r`contexts: [Shop\Hats]`, 'filters:', `  ${filter}`]),
      'features/a.feature': feature('a hat').replace('\n', '\n  As a shopkeeper\n'),
      'features/b.feature': feature('a hat').replace('Laundry\n', 'Other\n  As a guest\n'),
    };
    expect(await statusesOf(files)).toEqual(['defined', 'excluded']);
  });

  it('leave out a file beyond their paths', async () => {
    await expectSteps(
      { ...CONTEXTS, 'behat.yml': suite([r`contexts: [Shop\Hats]`]) },
      { excluded: ['a sock'] },
      'drafts/a.feature',
    );
  });
});

it.each([
  [r`$this->hats = new \Shop\Hats(); $environment->registerContext($this->hats);`, 'undefined'],
  [r`$environment->registerContextClass(\Shop\Hats::class, []);`, 'undefined'],
  ['$environment->registerContext($this->find());', 'defined'],
])('adds the contexts that a hook registers: %s', async (code, ofCoat) => {
  const files = {
    ...CONTEXTS,
    ...project(`public function before($environment) { ${code} }`),
    [AT]: feature('a hat', 'a coat'),
  };
  expect(await statusesOf(files)).toEqual(['defined', ofCoat]);
});

it('knows the one step of the variables context', () =>
  expectSteps(project(given('a hat'), r`class FeatureContext extends \rdx\behatvars\BehatVariablesContext`), {
    defined: ['a hat', 'I save it into "hat"'],
    undefined: ['a coat'],
  }));
