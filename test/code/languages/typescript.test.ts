import { describe, expect, it } from 'vitest';
import { lowers, outline, parsed } from './outline.ts';

describe('types', () => {
  lowers('a.ts', [
    ['f(a! as B, <C>d, e satisfies G, h<I>())', 'f(a, d, e, h<I>())'],
    ['let a: Map<string, b.C[]>', 'let variable a: Map string C'],
    ['interface A extends B<C> { d?: E; f(): void }', 'interface class A < B {variable d: E; function f(): void}'],
    ['type A = "b" | "c"', "interface class A {'b'; 'c'}"],
    ['enum A { B, C = "c" }', "enum A {variable B; variable C = 'c'}"],
    ['namespace a.B { export const c = 1 }', 'class B {export const variable c = 1}'],
  ]);
});

describe('classes', () => {
  lowers('a.ts', [
    [
      '@Controller("a") export class A { @Get() f(@Body() b: B) {} }',
      "@Controller('a') export class A {@Get() function f(@Body() b: B) {}}",
    ],
    [
      'class A { @Min(1) readonly b: number = 2; c = () => 1 }',
      'class A {@Min(1) readonly variable b: number = 2; function c() {return 1}}',
    ],
    [
      'class A extends Partial(B) implements C { constructor(private d: D) {} }',
      'class A < Partial C {Partial(B); constructor function constructor(private d: D) {}}',
    ],
    ['abstract class A { abstract f(): B }', 'abstract class A {abstract function f(): B}'],
  ]);
});

describe('TSX', () => {
  lowers('a.tsx', [['const A = <T,>(b: T) => <C<T> d={b} />', 'const function A(b: T) {return <C>(d: b){}}']]);
});

describe('a tagged template', () => {
  it.each(['sql<{ id: string }>', 'sql<Row[]>', 'styled(B)<{\n$wide?: Array<{ a: 1 }>;\n}>'])(
    'may be %s',
    async (tag) => {
      const source = `const a = ${tag}\`x\`;`;
      expect((await parsed('a.ts', source)).hasErrors).toBe(false);
      expect(await outline('a.ts', source)).toBe(await outline('a.ts', source.replace(/<.*>/s, '')));
    },
  );

  it('keeps a text that only ends like one', async () => {
    expect(await outline('a.ts', 'f(`Map<Row[]>`)')).toContain('Map<Row[]>');
  });
});

describe('what the grammars stumble on', () => {
  it.each([
    ['a.tsx', 'f(<p>Roles & Permissions (Q&A)</p>)', 'Roles & Permissions (Q&A)'],
    ['a.jsx', 'f(<p>{a} & more &amp; less<br /></p>)', '& more & less'],
    ['a.jsx', 'f(<a href="/b?c=1&d=2" />)', '/b?c=1&d=2'],
    ['a.tsx', 'f(<p>{flags & 4}</p>)', '(& flags 4)'],
    ['a.ts', 'function f(): Promise<{ a: import("./b").C[] }> { return g(7) }', 'g(7)'],
  ])('reads %s: %s', async (path, source, expected) => {
    expect((await parsed(path, source)).hasErrors).toBe(false);
    expect(await outline(path, source)).toContain(expected);
  });
});
