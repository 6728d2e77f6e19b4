import { describe, expect, it } from 'vitest';
import { lowers, parsed } from './outline.ts';

describe('values', () => {
  lowers('A.cs', [
    ['F(10m, 5_000L, 0xFF, 1e3, 2.5f, null, this, base.A);', 'F(10, 5000, 255, 1000, 2.5, #null, this, super.A)'],
    ['F(@"a\\d ""b""", """c"d""", $"{{e}} {f,3:N2}");', `F('a\\d "b"', 'c"d', template('{e} ', f))`],
    ['x = await a?.B<C>(d: 1, out var e)!.F;', 'x <- a.B<C>(d: 1, variable e).F'],
    [
      'F(new A(1) { B = 2, ["c"] = 3 }, new List<D> { e }, new() { { "f", 4 } });',
      'F(new A(1, B: 2, c: 3), new List<D>([e]), new {}(f: 4))',
    ],
    [
      'F(new { A = 1, b.C }, d with { E = 2 }, [1, .. g], new[] { 3 });',
      'F(record(A: 1, C: b.C), record(d, E: 2), [1, g], [3])',
    ],
    ['A a = new(1); var (b, _) = F();', 'variable a: A = new A(1); variable b = F()'],
    ['F((int)a["b"], c as D, e ?? throw g, n => n);', 'F(a.b, c, (?? e throw g), function(n) {return n})'],
    ['F(\n#region a\n1\n#endregion\n);', 'F(1)'],
  ]);
});

describe('patterns', () => {
  lowers(
    'A.cs',
    [
      ['a is < 3 or > 50', '(|| (< a 3) (> a 50))'],
      ['a is not (>= 1 and <= 5)', '(! (&& (>= a 1) (<= a 5)))'],
      ['a is not null and not ""', "(&& (!= a #null) (!= a ''))"],
      ['a is B { C.Length: > 3 } b', '(&& (is a B) (> a.C.Length 3))'],
      ['a && b is > 3 || c', '(|| (&& a (> b 3)) c)'],
      ['a is null || b is > 3 ? c : d', 'if (|| (== a #null) (> b 3)) {c} else {d}'],
      ['a switch { > 1 when b => c, D d => e, _ => f }', '{if (&& (> a 1) b) {c}; if (is a D) {e}; {f}}'],
    ],
    (source) => `return ${source};`,
    ([exit]) => [exit.value],
  );
});

describe('statements', () => {
  lowers('A.cs', [
    ['using A.B; using C = D.E;', 'import A.B(* as *); import D(E as C)'],
    ['switch (s) { case 1: case 2: A(); break; default: B(); break; }', '{if (|| (== s 1) (== s 2)) {A()}; {B()}}'],
    ['foreach (A a in all) Go(a);', '{variable a: A = ([] all); Go(a)}'],
    ['try { A(); } catch (B e) when (e.C) { throw; }', '{A(); catch(B) {if e.C {throw}}}'],
    ['#if DEBUG\nA();\n#else\nB();\n#endif\n', 'if DEBUG {A()} else {B()}'],
  ]);
});

describe('definitions', () => {
  lowers('A.cs', [
    [
      'namespace N; record A([property: Range(1, 5)] int B = 2) : C<D>(B), E;',
      'record class A(@Range(1, 5) B: int = 2): D < C E {super(B)}',
    ],
    [
      'namespace N { class A { A(params int[] b) : base(b) {} } }',
      'class A {constructor function A(b: int) {super(b)}}',
    ],
    [
      'class A { [Max(5, Text = "t")] public string? B { get; set; } = "b"; }',
      "class A {@Max(5, Text: 't') public nullable variable B: string = 'b'}",
    ],
    [
      'class A { int B => 1; int C { get => d; set { E(); } } }',
      'class A {function B(): int {return 1}; function C(): int {return d; E()}}',
    ],
    ['class A { static B F(this C c) => c; }', 'class A {static extension function C.F(this c: C): B {return c}}'],
    [
      'interface A { Task<B> F(); } enum C : byte { D = 1 }',
      'interface class A {function F(): Task B}; enum C {variable D = 1}',
    ],
  ]);

  it("refers to an attribute's class by its full name", async () => {
    expect((await parsed('A.cs', '[Audit] class A {}')).body[0].references).toEqual(['AuditAttribute']);
  });
});
