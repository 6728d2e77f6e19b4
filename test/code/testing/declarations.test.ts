import { expect, it } from 'vitest';
import { testIndexOf } from '../../support/tests.ts';

const GINKGO = 'package a\nimport . "github.com/onsi/ginkgo/v2"\n';
const KOTEST = 'import io.kotest.core.spec.style.StringSpec\n';

it.each([
  [
    'a.test.ts',
    "describe('a', () => { it('b', run); describe.skip('c', () => { test('d', run); }); });",
    ['a > b', 'a > c > d skipped'],
  ],
  [
    'a.test.ts',
    "import { it as check } from 'vitest'; check.each([1])('a %s', run); it.todo('b');",
    ['a %s table', 'b todo'],
  ],
  ['a.test.ts', "for (const sum of sums) it('adds ' + sum, run);", ['adds {} table']],
  ['a.test.ts', "sums.forEach((sum) => { it('adds', run); });", ['adds table']],
  ['a.test.ts', "await Promise.all([it('a', () => {}), it('b', () => {})]);", ['a', 'b']],
  ['a.test.ts', "test('a', async (t) => { await t.test('b', () => {}); });", ['a', 'a > b']],
  [
    'a.test.ts',
    "test.describe('a', () => { test.use({}); test('b', async () => { await test.step('c', run); }); });",
    ['a > b'],
  ],
  ['a.test.ts', "import ava from 'ava'; ava.serial('a', run); ava.before(() => {});", ['a']],
  ['a.test.ts', "Deno.test({ name: 'a', ignore: true, fn() {} }); Deno.test(function b() {});", ['a skipped', 'b']],
  ['a.test.ts', "const online = isUp ? it : it.skip; online('a', run); /a/.test('b');", ['a']],
  [
    'test_a.py',
    "@pytest.mark.parametrize('n', [1])\ndef test_a(n): pass\n@given(text())\ndef test_b(s): pass",
    ['test_a table', 'test_b generated'],
  ],
  [
    'test_a.py',
    'class Fees(TestCase):\n  def test_a(self): pass\nclass Till:\n  def test_b(self): pass',
    ['Fees > test_a'],
  ],
  ['test_a.py', '@pytest.fixture\ndef test_till(): pass', []],
  [
    'a_test.go',
    'package a\nfunc TestA(t *testing.T) { for range rows { t.Run(name, func(t *testing.T) {}) } }',
    ['TestA', 'TestA > {} table'],
  ],
  [
    'a_test.go',
    'package a\nfunc TestMain(m *testing.M) {}\nfunc Testify(t *testing.T) {}\nfunc (s *Fees) TestA() {}',
    ['Fees > TestA'],
  ],
  ['a_test.go', `${GINKGO}var _ = Describe("a", func() { It("b", func() {}); PIt("c") })`, ['a > b', 'a > c skipped']],
  [
    'ATest.java',
    'class ATest { @Nested class B { @ParameterizedTest void c(int n) {} } void d() {} }',
    ['ATest > B > c table'],
  ],
  [
    'ATest.java',
    'class ATest extends TestCase { public void testA() {} @Test(enabled = false) void b() {} }',
    ['ATest > testA', 'ATest > b skipped'],
  ],
  [
    'ASpec.kt',
    `${KOTEST}class ASpec : StringSpec({\n"adds" { fee(1) }\n"!rounds" { fee(2) }\n})`,
    ['adds', '!rounds skipped'],
  ],
  [
    'ATests.cs',
    'class ATests { [Theory] void A(int n) {} [TestMethod] void B() {} [SetUp] void C() {} }',
    ['ATests > A table', 'ATests > B'],
  ],
  ['a_test.dart', "void main() { group('a', () { setUp(() {}); testWidgets('b', (tester) async {}); }); }", ['a > b']],
  ['a_spec.rb', "RSpec.describe 'a' do\n  it 'b' do\n  end\n  xit 'c' do\n  end\nend", ['a > b', 'a > c skipped']],
  ['a_test.rb', 'class A < Minitest::Test\n  def test_b\n  end\n  def c\n  end\nend', ['A > test_b']],
  [
    'ATest.php',
    '<?php class A {\n/** @test */\nfunction b() {}\nfunction testC() {}\nfunction d() {} }',
    ['A > b', 'A > testC'],
  ],
  ['ATests.swift', 'class A: XCTestCase { func testB() {} }\n@Test("adds up") func c() {}', ['A > testB', 'adds up']],
  ['test/fixtures/shop/a.test.ts', "it('a', run);", []],
])('finds the tests of %s in %s', async (path, text, expected) => {
  const { tests } = await testIndexOf({ [path]: text });
  expect(tests.map(({ name, fact }) => [name, fact.state ?? fact.inputs].join(' ').trim())).toEqual(expected);
});

it('keeps what describes a test', async () => {
  const { tests } = await testIndexOf({
    'ATest.java': 'class ATest {\n// Rounds up.\n@Tag("AC-1") @Test\nvoid a() {}\n}',
    'test_a.py': 'def test_a():\n    """Rounds down."""\n    fee(1)',
  });
  expect(tests.map(({ fact }) => [fact.line, fact.tags])).toEqual([
    [4, ['AC-1', '// Rounds up.']],
    [1, ['"""Rounds down."""']],
  ]);
});
