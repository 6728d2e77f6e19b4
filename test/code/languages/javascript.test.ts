import { describe } from 'vitest';
import { lowers } from './outline.ts';

describe('expressions and statements', () => {
  lowers('a.js', [
    ['f(5_000, 0x10, 1e3, 9n, -1, undefined, /a+/i)', 'f(5000, 16, 1000, 9, -1, #null, /a+/i)'],
    ['f(`a ${b}`, `c`, "\\u00e9")', "f(template('a ', b), 'c', 'é')"],
    ['f({ a, "b": 1, [c]: 2, ...d, e() {} })', 'f(record(a: a, b: 1, {c; 2}, d, e: function e() {}))'],
    ['x = await a?.["b"]?.(new C(1)) === d', 'x <- (== a.b(new C(1)) d)'],
    [
      'const { a, b: c = 1 } = d, [e, g] = f()',
      'const variable a = d.a; const variable c = (?? d.b 1); const variable e = f(); const variable g',
    ],
    ['const f = ({ a }) => a', 'const function f($0) {variable a = $0.a; return a}'],
    ['switch (s) { case 1: case 2: a(); break; default: b() }', '{if (|| (== s 1) (== s 2)) {a()}; {b()}}'],
    ['for (const a of all) try { f(a) } catch (e) { throw e }', '{variable a = ([] all); {f(a); catch() {throw e}}}'],
    ['<a.B c="d &amp; e" f {...g}>\n  Save   now {h}</a.B>', "<a.B>(c: 'd & e', f: #true, ...: g){'Save now'; h}"],
  ]);
});

describe('modules', () => {
  lowers('a.js', [
    ['import a, { b as c } from "m"; import * as d from "n"', 'import m(default as a, b as c); import n(* as d)'],
    ['const a = require("m"), { b: c } = require("n")', 'import m(* as a); import n(b as c)'],
    ['export { a as b } from "m"; export * from "n"', 'reexport m(a as b); reexport n(* as *)'],
    ['function a() {}; export { a }', 'export function a() {}'],
    ['export default () => 1', 'export default function default() {return 1}'],
    ['function a() {}; module.exports = { a, b: 1 }', 'export function a() {}; export variable b = 1'],
    ['exports.a = function () {}', 'export function a() {}'],
  ]);
});
