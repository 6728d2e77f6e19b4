import { describe, expect, it } from 'vitest';
import { expectValues, probe } from './support.ts';

describe('a variable that changes has no one value', () => {
  it.each([
    ['a.js', 'let MAX = 1; function grow() { MAX = 2; } probe(MAX);'],
    ['a.js', 'function f() { let n = 0; n++; probe(n); }'],
    ['a.js', 'const CAP = 3; function f(x) { let n = CAP; n = x; probe(n); }'],
    ['a.js', 'function f(x) { let n; if (x) n = 5; probe(n); }'],
    ['a.js', 'function f(xs) { let n = 0; xs.forEach(() => { n = () => 1; }); probe(n); }'],
    ['a.js', 'function F() { const [tries, setTries] = useState(0); probe(tries); }'],
    ['a.js', 'const o = { max: 1 }; function f(k) { o[k] = 2; } probe(o.max);'],
    ['a.js', 'const o = { max: 1, ...given }; probe(o.max);'],
    ['a.js', 'class A { max = 1; f() { probe(this.max); } } function g(a) { a.max = 2; }'],
    ['a.js', 'class A { constructor() { this.n = 1; } f() { this.n = 2; probe(this.n); } }'],
    [
      'a.py',
      'N = 1\nclass A:\n    def __init__(self): self.n = N\n    def f(self, n):\n        self.n = n\n        probe(self.n)',
    ],
    ['a.ts', 'class A { @Input() size = 1; f() { probe(this.size); } }'],
    ['a.py', 'N = 1\ndef f():\n    global N\n    N = 2\nprobe(N)'],
    ['a.py', 'N = 1\nif DEBUG:\n    N = 2\nprobe(N)'],
    ['a.py', 'class Page(BaseModel):\n    size: int = 20\ndef f(page: Page):\n    probe(page.size)'],
    ['a.cs', 'class Query { public int Size { get; set; } = 10; } class A { void F(Query q) { probe(q.Size); } }'],
    [
      'A.java',
      'class A { private int n = 1; int getN() { return n; } void setN(int n) { this.n = n; } void f() { probe(getN()); } }',
    ],
    ['a.go', 'package a\nvar n = 1\nfunc g() { n = 2 }\nfunc f() { probe(n) }'],
  ])('%s: %s', (path, text) => expectValues({ [path]: text }, [undefined]));

  it('also when another file changes it', () =>
    expectValues(
      {
        'limits.js': 'export const limits = { max: 1, min: 0 };',
        'limits.py': 'MAX = 1',
        'set.js': "import { limits } from './limits'; limits.max = 2; probe(limits.max, limits.min);",
        'set.py': 'import limits\nlimits.MAX = 2\nprobe(limits.MAX)',
      },
      [undefined, 0, undefined],
    ));

  it('or a subclass does', () =>
    expectValues({ 'a.py': 'class A:\n    N = 1\n    def f(self):\n        probe(self.N)\nclass B(A):\n    N = 2' }, [
      undefined,
    ]));
});

describe('a variable that keeps its value', () => {
  it.each([
    ['a.js', 'let max = 4; function g() { let max = 0; max = 2; } probe(max);'],
    ['a.js', 'let max = 4; function g(other) { other.max = 2; } probe(max);'],
    ['a.js', 'const MAX = 4; function g() { let n = MAX; n = 2; } probe(MAX);'],
    ['a.js', 'function F() { const [size] = useState(4); probe(size); }'],
    ['a.js', 'const o = { ...given, max: 4 }; probe(o.max);'],
    ['a.js', 'class A { constructor() { this.n = 4; } f() { probe(this.n); } }'],
    ['a.py', 'N = 4\ndef f():\n    N = 2\nprobe(N)'],
    ['a.py', 'n = 4\nclass A:\n    def __init__(self): self.n = n\n    def f(self): probe(self.n)'],
    ['A.java', 'class A { private int n = 4; void f() { probe(n); } }'],
    ['A.java', 'class A { private final int n; A() { this.n = 4; } void f() { probe(n); } }'],
  ])('%s: %s', (path, text) => expectValues({ [path]: text }, [4]));

  it('lists the constants that it came through, nearest first', async () => {
    const [found] = await probe({
      'a.js': "import { WEEK } from './b';\nconst KEPT = 2 * WEEK;\nprobe(KEPT);",
      'b.js': 'export const WEEK = 7;',
    });
    expect(found.via.map(({ name, span }) => `${name} ${span.file}:${span.from}`)).toEqual([
      'KEPT a.js:2',
      'WEEK b.js:1',
    ]);
  });
});
