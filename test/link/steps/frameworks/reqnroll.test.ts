import { describe, expect, it } from 'vitest';
import { expectSteps, feature, matchProject, statusesOf, tagged } from '../../../support/steps.ts';

const r = String.raw;
const AT = 'Specs/Laundry.feature';
const manifest = (runner, more = '') =>
  `<Project><ItemGroup><PackageReference Include="${runner}.NUnit" Version="3.0.0" />${more}</ItemGroup></Project>`;
const binding = (body, head = '[Binding] public class Steps') => `${head}\n{\n${body}\n}\n`;
const given = (...patterns) =>
  patterns.map((pattern, at) => `[Given(@"${pattern}")] public void Step${at}() {}`).join('\n');
const project = (body, runner = 'Reqnroll') => ({
  'Specs/Specs.csproj': manifest(runner),
  'Specs/Steps.cs': binding(body),
});

describe('patterns', () => {
  const patterns = given(
    'the user is ""(A|B)""',
    'a hook(s)',
    r`(\d+) socks`,
    '^a (red|blue) hat',
    '{int} coats',
    'a .* peg',
  );

  it('are expressions in Reqnroll, unless they look like regexes', async () => {
    await expectSteps(
      project(patterns),
      {
        defined: ['a hook', '2 socks', 'a red hat', '2 coats', 'a big peg'],
        undefined: ['the user is "A"', 'a red hat too'],
      },
      AT,
    );
  });

  it('are always regexes in SpecFlow', async () => {
    await expectSteps(
      project(patterns, 'SpecFlow'),
      { defined: ['the user is "A"', 'a hooks', '2 socks'], undefined: ['a hook', '2 coats', 'all 2 socks'] },
      AT,
    );
  });

  it.each(['Version="4.0.31-beta"', 'Version="$(SpecFlow)"'])(
    'may be expressions in SpecFlow with %s',
    async (version) => {
      const files = {
        ...project(patterns),
        'Specs/Specs.csproj': manifest('SpecFlow').replace('Version="3.0.0"', version),
      };
      await expectSteps(files, { defined: ['a hook', '2 coats', '2 socks'], undefined: ['many coats'] }, AT);
    },
  );

  it('can be told which they are, and be made of constants', async () => {
    const files = project(
      'const string Hue = "(red|blue)";\n[Given($"a {Hue} hat", ExpressionType = ExpressionType.RegularExpression)] public void A(string hue) {}',
    );
    await expectSteps(files, { defined: ['a red hat'], undefined: ['a green hat'] }, AT);
  });

  it('know transformations, enums and the types of .NET', async () => {
    const files = project(r`[StepArgumentTransformation(@"^(\d+) kg$")] public Weight ToWeight(int n) => null;
      [StepArgumentTransformation("on|off", Name = "state")] public bool ToState(string s) => true;
      [StepArgumentTransformation("a dozen")] public int Dozen() => 12;
      [Given("a load of {Weight}")] public void A(Weight w) {}
      [Given("it is {state}")] public void B(bool b) {}
      [Given("{int} {Colour} socks")] public void C(int n, Colour c) {}`);
    await expectSteps(
      files,
      {
        defined: ['a load of 2 kg', 'it is on', 'a dozen Red socks', '2 Red socks'],
        undefined: ['a load of wool', 'it is idle', 'some Red socks'],
      },
      AT,
    );
  });

  it("come from a method's name where there is none", async () => {
    const files = {
      ...project(
        '[Given] public void GivenIHaveCOUNTSocks(int count) {}\n[When] public void I_wash_P0(string a) {}\n[Then] public void Dann_trocken() {}',
      ),
      'Specs/reqnroll.json': '{ "language": { "binding": "de-DE" } }',
    };
    await expectSteps(
      files,
      {
        defined: ['I have 2 socks', 'When i WASH "it all"', 'Then trocken'],
        undefined: ['I have 2 hats', 'When I dry it'],
      },
      AT,
    );
  });
});

describe('scope', () => {
  it('ties a binding to its keyword, but for [StepDefinition]', async () => {
    const files = project(
      '[Given("a hat"), Then("a hat")] public void A() {}\n[StepDefinition("I wait")] public void B() {}',
    );
    await expectSteps(files, { defined: ['a hat', 'Then a hat', 'When I wait'], undefined: ['When a hat'] }, AT);
  });

  it('follows [Scope], and lets the narrowest binding win', async () => {
    const files = {
      ...project(
        '[Given("a hat")] public void A() {}\n[Given("a hat"), Scope(Tag = "ui")] public void B() {}\n[Given("a coat")] [Scope(Tag = "@ui", Feature = "Other")] public void C() {}',
      ),
      'Specs/Socks.cs': binding(given('a sock'), '[Binding, Scope(Feature = "laundry")] public class Socks'),
      [AT]: tagged({ '': 'a hat', '@ui': 'a hat', '@ui @b': 'a coat', '@c': 'a sock', '@Ignore': 'a peg' }),
    };
    const { steps } = await matchProject(files);
    expect(steps.map(({ status, definition }) => definition?.line ?? status)).toEqual([
      3,
      4,
      'undefined',
      3,
      'excluded',
    ]);
  });

  it('tells overloads apart by what they take', async () => {
    const files = project(`[Given("socks")] public void A() {}
      [Given("socks")] public void A(Table table) {}
      [Given("(.*) hats")] public void B(int n) {}
      [Given("(.*) hats")] public void B(string n) {}
      [Given("due (.*)")] public void C(DateTime day) {}
      [Given("due (.*)")] public void C(Season season) {}`);
    const statuses = await statusesOf({
      ...files,
      [AT]: feature('socks', 'socks\n      | red |', 'many hats', '2 hats', 'due Spring'),
    });
    expect(statuses).toEqual(['defined', 'defined', 'defined', 'ambiguous', 'unknown']);
  });

  it('needs [Binding] on the class, a part of it or an heir', async () => {
    const files = {
      'Specs/Specs.csproj': manifest('Reqnroll'),
      'Specs/A.cs': binding(given('a hat'), 'public partial class A'),
      'Specs/A2.cs': binding('', '[Binding] public partial class A : Base'),
      'Specs/Base.cs': binding(given('a coat'), 'public abstract class Base'),
      'Specs/Loose.cs': binding(given('a sock'), 'public class Loose'),
    };
    await expectSteps(files, { defined: ['a hat', 'a coat'], undefined: ['a sock'] }, AT);
    expect((await matchProject({ ...files, [AT]: feature('a sock') })).notes).toEqual([
      expect.stringContaining('Specs/Loose.cs:3 matches no step: its class has no [Binding]'),
    ]);
  });

  describe('across projects', () => {
    const files = {
      ...project(given('a hat')),
      'Shared/Shared.csproj': manifest('Reqnroll', '<AssemblyName>Shop.Shared</AssemblyName>'),
      'Shared/Coats.cs': binding(given('a coat'), '[Binding] public class Coats'),
    };

    it.each([
      [{}, 'undefined'],
      [{ 'Specs/reqnroll.json': '{ "bindingAssemblies": [{ "assembly": "Shop.Shared" }] }' }, 'defined'],
      [{ 'Specs/App.config': '<stepAssemblies><stepAssembly assembly="Shop.Shared" /></stepAssemblies>' }, 'defined'],
      [{ 'Specs/Specs.csproj': manifest('Reqnroll', r`<Compile Include="..\Shared\*.cs" />`) }, 'defined'],
      [{ 'Specs/reqnroll.json': '{ "bindingAssemblies": [{ "assembly": "Acme.Web" }] }' }, 'unknown'],
      [{ 'Specs/Specs.csproj': manifest('Reqnroll', '<ReqnrollFeatureFile Remove="*.feature" />') }, 'excluded'],
    ])('%j', async (settings, status) => {
      await expectSteps({ ...files, ...settings }, { [status]: ['a coat'] }, AT);
    });
  });

  it('does not read Visual Basic', async () => {
    await expectSteps({ 'Specs/Specs.vbproj': manifest('SpecFlow') }, { unknown: ['a hat'] }, AT);
  });
});
