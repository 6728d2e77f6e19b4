import { describe, expect, it } from 'vitest';
import { lowers, parsed } from './outline.ts';

describe('expressions and statements', () => {
  lowers('A.java', [
    ["f(5_000L, 0x10, 1e3, 2.5f, 010, 'c', null);", "f(5000, 16, 1000, 2.5, 8, 'c', #null)"],
    ['f("""\n    a\n      b""");', "f('a\n  b')"],
    ['f((int) a[0], B.class, this::c, D::new, n -> n);', 'f(([] a 0), B.class, this.c, D, function(n) {return n})'],
    [
      'f(new a.B<C>(1) { void g() {} }, new int[] {1}, new byte[8]);',
      'f(new a.B<C>(1, class < B {function g(): void {}}), [1], new byte(8))',
    ],
    ['if (a instanceof B b) c(); else d();', 'if (is a B) {c()} else {d()}'],
    ['switch (s) { case 1: case 2: a(); break; default: b(); }', '{if (|| (== s 1) (== s 2)) {a()}; {b()}}'],
    [
      'var v = switch (s) { case B b when b.ok -> 1; case null, default -> 2; };',
      'variable v = {if (&& (is s B) b.ok) {1}; {2}}',
    ],
    ['for (final B b : all) go(b);', '{final variable b: B = ([] all); go(b)}'],
    [
      'try (var r = open()) { a(); } catch (B | c.D e) { throw e; }',
      '{variable r = open(); a(); catch(B D) {throw e}}',
    ],
  ]);
});

describe('definitions', () => {
  lowers('A.java', [
    [
      'package p; import a.B; import static a.B.MAX; import c.*;',
      'import a(B as B); import a.B(MAX as MAX); import c(* as *)',
    ],
    [
      'class A extends B<C> implements D, E { A() { super(1); } }',
      'class A: C < B D E {constructor function A() {super(1)}}',
    ],
    [
      'class A { @Size(min = 1, max = N) private List<a.B> b, c = d; }',
      'class A {@Size(min: 1, max: N) private variable b: List B; @Size(min: 1, max: N) private variable c: List B = d}',
    ],
    [
      'interface A { @Get({"/a"}) B f(@Valid C c, int... d); }',
      "interface class A {@Get(['/a']) function f(@Valid() c: C, d: int): B}",
    ],
    [
      'record A(@NotNull String b) { A { check(b); } }',
      'record class A(@NotNull() b: String) {constructor function A() {check(b)}}',
    ],
    ['enum A { B, C(5); static { go(); } }', 'enum A {variable B; variable C = new A(5); {go()}}'],
  ]);
});

it('ends a method of a chain on the line of its name', async () => {
  const [call] = (await parsed('A.java', 'a\n.b(\n1);')).body;
  expect([call.callee.to, call.to]).toEqual([2, 3]);
});
