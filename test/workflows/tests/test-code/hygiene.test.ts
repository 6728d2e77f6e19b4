import { noAssertion } from '../../../../src/workflows/tests/rules/assertions/no-assertion.ts';
import { consoleNoise, emptyTest } from '../../../../src/workflows/tests/rules/hygiene/bodies.ts';
import { startedPerTest, testedAtThreeLevels } from '../../../../src/workflows/tests/rules/hygiene/cost.ts';
import { duplicateName } from '../../../../src/workflows/tests/rules/hygiene/duplicate-name.ts';
import { focusedTest, unexplainedSkip } from '../../../../src/workflows/tests/rules/hygiene/marks.ts';
import { csharp, go, java, js, py, ruleGives } from './support.ts';

const file = (text) => ({ 'fee.test.ts': text });
const ginkgo = (text) => ({ 'fee_test.go': `package fee\nimport . "github.com/onsi/ginkgo/v2"\nvar _ = ${text}` });

// TST-65
ruleGives(focusedTest, {
  critical: [
    file("fdescribe('fees', () => { it('adds', run); });"),
    file("it.only.each([1])('adds %s', run);"),
    file("test('adds', { only: true }, () => {});"),
    file("test.describe.only('fees', () => { test('adds', run); });"),
    ginkgo('FIt("adds", func() {})'),
    {
      'FeeSpec.kt':
        'import io.kotest.core.spec.style.FunSpec\nclass FeeSpec : FunSpec({\ntest("f:adds") { fee(1) }\n})',
    },
  ],
  none: [js("query.only('sum', () => {});"), file("test('adds', { only: false }, () => {});")],
});

// TST-66
ruleGives(unexplainedSkip, {
  medium: [
    file("xdescribe('fees', () => { it('adds', run); it('rounds', run); });"),
    file("// eslint-disable-next-line no-skip\nHERE it.skip('adds', run);"),
    js('this.skip();'),
    file("// Tests of the fees.\nimport { it } from 'vitest';\n\nit.skip('adds', run);"),
    file("// TODO: more cases.\nimport { it } from 'vitest';\nit('rounds', run);\n\nit.skip('adds', run);"),
    java('assumeTrue(false);'),
    py('fee(1)', 'HERE @pytest.mark.skip'),
    py('fee(1)', 'pytestmark = pytest.mark.skip'),
    go('t.Skip()'),
    java('', '/** Tests the fee. */\nHERE @Disabled'),
    csharp('', '[Test, Ignore]'),
  ],
  none: [
    file("// The rate service is down.\nit.skip('adds', run);"),
    file("it.skip('adds (#52)', run);"),
    file(
      "// Placeholder for task T31.\nimport { it } from 'vitest';\n\ndescribe.skip('fees', () => { it('adds', run); });",
    ),
    file("it.skipIf(isWindows)('adds', run); it.todo('rounds');"),
    file("test('adds', { skip: 'needs a till' }, () => {});"),
    js("test.skip(isMobile, 'no till');"),
    py('fee(1)', "@pytest.mark.skip(reason='needs a till')"),
    py('fee(1)', "@pytest.mark.skipif(sys.platform == 'win32')"),
    go('if testing.Short() { t.Skip() }'),
    java('', '@Disabled("needs a till")'),
    csharp('', '[Fact(Skip = "needs a till")]'),
  ],
});

// TST-67
ruleGives(emptyTest, {
  high: [
    js('// later'),
    py('pass'),
    py('...'),
    py('"""Later."""'),
    go(''),
    java(''),
    csharp(''),
    py('pass', "@pytest.mark.scenario('fee')"),
  ],
  none: [
    file("it.todo('adds'); it('rounds'); it.skip('waits', () => {});"),
    js("await import('./fee');"),
    java('', '@Override'),
    py('"""Adds a fee."""', "@scenario('fee.feature', 'Adds a fee')"),
    py('pass', "@pytest_bdd.scenario(FEATURE, 'Adds a fee')"),
    py('pass', "@bind('fee.feature', 'Adds a fee')"),
    { 'AppTest.java': '@SpringBootTest class AppTest { @Test void contextLoads() {} }' },
  ],
});

ruleGives(noAssertion, {
  none: [
    py('fee(1)', "@scenario('fee.feature', 'Adds a fee')"),
    file(
      "defineFeature(loadFeature('fee.feature'), (test) => { test('adds', ({ given, then }) => { givenAFee(given); thenItIsAdded(then); }); });",
    ),
    go('suite := godog.TestSuite{Options: &godog.Options{TestingT: t}}\nsuite.Run()'),
    {
      'FeeTest.java':
        'class FeeTest { @Karate.Test Karate fees() { return Karate.run("fee").relativeTo(getClass()); } }',
    },
  ],
});

// TST-68
ruleGives(consoleNoise, {
  low: [
    js('console.log(1); console.log(2);'),
    py('print(fee(1))'),
    go('fmt.Println(1)'),
    java('System.out.println(1);'),
    csharp('Console.WriteLine(1);'),
  ],
  none: [js('if (process.env.DEBUG) console.log(1);'), py('print(fee(1))', '', 'test_output(capsys)'), go('t.Log(1)')],
});

// TST-69
ruleGives(duplicateName, {
  medium: [
    java('Fee.of(1);', '@DisplayName("adds") @Test void first() {}\n@DisplayName("adds")'),
    py('fee(2)', 'def test_adds_a_fee():\n    fee(1)'),
    go('t.Run("one", func(t *testing.T) {})\nHERE t.Run("one", func(t *testing.T) {})'),
  ],
  none: [
    file("describe('a', () => { it('adds', run); }); describe('b', () => { it('adds', run); });"),
    file("if (isNew) {\nit('adds', run);\n} else {\nit('adds', run);\n}"),
    java('', '@ParameterizedTest void addsAFee(int sum) {}'),
  ],
});

const THREE = "it('a', () => {}); it('b', () => {}); it('c', () => {});";
const containers = (modifier) =>
  java('', `@Container ${modifier} Db db = new Db(); @Test void b() {} @Test void c() {}`);

// TST-71
ruleGives(startedPerTest, {
  medium: [file(`beforeEach(async () => {\nHERE db = await MongoMemoryServer.create();\n}); ${THREE}`), containers('')],
  none: [file(`beforeAll(async () => { db = await MongoMemoryServer.create(); }); ${THREE}`), containers('static')],
});

const at = (...folders) =>
  Object.fromEntries(
    folders.map((folder) => [`${folder}/fee.test.ts`, "it('refuses a fee over the limit', () => {});"]),
  );

// TST-72
ruleGives(testedAtThreeLevels, { medium: [at('src', 'integration', 'e2e')], none: [at('src', 'lib', 'e2e')] });
