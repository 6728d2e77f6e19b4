import { describe, expect, it } from 'vitest';
import { lowers, parsed } from './outline.ts';

describe('values', () => {
  lowers('a.py', [
    ['f(5_000, 0x10, 1e3, -2, None, True)', 'f(5000, 16, 1000, -2, #null, #true)'],
    [`f(r"\\d\\n", 'it\\'s', "a" "b")`, `f('\\d\\n', 'it's', 'ab')`],
    ['f(f"{{a}} {b!r:>3}", f"plain")', "f(template('{a} ', b), 'plain')"],
    [
      'f({"a": 1, b: 2, **c}, (1, 2), key=d["e"], rest=g[1:h])',
      'f(record(a: 1, {b; 2}, c), [1, 2], key: d.e, rest: ([] g (.. 1 h)))',
    ],
    ['f(g(x) for x in xs if x)', 'f({variable x = ([] xs); if x {g(x)}})'],
    ['f(a if b else c, lambda n=1: n, d // 2)', 'f(if b {a} else {c}, function(n = 1) {return n}, (/ d 2))'],
  ]);
});

describe('conditions', () => {
  lowers('a.py', [
    ['3 <= len(n) <= 50', '(&& (<= 3 len(n)) (<= len(n) 50))'],
    ['a is not None and not b or c not in d', '(|| (&& (!= a #null) (! b)) (! (in c d)))'],
    ['a >= \\\n  b', '(>= a b)'],
    ['if a: b\nelif c: d\nelse: e', 'if a {b} else {if c {d} else {e}}'],
    ['assert n > 1, "Low"', "assert((> n 1), 'Low')"],
    [
      'match s:\n case 1 | -2: a\n case Kind.BIG if ok: b\n case Point(x=0): c\n case other: d',
      '{if (|| (== s 1) (== s -2)) {a}; if (&& (== s Kind.BIG) ok) {b}; if (&& (is s Point) (== s.x 0)) {c}; {d}}',
    ],
    ['try: a\nexcept (A, errors.B) as e: raise C from e\nfinally: d', '{a; catch(A B) {errors.B; throw C}; {d}}'],
  ]);
});

describe('assignments', () => {
  lowers('a.py', [
    ['a = b = 1', 'variable a = 1; variable b = 1'],
    ['a, b = f()', 'variable a = f(); variable b'],
    ['a, self.b = 1, 2', 'variable a = 1; this.b <- 2'],
    ['_, b = f()', 'f(); variable b'],
    ['n += 1', 'n <- (+ n 1)'],
    ['with open(p) as file: go()', '{variable file = open(p); go()}'],
    ['for k, v in d: go()', '{variable k = ([] d); variable v; go()}'],
    ['a: Annotated[Optional[m.User], Depends(load)] = None', '@Depends(load) variable a: User None = #null'],
    [
      'a: Literal["x", "y"]\nb: constr(max_length=5)',
      "@Literal('x', 'y') variable a; @constr(max_length: 5) variable b: constr",
    ],
  ]);
});

describe('definitions', () => {
  lowers('a.py', [
    [
      '@app.get("/a")\n@login\nasync def f(a, *, b: int = 1, **c) -> list["B"]: ...',
      "@app.get('/a') @login() async function f(a, b: int = 1, c): list B {}",
    ],
    [
      'class A(m.B[C], table=True):\n def __init__(self, d): super().__init__(d)',
      'class A: C < B {super(table: #true); constructor function __init__(d) {super.__init__(d)}}',
    ],
    ['class A(str, Enum):\n B = "b"', "enum A < str Enum {variable B = 'b'}"],
    ['class A(Protocol):\n def f(self): ...', 'interface class A < Protocol {function f()}'],
    ['@abstractmethod\ndef f(self): pass', '@abstractmethod() abstract function f()'],
    [
      'import a.b as c, d\nfrom ..e import f as g\nfrom . import *',
      'import a.b(* as c); import d(* as d); import ..e(f as g); import .(* as *)',
    ],
  ]);

  it('takes a docstring for a comment', async () => {
    const { body, comments } = await parsed('a.py', 'def f():\n """At most 5."""');
    expect(body[0].body).toEqual([]);
    expect(comments).toEqual([{ start: 10, end: 26 }]);
  });

  it('reads an elif chain of any length', async () => {
    const { body } = await parsed('a.py', `if a: b\n${'elif a: b\n'.repeat(5000)}`);
    expect(JSON.stringify(body).match(/"branch"/g)).toHaveLength(5001);
  });
});
