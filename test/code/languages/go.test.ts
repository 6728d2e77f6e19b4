import { describe, expect, it } from 'vitest';
import { lowers, parsed } from './outline.ts';

describe('statements', () => {
  lowers(
    'a.go',
    [
      ['f(5_000, 0x10, 1e3, 0600, `\\d`, nil)', "f(5000, 16, 1000, 384, '\\d', #null)"],
      [
        'f(&a.B{C: *d}, gin.H{"e": 1}, map[K]int{k: 2, "l": 3})',
        'f(new a.B(C: d), new gin.H(e: 1), record({k; 2}, l: 3))',
      ],
      ['f([]*A{{B: 1}}, [][]int{{2}})', 'f([new A(B: 1)], [[2]])'],
      ['f([]byte(a), b.(C), make([]D, 5), parse[E](g), h[:9])', 'f(a, b, make(D, 5), parse<E>(g), ([] h (.. 9)))'],
      [
        'a, err := f(); _, err = g(); n += 2; n++',
        'variable a = f(); variable err; g(); err; n <- (+ n 2); n <- (+ n 1)',
      ],
      [
        'if err := f(); err != nil { return nil, err } else { panic(a) }',
        'variable err = f(); if (!= err #null) {return [#null, err]} else {throw a}',
      ],
      ['for i, v := range all { defer f(v) }', '{variable i; variable v = ([] all); f(v)}'],
      [
        'switch n := f(); n { case 1, 2: a(); default: b() }',
        'variable n = f(); {if (|| (== n 1) (== n 2)) {a()}; {b()}}',
      ],
      ['switch { case n > 5: a() }', '{if (> n 5) {a()}}'],
      ['switch v := e.(type) { case *a.B: c(v) }', '{if (is e a.B) {c(v)}}'],
      ['select { case v := <-in: out <- v }', '{{variable v = (<- in); (<- out v)}}'],
      ['var req struct { A int `binding:"min=1"` }', "variable req {class {@binding('min=1') variable A: int}}"],
    ],
    (source) => `package p\nfunc run() { ${source} }`,
    ([run]) => run.body,
  );
});

describe('definitions', () => {
  lowers(
    'a.go',
    [
      ['import ("a/chi/v5"; b "c/d"; _ "e")', 'import a/chi/v5(* as chi); import c/d(* as b); import e()'],
      [
        'const (_ = 1 << (10 * iota); KB; mb;)',
        '(<< 1 (* 10 0)); export const variable KB = (<< 1 (* 10 1)); const variable mb = (<< 1 (* 10 2))',
      ],
      [
        'type A struct { *b.Base; C, D []e.F `json:"c" db:"d"` }',
        "export class A < Base {@json('c') @db('d') collection variable C: F; @json('c') @db('d') collection variable D: F}",
      ],
      [
        'type a interface { B; C(d int) error }; type e string',
        'interface class a < B {export function C(d: int): error}; class e: string {}',
      ],
      ['func (s *A[T]) f(b, c int) (D, error) { s.g() }', 'function A.f(b: int, c: int): D error {this.g()}'],
      ['func (s A) f() { for s := range s.all {} }', 'function A.f() {variable s: A = this; {variable s; s.all}}'],
      ['func init() {}', 'function init() {}; init()'],
    ],
    (source) => `package p\n${source}\n`,
  );

  it('refers to a type through its package', async () => {
    const [field] = (await parsed('a.go', 'package p\ntype A struct { b map[string]*store.User }')).body[0].body;
    expect(field.references).toEqual(['store.User']);
  });
});
