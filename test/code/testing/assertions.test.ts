import { expect, it } from 'vitest';
import { testIndexOf } from '../../support/tests.ts';
import { csharp, go, java, js, kotlin, py } from '../../workflows/tests/test-code/support.ts';

async function kindsIn(sources) {
  const suite = await testIndexOf(sources);
  return [...new Set(suite.assertionsOf(suite.tests.at(-1)).map(({ kind }) => kind))].join();
}

const rowsOf = (wrap, kinds) =>
  Object.entries(kinds).flatMap(([kind, all]) => all.map((text) => [text, kind, wrap(text)]));

it.each([
  ...rowsOf(js, {
    value: [
      'expect(a).to.equal(1)',
      'a.should.be.true',
      'assert.equal(a, 1)',
      "await request(app).get('/').expect(200)",
      "screen.getByText('a')",
      "cy.get('a').should('exist')",
      "if (a) throw new Error('no')",
      'expect(run).not.toThrow()',
    ],
    throws: ['expect(run).toThrow()', 'await expect(run()).rejects.toBe(1)', 'assert.throws(run)'],
    call: ['expect(send).toHaveBeenCalled()', 'sinon.assert.calledOnce(send)'],
    type: ['expectTypeOf(a).toBeNumber()', 'type Same = Expect<Equal<A, B>>'],
    '': ["await page.getByRole('button').click()", 'fee(1)'],
  }),
  ['t.deepEqual', 'value', { 'a.test.js': "test('a', (t) => { t.deepEqual(a, 1); });" }],
  ...rowsOf(py, {
    value: ['self.assertEqual(a, 1)', 'np.testing.assert_allclose(a, 1)', "pytest.fail('no')"],
    throws: ['with pytest.warns(Warning):\n    fee(1)', 'self.assertRaises(KeyError, fee)'],
    call: ['send.assert_called_once_with(1)'],
  }),
  ...rowsOf(go, {
    value: [
      'if d := cmp.Diff(a, b); d != "" { t.Error(d) }',
      'require.NoError(t, err)',
      'Expect(a).To(Equal(1))',
      'golden.Check(t, a)',
    ],
    throws: ['assert.ErrorIs(t, err, ErrNo)', 'require.Panics(t, run)'],
    call: ['till.EXPECT().Sum()'],
    '': ['log.Error("no")', 't.Parallel()'],
  }),
  ...rowsOf(java, {
    value: [
      'assertThat(a).isEqualTo(1);',
      'assertThat(a, is(1));',
      'mvc.perform(get("/")).andExpect(status().isOk());',
      'given().get("/").then().statusCode(200);',
      'StepVerifier.create(a).verifyComplete();',
      'await().until(() -> a);',
    ],
    throws: ['assertThrows(A.class, () -> Fee.of(1));', 'assertThatThrownBy(run).hasMessage("no");'],
    call: ['verify(till).sum();', 'then(till).should().sum();'],
  }),
  ['expected', 'throws', { 'ATest.java': 'class ATest { @Test(expected = IOException.class) void a() { read(); } }' }],
  ...rowsOf(kotlin, {
    value: ['a shouldBe 1'],
    throws: ['shouldThrow<A> { fee(1) }', 'assertFailsWith<A> { fee(1) }'],
    call: ['verify { till.sum() }'],
  }),
  ...rowsOf(csharp, {
    value: ['Assert.That(a, Is.True);', 'a.Should().Be(1);', 'a.ShouldBe(1);'],
    throws: ['Assert.Throws<A>(run);'],
    call: ['till.Verify(one => one.Sum());'],
  }),
])('takes %s for an assertion of kind "%s"', async (_, kind, sources) => {
  expect(await kindsIn(sources)).toBe(kind);
});

it.each([
  [
    'a helper of a helper',
    {
      ...js('same(1);', "import { same } from './test/same';"),
      'test/same.ts': 'const is = (a) => expect(a).toBe(1);\nexport const same = (a) => is(a);',
    },
  ],
  [
    'a page object',
    { ...js('await till.shows(1);'), 'e2e/till.ts': 'export class Till { shows(a) { expect(a).toBe(1); } }' },
  ],
  [
    'a base class',
    {
      'ATest.java': 'class BTest extends Base { @Test void a() { same(1); } }',
      'test/Base.java': 'class Base { void same(int a) { assertEquals(1, a); } }',
    },
  ],
  [
    'the package',
    {
      ...go('same(t, 1)'),
      'same_test.go': 'package fee\nfunc same(tb testing.TB, a int) { if a != 1 { tb.Fatal() } }',
    },
  ],
  [
    "a fixture's teardown",
    {
      ...py('fee(1)', '', 'test_a(till)'),
      'conftest.py': '@pytest.fixture\ndef till():\n    yield TILL\n    assert TILL.closed',
    },
  ],
  [
    "a fixture's function",
    {
      ...py('same(1)', '', 'test_a(same)'),
      'conftest.py': '@pytest.fixture\ndef same():\n    def run(a):\n        assert a\n    return run',
    },
  ],
])('follows assertions into %s', async (_, sources) => {
  expect(await kindsIn(sources)).toBe('value');
});

it('knows the source that a test uses, through its hooks too', async () => {
  const suite = await testIndexOf(js('run();', 'beforeEach(() => fee(1));'));
  expect(suite.subjectsOf(suite.tests[0]).map(({ fact }) => fact.name)).toEqual(['fee']);
});

it("gives a test file's calls, strings and variables as details", async () => {
  const { tests } = await testIndexOf(js("const sum = fee('a' + 1);"));
  const { calls, texts, bindings } = tests[0].file.details();
  expect([calls.at(-1).path, texts.at(-1).value, bindings.at(-1).name]).toEqual(['fee', 'a{}', 'sum']);
});
