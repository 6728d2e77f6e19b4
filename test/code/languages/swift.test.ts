import { describe, expect, it } from 'vitest';
import { lowers, parsed } from './outline.ts';

describe('statements', () => {
  lowers(
    'a.swift',
    [
      ['f(5_000, 0xF, nil, #"\\d"#, /a+/, "a\\"b")', "f(5000, 15, #null, '\\d', /a+/, 'a\"b')"],
      ['f("a \\(b.c)!", """\n  d\n   e\n  """)', "f(template('a ', b.c, '!'), 'd\n e')"],
      ['try await self.a?.b!.c(1, for: $d)["e"]', 'this.a.b.c(1, for: d).e'],
      ['a(1) { b in b } done: { $0 }', 'a(1, function(b) {return b}, done: function() {return $0})'],
      ['f(.a(1), \\.b, ["c": 1], [2], Box<D>())', 'f(.a(1), .b, record(c: 1), [2], Box<D>())'],
      ['x = a.b > c.d(1) && !e.f() || 3 * g.h <= 9', 'x <- (|| (&& (> a.b c.d(1)) (! e.f())) (<= (* 3 g.h) 9))'],
      ['x = !(a ?? false) && b ? 1 - 2 - c : -1', 'x <- if (&& (! (?? a #false)) b) {(- (- 1 2) c)} else {-1}'],
      ['f(1...3, 0..<9, 5...)', 'f((.. 1 3), (..< 0 9), (.. 5 #null))'],
      [
        'guard let a = b, c.count <= 3 else { throw D.e }',
        'variable a = b; if (! (&& (!= a #null) (<= c.count 3))) {throw D.e}',
      ],
      [
        'if let a, let b = b { c() } else if case .d(let e) = g { return }',
        'if (&& (!= a #null) (!= b #null)) {c()} else {variable e = ([] g); if (== g .d) {return}}',
      ],
      [
        'switch a { case 1, .b: c(); case 2...3 where d: break; case is E: g(); default: h() }',
        '{if (|| (== a 1) (== a .b)) {c()}; if (&& (in a (.. 2 3)) d) {}; if (is a E) {g()}; {h()}}',
      ],
      ['for a in b where a > 1 { c() }', '{variable a = ([] b); if (> a 1) {c()}}'],
      ['do { try a() } catch B.c { d() } catch { e() }', '{a(); catch(B) {B.c; d()}; catch() {e()}}'],
    ],
    (source) => `func run() {\n${source}\n}`,
    ([run]) => run.body,
  );
});

describe('definitions', () => {
  lowers('a.swift', [
    ['import SwiftUI', 'import SwiftUI()'],
    [
      '@main struct A: B<C>, D { static let e = 3, f: [G: H] = [:] }',
      '@main() struct class A: C < B D {static let variable e = 3; static let variable f: G H = record()}',
    ],
    [
      '@Stored("k", in: .a) private var b = 1 { didSet { c() } }',
      "@Stored('k', in: .a) private var variable b = 1 {function() {c()}}",
    ],
    [
      'var a: Int { b }\nvar c: Int { get { 1 } set { d() } }',
      'var get function a(): Int {return b}; var get function c(): Int {return 1; function() {d()}}',
    ],
    [
      'class A { init(_ b: Int = 1) { super.init() }\nfunc f(for c: D) async -> [E] { g() }\nfunc h() { i() } }',
      'class A {constructor function init(b: Int = 1) {super.init()}; async function f(c: D): E {return g()}; function h() {i()}}',
    ],
    [
      'enum E: String { case a = "x", b; case c(D, n: F) }',
      "enum E < String {variable a = 'x'; variable b; variable c: D F}",
    ],
    ['protocol P { func f() }\nextension A.B: P {}', 'interface class P {function f()}; extension class B < P {}'],
    [
      'class A {\n#if os(iOS)\nnonisolated(unsafe) var a = 1\n#else\nvar b = 2\n#endif\n}',
      'class A {var variable a = 1; var variable b = 2}',
    ],
  ]);
});

it('keeps the holder of a nested type', async () => {
  expect((await parsed('a.swift', 'var a: [Cart.State]')).body).toMatchObject([
    { types: ['State'], references: ['Cart.State'] },
  ]);
});
