import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openSources } from '../../../src/code/steps/sources.ts';
import { HOLE, spell } from '../../../src/code/steps/value.ts';
import { folderOf } from '../tree/project.ts';

/** The first argument of each time that `show` is called in the first file. */
async function shown(files) {
  const sources = openSources(folderOf(files), Object.keys(files).sort(), folderOf());
  const { calls } = await sources.codeAt(Object.keys(files)[0]);
  const written = (value) =>
    (value.kind === 'regex' ? `/${value.source}/${value.flags}` : spell(value)).replaceAll(HOLE, '…');
  return calls.filter(({ name }) => name === 'show').flatMap((call) => call.each((one) => written(one.argument(0))));
}

describe('JavaScript', () => {
  it.each([
    ["const A = 'a'; show(`${A} ${1 + 1}` + 'b')", ['a 2b']],
    ["const A = /a\\d/; show(new RegExp('^' + A.source, 'i'))", ['/^a\\d/i']],
    ["show('a \\(b\\) \\\\(c'); show(String.raw`\\d\\\\ \\n${'\\/'}`)", ['a (b) \\(c', '\\d\\\\ \\n/']],
    ["const W = Object.freeze({ a: { b: 'c' } }); const { a } = W; show(a.b); show(W['a'].b)", ['c', 'c']],
    ["show(['a', ...['b']].map((x) => x.toUpperCase()).join('|'))", ['A|B']],
    ["const quote = (x, mark = '\"') => mark + x + mark; show(quote('a'))", ['"a"']],
    ["enum E { A = 'a' } class K { static B = 'b' } show(E.A + K.B)", ['ab']],
    ["const A = 'outer'; { const A = 'inner'; show(A) } show(A)", ['inner', 'outer']],
    ["let a = 'x'; a = other(); show('a ' + a)", ['a …']],
    ['const a = b, b = a; const f = () => f(); show(a); show(f())', ['…', '…']],
    ["for (const a of ['1', '2']) ['x', 'y'].forEach((b) => show(a + b))", ['1x', '1y', '2x', '2y']],
    ["const T = [{ a: '1', b: 'x' }, { a: '2', b: 'y' }]; for (const { a, b } of T) show(a + b)", ['1x', '2y']],
    ["for (const [k, v] of Object.entries({ a: '1', b: '2' })) show(k + v)", ['a1', 'b2']],
    ["[['a', '1'], ['b', '2']].forEach(([, v]) => show(v)); for (const k in { c: 1 }) show(k)", ['1', '2', 'c']],
    ["for (const a of load()) show('a ' + a)", ['a …']],
    [
      "function w(a) { show('a ' + a) } const v = (b) => w(b + '!'); w('1'); v('2'); ['3'].forEach((c) => v(c))",
      ['a 2!', 'a 3!', 'a 1'],
    ],
    ["function w(a) { show('a ' + a) } w('1'); register(w)", ['a 1', 'a …']],
    ["function never(a) { show(a) } function w(a) { show('a'); w(a) }", ['a']],
  ])('%s', async (code, expected) => {
    expect(await shown({ 'a.ts': code })).toEqual(expected);
  });

  it('follows imports, re-exports, aliases, CommonJS and JSON', async () => {
    expect(
      await shown({
        'a.ts':
          "import { A as B } from './all'; import * as w from '@words/a'; import c from './c.cjs'; import d from './d.json'; show(B + w.A + c.C + d.D)",
        'all/index.ts': "export * from '../words/a.js';",
        'words/a.ts': "export const A = 'a';",
        'c.cjs': "const C = 'c'; module.exports = { C };",
        'd.json': '{"D": "d"}',
        'tsconfig.json': '{"compilerOptions": {"paths": {"@words/*": ["words/*"]}}}',
      }),
    ).toEqual(['aacd']);
  });

  it('reads a table from a JSON file', async () => {
    const code =
      "import fs from 'node:fs';\nfor (const { a } of JSON.parse(fs.readFileSync(`${__dirname}/../t.json`).toString())) show(a)";
    expect(await shown({ 'steps/a.js': code, 't.json': '[{"a": "1"}, {"a": "2"}]' })).toEqual(['1', '2']);
  });

  it('finds the callers of a wrapper in other files', async () => {
    const files = {
      'a.js': 'export function w(a) { show(a) }',
      'b.js': "import { w as v } from './a.js'; v('b')",
      'c.js': "function w() {} w('c')",
    };
    expect(await shown(files)).toEqual(['b']);
  });

  it('ends on a chain of constants that doubles at each link', async () => {
    const links = Array.from({ length: 60 }, (_, at) => `const a${at + 1} = a${at} + a${at};`);
    expect((await shown({ 'a.js': `const a0 = 'x'; ${links.join('\n')} show(a60)` }))[0]).toContain('…');
  });

  it('reads any string as JavaScript does', async () => {
    const unit = fc.constantFrom(
      'a',
      ' ',
      '(',
      '\\\\',
      '\\(',
      '\\d',
      '\\/',
      "\\'",
      '\\n',
      '\\u00e9',
      '\\x41',
      '\\{',
      '$',
    );
    const literals = fc.sample(fc.string({ unit }), { seed: 4, numRuns: 200 }).map((text) => `'${text}'`);
    const code = literals.map((literal) => `show(${literal});`).join('\n');
    expect(await shown({ 'a.js': code })).toEqual(literals.map((literal) => runInNewContext(literal)));
  });
});

describe('Ruby', () => {
  it.each([
    ['A = /a|b/i\nshow(/^#{A} #{b}$/x)', ['/^(?i:a|b) …$/x']],
    ["module M\n  A = 'a'.freeze\nend\nshow(\"#{M::A} \\(b\" + ' \\(c')", ['a (b \\(c']],
    ["show(Regexp.new(Regexp.escape('a.b'))); show('%s b' % ['a'])", ['/a\\.b/', 'a b']],
    ['%w[a b].each { |x| show("#{x}!") }\n{ "c" => "d" }.each { |k, v| show(k + v) }', ['a!', 'b!', 'cd']],
    ['def w(a)\n  show("a #{a}")\nend\nw "b"', ['a b']],
  ])('%s', async (code, expected) => {
    expect(await shown({ 'a.rb': code })).toEqual(expected);
  });

  it('finds a constant in another file', async () => {
    expect(
      await shown({ 'a.rb': 'show(DOOR + Words::LID)', 'b.rb': "DOOR = 'a'\nmodule Words\n  LID = 'b'\nend" }),
    ).toEqual(['ab']);
  });
});

describe('Go', () => {
  it.each([
    ['show(fmt.Sprintf(`^%s (\\d+)%%$`, "a"))', ['^a (\\d+)%$']],
    ['show(regexp.MustCompile("a" + `b`))', ['/ab/']],
    ['for p, f := range map[string]any{"a": x, "b": y} { show(p, f) }', ['a', 'b']],
    ['for _, s := range []struct{ p string }{{p: "a"}, {p: "b"}} { show(s.p) }', ['a', 'b']],
    ['for _, s := range []struct{ p string; f any }{{"a", x}, {"b", y}} { show(s.p) }', ['a', 'b']],
    ['for _, s := range []step{{"a", x}, {p: "b"}} { show(s.p) }', ['a', 'b']],
    ['w := func(p string) { show("^" + p) }; w("a")', ['^a']],
  ])('%s', async (code, expected) => {
    expect(
      await shown({
        'a.go': `package a\nimport ("fmt"; "regexp")\ntype step struct { p string; f any }\nfunc f() {\n${code}\n}`,
      }),
    ).toEqual(expected);
  });

  it('finds constants in its own package and in imported ones', async () => {
    expect(
      await shown({
        'a/a.go': 'package a\nimport "example.com/m/words"\nfunc f() { show(door + words.Lid) }',
        'a/b.go': 'package a\nconst door = "a"',
        'other/b.go': 'package other\nconst door = "wrong"',
        'words/w.go': 'package words\nconst Lid = "b"',
      }),
    ).toEqual(['ab']);
  });
});
