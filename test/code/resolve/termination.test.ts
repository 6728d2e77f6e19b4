import { expect, it } from 'vitest';
import { indexOf } from '../../support/code.ts';
import { expectLiveness, expectValues } from './support.ts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

it.each([
  ['constants', 'const A = B + 1; const B = A + 1; probe(A);'],
  ['tables', 'const A = { x: B.x }; const B = { x: A.x }; probe(A.x);'],
  ['aliases', 'const A = B; const B = A; probe(A.x.y);'],
  ['getters', 'function a() { return b(); } function b() { return a(); } probe(a());'],
  ['classes', 'class A extends B {} class B extends A {} probe(A.x);'],
])('a cycle of %s has no value', (_, text) => expectValues({ 'main.js': text }, [undefined]));

it('ends where every module passes on every other', () => {
  const all = times(20, (at) => `export * from './m${at}';`).join('\n');
  const modules = Object.fromEntries(times(20, (at) => [`m${at}.js`, `${all} export const N${at} = ${at};`]));
  return expectValues({ ...modules, 'main.js': "import { N19, none } from './m0'; probe(N19, none);" }, [
    19,
    undefined,
  ]);
});

it('follows a long chain of constants, and gives up on an endless or a doubling one', () => {
  const chain = (name, count, link) => times(count, (at) => `const ${name}${at + 1} = ${link(name + at)};`).join('\n');
  const text = `const A0 = 0, B0 = 'x'; ${chain('A', 3000, (one) => `${one} + 1`)} ${chain('B', 45, (one) => `${one} + ${one}`)}`;
  return expectValues({ 'main.js': `${text} probe(A30, A3000, B45, A1);` }, [30, undefined, undefined, 1]);
});

it('calls dead the functions that only call each other', () =>
  expectLiveness({ 'main.js': 'function a() { b(); } function b() { a(); }' }, { a: 'dead', b: 'dead' }));

it('follows calls, aliases and subclasses to any depth', async () => {
  const links = times(
    4000,
    (at) => `function f${at}() { f${at + 1}(); } const a${at} = a${at + 1}; class C${at} extends C${at + 1} {}`,
  );
  const index = await indexOf({ 'main.js': `${links.join('\n')}\nf0(a0, C0);` });
  const depths = ['f3999', 'a3999', 'C3999'].map((name) => index.chainTo(index.named(name)[0]).length);
  expect(depths).toEqual([4001, 4001, 4001]);
});
