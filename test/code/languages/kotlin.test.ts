import { describe, expect, it } from 'vitest';
import { lowers, parsed } from './outline.ts';

describe('statements', () => {
  lowers(
    'a.kt',
    [
      ["f(5_000L, 0xFF, 1.5f, 'c', null, true)", "f(5000, 255, 1.5, 'c', #null, #true)"],
      ['f("a $b.c ${d.e} \\$g", """\\d$h""")', "f(template('a ', b, '.c ', d.e, ' $g'), template('\\d', h))"],
      ['a?.b!!.c(1, d = 2)["e"]', 'a.b.c(1, d: 2).e'],
      ['a(1) { b, (c, d) -> b }', 'a(1, function(b, c, d) {return b})'],
      ['read<Cart>(1)', 'read<Cart>(1)'],
      ['x = !a.b() && -c.d < 1', 'x <- (&& (! a.b()) (< (- c.d) 1))'],
      ['x = (a as? B) ?: return', 'x <- (?? a return)'],
      ['f(a !in 1..3, 0 until 9, b is C.D, e and g)', 'f((! (in a (.. 1 3))), (..< 0 9), (is b C.D), e.and(g))'],
      ['f(mapOf("a" to 1), b to 2, ::c, D::class)', 'f(record(a: 1), [b, 2], c, D.class)'],
      ['if (a) { b() } else if (c) throw D()', 'if a {b()} else {if c {throw D()}}'],
      [
        'when (a) { 1, B.c -> d(); in 2..3 -> e(); else -> g() }',
        '{if (|| (== a 1) (== a B.c)) {d()}; if (in a (.. 2 3)) {e()}; {g()}}',
      ],
      ['when { a > 1 -> b }', '{if (> a 1) {b}}'],
      ['when (val a = b()) {\nis C if a.d -> 1\n}', '{variable a = b(); {if (&& (is a C) a.d) {1}}}'],
      ['for ((a, b) in c) d()', '{variable a = ([] c); variable b; d()}'],
      ['try { a() } catch (e: B) { c() }', '{a(); catch(B) {c()}}'],
      ['val a = 1\nget("/b") { c() }\nopen()', "val variable a = 1; get('/b', function() {return c()}); open()"],
    ],
    (source) => `fun run() {\n${source}\n}`,
    ([run]) => run.body,
  );
});

describe('definitions', () => {
  lowers('a.kt', [
    ['package a\nimport b.C as D\nimport e.*', 'import b(C as D); import e(* as *)'],
    ['@A(B::class)\n@C\nprivate fun f() {}', '@A(B.class) @C() private function f() {}'],
    ['@A("b") @C class D {\n}', "@A('b') @C() class D {}"],
    ['class A\n@Inject\nconstructor(b: B)', '@Inject() class A(b: B) {}'],
    [
      'data class A(@field:Size(max = 3) val s: String? = "a") : B<C>(1), I',
      "data class A(@Size(max: 3) val s: String = 'a'): C < B I {super(1)}",
    ],
    [
      'class A { companion object { const val MAX = 1 } }',
      'class A {companion object class Companion {const val variable MAX = 1}}',
    ],
    [
      'class A {\ninit { b() }\nconstructor(c: Int) : this()\n}',
      'class A {constructor function init() {b()}; constructor function constructor(c: Int) {this()}}',
    ],
    ['class A(b: B) : B by b {\nfun f() = 1\n}', 'class A(b: B) < B {b; function f() {return 1}}'],
    [
      'enum class E(val n: Int) { A(1), B(2) { fun f() {} } }',
      'enum E(val n: Int) {variable A = new E(1); variable B = new E(2) {function f() {}}}',
    ],
    ['fun <T> List<T>.f(@A n: Int = 1): Set<b.C> = g()', 'function List.f(@A() n: Int = 1): Set C {return g()}'],
    [
      'val A.b: Int get() = 2\nval c by lazy { 3 }',
      'val get function A.b(): Int {return 2}; val variable c = lazy(function() {return 3})',
    ],
    ['var a = 0\n  set(v) { b(v) }', 'var variable a = 0 {set function(v) {b(v)}}'],
    ['val a: Flow<B>\n  field = make()', 'val variable a: Flow B = make()'],
  ]);
});

it('starts a declaration at its first annotation', async () => {
  expect((await parsed('a.kt', '\n@A(\n")"\n)\nclass B')).body).toMatchObject([{ name: 'B', from: 2, to: 5 }]);
});

it('keeps the names in code that a syntax error makes the parser skip', async () => {
  const { body, hasErrors } = await parsed('a.kt', 'fun f() { when (a) { is B if c -> 1 }\n fun g() = stillUsed()\n');
  expect(hasErrors).toBe(true);
  expect(JSON.stringify(body)).toContain('"stillUsed"');
});
