import { describe } from 'vitest';
import { lowers } from './outline.ts';

describe('statements', () => {
  lowers(
    'a.dart',
    [
      ["f(0x10, 1.5, 1_000, null, #a, r'\\d$', 'a' \"b\");", "f(16, 1.5, 1000, #null, 'a', '\\d$', 'ab')"],
      ["f('a $b ${c.d}!');", "f(template('a ', b, ' ', c.d, '!'))"],
      ["a?.b!.c(1, d: 2)['e'];", 'a.b.c(1, d: 2).e'],
      [
        'f(const Duration(days: 30), new a.B.c(), align: .center);',
        'f(new Duration(days: 30), new a.B.c(), align: .center)',
      ],
      ['await a.read<Cart>(b);', 'a.read<Cart>(b)'],
      ['f(a < b && c > (d));', 'f((&& (< a b) (> c d)))'],
      [
        'x = a is! B && c >= 1 || d - 1 - e * 2 == 0;',
        'x <- (|| (&& (! (is a B)) (>= c 1)) (== (- (- d 1) (* e 2)) 0))',
      ],
      ['x ??= a ? b as C : -1;', 'x <- (?? x if a {b} else {-1})'],
      ['a..b = c.d..e(1);', '{a.b <- c.d; a.e(1)}'],
      [
        'f([a, ...b, ?c, if (d) e else g, for (final h in i) h]);',
        'f([a, b, c, if d {e} else {g}, {variable h = ([] i); h}])',
      ],
      ["f({'a': 1, b: 2}, {c}, (1, d: 2));", 'f(record(a: 1, {b; 2}), [c], [1, d: 2])'],
      ['f((a) => a, () async { b(); });', 'f(function(a) {return a}, function() {b()})'],
      ['if (a case B(:var c) when c > 1) throw D();', 'if (&& (is a B) (> c 1)) {variable c = a.c; throw D()}'],
      ['switch (a) { case 1: case B.c: d(); break; default: e(); }', '{if (|| (== a 1) (== a B.c)) {d()}; {e()}}'],
      [
        'x = switch (a) { > 5 && < 9 => 1, B b => 2, 3 || 4 => 5, _ => 0 };',
        'x <- {if (&& (> a 5) (< a 9)) {1}; if (is a B) {variable b: B = a; 2}; if (|| (== a 3) (== a 4)) {5}; {0}}',
      ],
      ['try { a(); } on B catch (e) { rethrow; } finally { c(); }', '{a(); catch(B) {throw}; {c()}}'],
      [
        'final (a, b) = c; int d = 1, e = 2;',
        'variable a = c; variable b = ([] c); variable d: int = 1; variable e: int = 2',
      ],
    ],
    (source) => `void run() async { ${source} }`,
    ([run]) => run.body,
  );
});

describe('definitions', () => {
  lowers('a.dart', [
    [
      "library;\nimport 'a.dart' as a; export 'b.dart' show B; part 'c.dart';",
      'import a.dart(* as a); reexport b.dart(B as B); reexport c.dart()',
    ],
    [
      '@a\nFuture<List<b.C>> f<Item>(D d, {required int n, int m = 2}) async => g();',
      '@a() async function f(d: D, required n: int, m: int = 2): Future List C {return g()}',
    ],
    [
      'abstract class A extends B<C> with M implements I { static const int max = 3; @D(1) final String? s; }',
      'abstract class A: C < B M I {static const variable max: int = 3; @D(1) final variable s: String}',
    ],
    [
      'class A { A(this.a) : assert(a > 0), b = 2, super(a); factory A.of() = _A; }',
      'class A {constructor function A(a) {assert((> a 0)); this.b <- 2; super(a)}; factory constructor function of() {return _A}}',
    ],
    [
      'class A { @override int get n => 1; set n(int v) {} void f(); }',
      'class A {@override() get function n(): int {return 1}; set function n(v: int) {}; function f(): void}',
    ],
    [
      'extension X on String { static const a = 1; int f() => 2; }',
      'extension class X {static const variable a = 1; function String.f(): int {return 2}}',
    ],
    [
      'enum E { a(1), b; const E([this.n]); }',
      'enum E {variable a = new E(1); variable b; const constructor function E(n) {}}',
    ],
  ]);
});
