import { describe } from 'vitest';
import { lowers } from './outline.ts';

describe('statements', () => {
  lowers('a.rb', [
    ["f 5_000, 0o17, nil, :a, %i[b c], 'd\\'\\n', /\\Ae/i", "f(5000, 15, #null, 'a', ['b', 'c'], 'd'\\n', /\\Ae/i)"],
    ['f "a #{b.c}!"', "f(template('a ', b.c, '!'))"],
    ['f(<<~A, <<~B)\n  c\n   d\nA\n  e\nB\n', "f('c\n d', 'e')"],
    [
      'validates :a, length: { in: 1..3, "b" => 2, c: }, if: -> { d }',
      "validates('a', length: record(in: (.. 1 3), b: 2, c: c), if: function() {return d})",
    ],
    ['self.a&.b[:c].d(1) { |e, (g, h)| e }', 'this.a.b.c.d(1, function(e, g, h) {return e})'],
    ['f 30.days, A::B.new(1), [2].freeze, 1...9, (5..)', 'f(30.days, new A.B(1), [2], (..< 1 9), (.. 5 #null))'],
    ['a = 1; b, c = 2, 3; @d = 4; e ||= 5', 'variable a = 1; variable b = 2; variable c = 3; d <- 4; e <- (|| e 5)'],
    ["raise A, 'b' unless c and not d", "if (! (&& c (! d))) {throw new A('b')}"],
    ['if a then b elsif c then return 1, 2 else raise end', 'if a {b} else {if c {return [1, 2]} else {throw}}'],
    [
      'case a when 1, MAX then b when 2..3 then c when Text then d else e end',
      '{if (|| (== a 1) (== a MAX)) {b}; if (in a (.. 2 3)) {c}; if (is a Text) {d}; {e}}',
    ],
    ['begin; a; rescue B, C::D => e; g; ensure; h; end', '{a; catch(B D) {g}; {h}}'],
    ['for a in b do c end', '{variable a = ([] b); c}'],
  ]);
});

describe('definitions', () => {
  lowers('a.rb', [
    ["require 'a/b'; require_relative 'c'", 'import a/b(); import ./c()'],
    ['module A; class B::C < D::E[7.1]; include F; end; end', 'module class A {class B.C < E F {include(F)}}'],
    ['def f(a, b = 1, *c, d: 2, &e) = a', 'function f(a, b = 1, c, d = 2, e) {return a}'],
    [
      'class A; def initialize; b; end; def self.c; end; private; def d; end; end',
      'class A {constructor function initialize() {b}; static function c() {}; private function d() {}}',
    ],
    [
      'class A; class << self; def b; end; end; private def c?; end; end',
      'class A {static function b() {}; private function c?() {}}',
    ],
    ['def f; a if b; end', 'function f() {if b {a}}'],
  ]);
});
