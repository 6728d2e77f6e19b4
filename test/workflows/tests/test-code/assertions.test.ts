import * as ineffective from '../../../../src/workflows/tests/rules/assertions/ineffective.ts';
import { noAssertion } from '../../../../src/workflows/tests/rules/assertions/no-assertion.ts';
import { assertsStructure, duplicateTest } from '../../../../src/workflows/tests/rules/assertions/over-testing.ts';
import * as weak from '../../../../src/workflows/tests/rules/assertions/weak.ts';
import { csharp, go, java, js, kotlin, py, ruleGives } from './support.ts';

const SOUND = "it('doubles', () => { expect(fee(1)).toBe(2); });";

// TST-53
ruleGives(noAssertion, {
  critical: [js('fee(1);'), py('fee(1)'), go('Fee(1)'), java('Fee.of(1);'), kotlin('fee(1)'), csharp('Fee.Of(1);')],
  high: [
    js('fee(1);', SOUND),
    js('prepare();', `${SOUND} function prepare() { fee(1); }`),
    js('fee(1);', `${SOUND} afterEach(() => { expect(open).toBe(0); });`),
    go(
      't.Run("one", func(t *testing.T) { if Fee(1) != 2 { t.Fail() } })\nHERE t.Run("two", func(t *testing.T) { Fee(2) })',
    ),
  ],
  low: [
    js('fee(0);', '', 'does not throw on zero'),
    js('// This used to crash.\nfee(0);'),
    js('validateFee(1);'),
    py('class Fee(Model):\n    sum: int'),
    java('new Fee();'),
    java('Fee.of(null);'),
    js('schema.parse(1);'),
    js("fee(1, () => { throw new Error('too early'); });"),
    js('const _sum: Money = fee(1);'),
    py('kind = make()\nFee[kind]'),
    py("getattr(fee, 'rate')"),
    js('const row = fee(1);\nrow.total;'),
  ],
  none: [
    js('const typed: number = fee(1);', '', 'has the right type'),
    js('// @ts-expect-error\nfee();'),
    js('expect.assertions(1); run(fee);'),
    js('expect(fee(1));'),
    js(''),
    { 'fee.test.ts': "it.skip('adds', () => { fee(1); });" },
    { 'fee.test.js': "const t = require('node:test');\nt.test('adds', (t) => { t.assert.equal(fee(1), 2); });" },
    java('expect.that(Fee.of(1)).isEqualTo(2);'),
    { 'fee.test.js': "it('emits', function (done) { till.on('paid', done); till.pay(); });" },
    go('fmt.Print(Fee(1))\nos.Exit(0)'),
    java('addsAFee(new Fee());'),
    go('server := harness.New(t)\nserver.Load("fees")'),
    { 'testapp.py': 'import pytest\ndef test_app(request):\n    return render(request)' },
    py('benchmark(fee, 1)', '', 'test_speed(benchmark)'),
    py('fee(1)', '@pytest.mark.xfail'),
    { 'fee_test.go': 'package fee\nfunc ExampleFee() { Fee(1) }\nfunc FuzzFee(f *testing.F) { f.Fuzz(nil) }' },
  ],
});

// TST-54
ruleGives(weak.trivialAssertion, {
  medium: [
    js('fee(1);\nHERE expect(true).toBe(true);'),
    js("expect('fee').toBeDefined();"),
    js('const sum = fee(1); expect(sum).toEqual(sum);'),
    js('expect(fee(1).length).toBeGreaterThanOrEqual(0);'),
    java('Fee fee = new Fee(); assertEquals(fee.getSum(), fee.getSum());'),
    py("assert (fee(1) == 2, 'wrong fee')"),
    py("assert fee(1) == 'a' or 'b'"),
    go('require.True(t, true)'),
    java('assertTrue(true, "done " + Fee.of(1));'),
    csharp('Assert.True(true);'),
  ],
  low: [js('expect(fee(1)).toBe(2); expect(1).toBe(1);'), java('Fee.of(1); assertTrue(true, "should not throw");')],
  none: [
    js('expect(fee(1)).toBe(fee(1));'),
    java('Fee fee = new Fee(); assertSame(fee.getRate(), fee.getRate());'),
    js('const app = fee(1);\nexpect(await app).toBe(app);'),
    js('const sum = fee(1); expect(sum).toEqual(sum);', '', 'equals itself'),
    js('try { fee(1); } catch { expect(true).toBe(false); }'),
    py('assert fee(1) is True'),
    py('if fee(1):\n    assert False'),
  ],
});

// TST-55
ruleGives(weak.independentAssertion, {
  medium: [
    js('const row = { sum: 2 }; fee(1); expect(row.sum).toBe(2);'),
    go(
      'rows := []row{{in: 1, out: "2"}}\nfor _, row := range rows {\nFee(row.in)\nrequire.Contains(t, row.out, "2")\n}',
    ),
    java('String word = new StringBuilder("eef").reverse().toString(); assertEquals("fee", word);'),
    go('want := Rates{"a": 1}\nFee(1)\nrequire.Len(t, want, 1)'),
    py('want = 2\nfee(want)\nassert want == 2'),
    go('want := 2\nFee(1)\nif want != 2 {\nHERE t.Error("no")\n}'),
    java('String word = "fee"; Fee.of(1); assertEquals(3, word.length());'),
  ],
  low: [java('int[] sums = null; Fee.sort(sums); assertNull(sums);')],
  none: [
    go(
      'rows := []row{{in: 1, out: "2"}}\nfor _, row := range rows {\nif Fee(row.in) > 0 { continue }\nrequire.Empty(t, row.out)\n}',
    ),
    kotlin('val bytes = fee(1)\nassertEquals(-1, bytes.read())'),
    js('const sums = [1]; fee(sums); expect(sums).toEqual([2]);'),
    js('let calls = 0; fee(() => calls++); expect(calls).toBe(1);'),
    js('let isDone = false; fee(() => (isDone = true)); expect(isDone).toBe(true);'),
    js('const seen = []; fee((sum) => seen.push(sum)); expect(seen.length).toBe(1);'),
    js('fee(1); expect({}.admin).toBeUndefined();'),
    py('calls = 0\ndef count():\n    nonlocal calls\n    calls += 1\nfee(count)\nassert calls == 1'),
    go('sum := 0\nScan(&sum)\nrequire.Equal(t, 2, sum)'),
    go('sum := 0\n_, sum = Split(1)\nrequire.Equal(t, 2, sum)'),
  ],
});

// TST-56
ruleGives(weak.snapshotOnly, {
  medium: [js('HERE expect(fee(1)).toMatchSnapshot();'), py('assert fee(1) == snapshot', '', 'test_fee(snapshot)')],
  low: [js('expect(fee(1)).toMatchInlineSnapshot(`2`);')],
  none: [js('expect(fee(1)).toBe(2); expect(fee(1)).toMatchSnapshot();'), py('assert fee(1) == snapshot(2)')],
});

ruleGives(ineffective.incompleteAssertion, {
  high: [
    js('fee(1);\nHERE expect(fee(1) === 2);'),
    js('expect(fee(1)).toBeTruthy;'),
    js('expect(fee(1)).to.be;'),
    py('sender.called_once_with(2)'),
    py('pytest.raises(ValueError)'),
    py('assert fee(1)\nHERE fee(1) == 2'),
    go('errors.Is(Fee(0), ErrZero)'),
    go('assert.ObjectsAreEqual(2, Fee(1))'),
    java('assertThat(Fee.of(1)).as("fee");'),
    java('verify(sender);'),
    csharp('Fee.Of(1).Should();'),
    go('Expect(Fee(1))'),
  ],
  none: [
    js('expect(fee(1)).to.be.true;'),
    py('pytest.raises(ValueError, fee, 0)'),
    py('with pytest.raises(TypeError):\n    fee(1) == None'),
    go('for Fee(1) != 2 { retry() }'),
    {
      'FeeTest.java':
        'import static org.easymock.EasyMock.verify;\nclass FeeTest { @Test void adds() { verify(till); } }',
    },
    js('const checked = expect(fee(1)); checked.toBe(2);'),
    java('assertThat(Fee.of(1), is(2));'),
  ],
});

ruleGives(ineffective.swallowedAssertion, {
  high: [
    js('await fee(1).then((sum) => { expect(sum).toBe(2); }).catch(() => {});'),
    js('try {\nHERE expect(fee(1)).toBe(2);\n} catch (error) { console.log(error); }'),
    py('try:\n    assert fee(1) == 2\nexcept Exception:\n    pass'),
    py('with suppress(AssertionError):\n    assert fee(1) == 2'),
    java('try { assertEquals(2, Fee.of(1)); } catch (Throwable ignored) {}'),
  ],
  none: [
    js('try { expect(fee(1)).toBe(2); } catch (error) { throw error; }'),
    js('try { expect(fee(1)).toBe(2); } finally { close(); }'),
    py('try:\n    assert fee(1) == 2\nexcept KeyError:\n    pass'),
    java('try { Fee.of(1); fail(); } catch (Exception expected) {}'),
  ],
});

ruleGives(ineffective.unreachableAssertion, {
  high: [js('return;\nHERE expect(fee(1)).toBe(2);'), py('if False:\n    assert fee(1) == 2')],
  medium: [py('with pytest.raises(KeyError) as caught:\n    fee(1)\n    HERE assert caught.value.args')],
  none: [
    js('if (isSlow) return;\nexpect(fee(1)).toBe(2);'),
    py('with pytest.raises(KeyError) as caught:\n    fee(1)\nassert caught.value.args'),
    py('with pytest.raises(AssertionError):\n    sum = fee(1)\n    assert sum == 3'),
  ],
});

ruleGives(ineffective.unawaitedAssertion, {
  medium: [js('expect(fee(1)).rejects.toThrow();')],
  none: [
    js('await expect(fee(1)).rejects.toThrow();'),
    js('fee(0); await expect(fee(1)).rejects.toThrow();'),
    js('return expect(fee(1)).resolves.toBe(2);'),
    js('expectTypeOf(fee(1)).resolves.toBeNumber();'),
  ],
});

ruleGives(ineffective.assertionOnlyInCatch, {
  medium: [js("try { fee(-1); } catch (error) { expect(error.message).toBe('no'); }")],
  none: [
    js("expect.assertions(1); try { fee(-1); } catch (error) { expect(error.message).toBe('no'); }"),
    java('try { Fee.of(-1); fail(); } catch (Exception e) { assertEquals("no", e.getMessage()); }'),
  ],
});

const twice = (first, second) => ({
  'fee.test.ts': `it('one', () => {\n${first}\n});\nHERE it('two', () => {\n${second}\n});`,
});

// TST-51
ruleGives(duplicateTest, {
  low: [twice('expect(fee(1)).toBe(2);', '  expect(fee(1)).toBe(2);')],
  none: [
    twice('expect(fee(1)).toBe(2);', 'expect(fee(2)).toBe(4);'),
    twice('expect(fee<A>(1)).toBe(2);', 'expect(fee<B>(1)).toBe(2);'),
    js('fee(0);', `${SOUND} it('triples', () => { expect(fee(1, 3)).toBe(3); });`),
  ],
});

const withHelper = (modifier) => ({
  ...js("const spy = vi.spyOn(till, 'round'); till.add(1); expect(spy).toHaveBeenCalled();"),
  'till.ts': `export class Till { ${modifier} round() {} }`,
});

// TST-52
ruleGives(assertsStructure, {
  low: [
    js('expect(open).toHaveBeenCalledBefore(close);'),
    java('InOrder order = inOrder(till);'),
    withHelper('private'),
  ],
  none: [js('expect(open).toHaveBeenCalled();'), withHelper('public')],
});
