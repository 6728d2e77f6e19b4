import { describe, expect, it } from 'vitest';
import { expectSteps, feature, matchProject, statusesOf, tagged } from '../../../support/steps.ts';

const r = String.raw;
const AT = 'src/test/resources/shop/laundry.feature';
const java = (body, name = 'shop', imports = 'io.cucumber.java.en.*') =>
  `package ${name};\nimport ${imports};\nimport io.cucumber.java.ParameterType;\npublic class Steps {\n${body}\n}\n`;
const given = (...patterns) =>
  patterns.map((pattern, at) => `@Given("${pattern}") public void step${at}() {}`).join('\n');
const glue = (name, pattern, module = '') => ({
  [`${module}src/test/java/${name.replaceAll('.', '/')}/Steps.java`]: java(given(pattern), name),
});
const project = (body, imports) => ({ 'src/test/java/shop/Steps.java': java(body, 'shop', imports) });
const runner = (annotations, name = 'Run') => ({
  [`src/test/java/shop/${name}.java`]: `package shop;\nimport io.cucumber.junit.*;\nimport static io.cucumber.junit.platform.engine.Constants.*;\n${annotations}\npublic class ${name} {}\n`,
});
const pom = (name, more = '') =>
  `<project><parent><artifactId>all</artifactId></parent><artifactId>${name}</artifactId>${more}</project>`;
const uses = (name, version = '1.0') =>
  `<dependencies><dependency><artifactId>${name}</artifactId><version>${version}</version></dependency></dependencies>`;

describe('patterns', () => {
  it('joins strings and constants, whatever the keyword', async () => {
    const files = project(
      'static final String DOOR = "the door";\n@And("the door " + "is shut") public void a() {}\n@io.cucumber.java.en.Then(value = DOOR + " is open") public void b() {}',
    );
    await expectSteps(files, { defined: ['the door is shut', 'When the door is open'], undefined: ['the door'] }, AT);
  });

  it('tells a regex by its anchors or slashes, and matches it whole', async () => {
    const files = project(given('^a (red|blue) hat', '/a coats?/', r`a sock(s) \\(wool) {}`, 'a (big|small) peg'));
    await expectSteps(
      files,
      { defined: ['a red hat', 'a coats', 'a socks (wool) too'], undefined: ['a red hat too', 'a big peg'] },
      AT,
    );
  });

  it('keeps the inline flag of a parameter type', async () => {
    const files = project(`@ParameterType("(?i)day|night") public String time(String s) { return s; }
      @ParameterType(name = "hue", value = "red|blue") public String colour(String s) { return s; }
      ${given('it is {time}', 'a {hue} hat', 'a {size} coat')}`);
    await expectSteps(
      files,
      { defined: ['it is DAY', 'a red hat'], unknown: ['a big coat'], undefined: ['it is dusk', 'a RED hat'] },
      AT,
    );
  });

  it.each([
    ['1.2.5', 'cucumber.api', ['a (\\\\w+) hat', 'a coat'], ['a red hat', 'a coat too'], ['a hat']],
    ['4.8.1', 'cucumber.api', ['a (\\\\w+) hat', '{int} coat(s)'], ['a red hat', '2 coats'], ['2 coats too']],
    [
      '6.11.0',
      'io.cucumber',
      ['it (is/was) (wet|dry)', '(a hat)/(hats) on'],
      ['it was dry', 'a hat on'],
      ['it be dry'],
    ],
  ])('reads patterns as release %s did', async (version, prefix, patterns, defined, missing) => {
    const files = {
      ...project(given(...patterns), `${prefix}.java.en.Given`),
      'pom.xml': pom('shop', uses('cucumber-java', version)),
    };
    await expectSteps(files, { defined, undefined: missing }, AT);
  });

  it('calls two matches ambiguous', async () => {
    await expectSteps(
      { ...project(given('a {word} hat', 'a red {}')), ...runner('@RunWith(Cucumber.class)') },
      { defined: ['a blue hat'], ambiguous: ['a red hat'] },
      AT,
    );
  });
});

describe('ways of defining', () => {
  it('reads localised annotations in Kotlin, and offers Kotlin', async () => {
    const files = {
      'src/test/kotlin/Steps.kt': r`import io.cucumber.java.de.Angenommen
        import io.cucumber.java.de.Gegebensei
        class Steps {
          @Angenommen("ein Hut") fun hut() {}
          @Gegebensei("""^(\d+) Socken$""") fun socken(n: Int) {}
        }`,
      [AT]: '# language: de\nFunktionalität: Wäsche\n  Szenario: Eins\n    Angenommen ein Hut\n    Und 2 Socken\n    Dann 3 Mäntel\n',
    };
    const { steps } = await matchProject(files);
    expect(steps.map(({ status }) => status)).toEqual(['defined', 'defined', 'undefined']);
    expect(steps[2].snippet).toBe('@Then("{int} Mäntel")\nfun mäntel(count: Int) {\n    throw PendingException()\n}');
  });

  it('reads lambdas, also where a base class implements En, and offers one', async () => {
    const files = {
      'Base.java':
        'import io.cucumber.java8.En;\nabstract class Base implements En { Base() { ParameterType("hue", "red|blue", (String s) -> s); } }',
      'Hats.java': 'class Hats extends Base { Hats() { Given("a {hue} hat", (String s) -> {}); } }',
      'Coats.kt': 'import io.cucumber.java8.En\nclass Coats : En {\n init {\n  When("a coat") { }\n }\n}\n',
      'Socks.kt': '// Not Cucumber.\nclass Socks : BehaviorSpec({\n Given("a sock") { }\n})\n',
    };
    await expectSteps(files, { defined: ['a red hat', 'a coat'], undefined: ['a green hat', 'a sock'] });
    const [{ snippet }] = (await matchProject({ ...files, [AT]: feature('a 2 hat') })).steps;
    expect(snippet).toMatch(/^Given\("a \{int\} hat"(, \(Integer count\) ->|\) \{ count: Int ->)/);
  });

  it("takes no annotation of JBehave's", async () => {
    const files = {
      ...glue('shop', 'a hat'),
      'Old.java': java(given('a coat'), 'shop', 'org.jbehave.core.annotations.Given'),
    };
    await expectSteps(files, { defined: ['a hat'], undefined: ['a coat'] }, AT);
  });
});

describe('glue', () => {
  const files = { ...glue('shop.hats', 'a hat'), ...glue('shopping', 'a coat') };

  it.each([
    runner('@RunWith(Cucumber.class)'),
    runner('@CucumberOptions(features = "src/test/resources", glue = {"classpath:shop/hats", "hooks"})'),
    runner(
      '@Suite @SelectClasspathResource("shop") @ConfigurationParameter(key = GLUE_PROPERTY_NAME, value = "shop.hats, hooks")',
    ),
    runner(
      '@Suite @SelectPackages("shop") @ConfigurationParameters({@ConfigurationParameter(key = "cucumber.glue", value = "shop")})',
    ),
    { 'src/test/resources/junit-platform.properties': '# cucumber.glue=shopping\ncucumber.glue = shop\n' },
    { 'build.gradle': "task cucumber { args = ['--glue', 'shop.hats', 'src/test/resources'] }" },
  ])('is only what is named (%#)', async (settings) => {
    await expectSteps({ ...files, ...settings }, { defined: ['a hat'], undefined: ['a coat'] }, AT);
  });

  it.each([{}, runner('@Suite @SelectClasspathResource("shop")'), runner('@CucumberOptions(extraGlue = "shopping")')])(
    'is everything (%#)',
    async (settings) => {
      await expectSteps({ ...files, ...settings }, { defined: ['a hat', 'a coat'], undefined: ['a sock'] }, AT);
    },
  );

  it.each([
    runner('@CucumberOptions(glue = {"shop", "com.acme.web"})'),
    { 'pom.xml': pom('shop', uses('acme-web-steps')) },
    { 'src/test/scala/More.scala': 'import io.cucumber.scala.EN\n' },
  ])('may lie in what is not read (%#)', async (more) => {
    await expectSteps({ ...files, ...more }, { defined: ['a hat'], unknown: ['a sock'] }, AT);
  });

  it.each([
    ['org.junit', 'undefined'],
    ['com.acme', 'unknown'],
  ])(
    "that is missing from the project's own packages, with a dependency from %s, leaves a step %s",
    async (group, status) => {
      const all = {
        ...glue('com.acme.shop', 'a hat'),
        ...runner('@CucumberOptions(glue = {"com.acme.shop", "com.acme.common"})'),
        'build.gradle': `dependencies { implementation '${group}:common:1.0' }`,
      };
      await expectSteps(all, { defined: ['a hat'], [status]: ['a sock'] }, AT);
    },
  );

  it('is that of any runner, where their features could not be resolved', async () => {
    const runners = {
      ...runner('@CucumberOptions(features = Places.UI, glue = "shop")', 'Ui'),
      ...runner('@CucumberOptions(features = Places.API, glue = "shopping")', 'Api'),
    };
    await expectSteps({ ...files, ...runners }, { defined: ['a hat', 'a coat'], undefined: ['a sock'] }, AT);
  });

  it('is that of the runner whose features or tags pick a scenario', async () => {
    const runners = {
      ...runner('@CucumberOptions(features = "classpath:shop", glue = "shop", tags = "@ui")', 'Ui'),
      ...runner('@CucumberOptions(features = "classpath:shop", glue = "shopping", tags = "@api")', 'Api'),
      ...runner('@CucumberOptions(features = "classpath:other", glue = "none")', 'Other'),
    };
    const text = tagged({ '@ui': 'a hat', '@api': 'a hat', '@api @new': 'a coat' });
    expect(await statusesOf({ ...files, ...runners, [AT]: text })).toEqual(['defined', 'undefined', 'defined']);
  });

  it.each([
    { 'run/pom.xml': pom('run', uses('shop-core')), 'core/pom.xml': pom('shop-core'), 'other/pom.xml': pom('other') },
    {
      'run/build.gradle': "dependencies { testImplementation project(':core') }",
      'core/build.gradle': '',
      'other/build.gradle': '',
    },
    {
      'run/build.gradle.kts': 'dependencies { implementation(projects.core) }',
      'core/build.gradle.kts': '',
      'other/build.gradle.kts': '',
    },
  ])('comes from the modules that a module depends on (%#)', async (builds) => {
    const all = {
      ...builds,
      'core/src/main/java/shop/Steps.java': java(given('a hat')),
      ...glue('shop', 'a coat', 'other/'),
    };
    await expectSteps(all, { defined: ['a hat'], undefined: ['a coat'] }, `run/${AT}`);
  });
});

it.each([
  runner('@CucumberOptions(tags = "not @wip")'),
  {
    ...runner('@RunWith(Cucumber.class)'),
    'pom.xml': pom('shop', '<cucumber.filter.tags>not @wip</cucumber.filter.tags>'),
  },
  runner('@CucumberOptions(tags = {"~@wip"})'),
  runner('@CucumberOptions(tags = "@smoke and not @wip")'),
  runner('@Suite @SelectPackages("shop") @ExcludeTags("wip")'),
  { 'src/test/resources/cucumber.properties': 'cucumber.filter.tags=not @wip\n' },
  { 'build.gradle': "cucumber {\n  tags = 'not @wip'\n}" },
])('leaves out what a tag filter refuses (%#)', async (settings) => {
  const files = { ...glue('shop', 'a hat'), ...settings, [AT]: tagged({ '@wip': 'a coat', '@new': 'a coat' }) };
  expect(await statusesOf(files)).toEqual(['excluded', 'undefined']);
});

describe("another module's tests", () => {
  const maven = (more) => ({
    'core/pom.xml': pom('core'),
    'run/pom.xml': pom('run', uses('core').replace('</version>', `</version>${more}`)),
  });
  const gradle = (what) => ({
    'core/build.gradle': '',
    'run/build.gradle': `dependencies {\n  testImplementation ${what}\n}`,
  });
  const inModule = (module, files) =>
    Object.fromEntries(Object.entries(files).map(([file, text]) => [module + file, text]));

  it.each([
    [maven(''), ['excluded', 'unknown']],
    [maven('<type>test-jar</type>'), ['defined', 'defined']],
    [gradle("project(':core')"), ['excluded', 'unknown']],
    [gradle("project(':core').sourceSets.test.output"), ['defined', 'defined']],
  ])('are on the class path only where the build asks for them (%#)', async (builds, expected) => {
    const files = {
      ...builds,
      ...inModule('core/', { ...glue('shop', 'a hat'), ...runner('@CucumberOptions(tags = "not @ignore")') }),
      ...inModule('run/', { ...glue('shop', 'a coat'), ...runner('@RunWith(Cucumber.class)') }),
      [`core/${AT}`]: tagged({ '@ignore': 'a hat' }),
      [`run/${AT}`]: feature('a hat'),
    };
    expect(await statusesOf(files)).toEqual(expected);
  });
});
