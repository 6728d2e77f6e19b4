import { describe, expect, it } from 'vitest';
import { factsOf } from '../../support/code.ts';

async function definitionIn(path, text, name = 'f') {
  return (await factsOf(path, text)).outline.definitions.find((one) => one.name === name);
}

describe('bindings', () => {
  it('says how each name gets its value', async () => {
    const text =
      "const TOP = 1; function f(size = 2) { const a = 3; this.b = 4; cookie('sid', { maxAge: 5 }); const g = () => 6; }";
    const { bindings } = (await factsOf('a.js', text)).details;
    expect(bindings.map(({ name, how, value, context }) => [name, how, value.value, context])).toEqual([
      ['size', 'default', 2, undefined],
      ['a', 'local', 3, undefined],
      ['this.b', 'assignment', 4, undefined],
      ['maxAge', 'entry', 5, 'cookie sid'],
    ]);
  });

  it('takes a named argument for one', async () => {
    expect((await factsOf('a.py', 'board(seats=4)')).details.bindings).toMatchObject([
      { name: 'seats', how: 'argument', context: 'board' },
    ]);
  });
});

describe('names', () => {
  it('lists what a function uses, mentions and assigns to, without its own variables', async () => {
    const text =
      "function f(a) { const b = new Boat(); b.sail(a, 'harbour', 'two words'); log().flush(); fleet[a] = b; total++; }";
    const { references, mentions, locals, assigns } = await definitionIn('a.js', text);
    expect(references.sort()).toEqual(['.flush', 'Boat', 'b.sail', 'fleet', 'log', 'total']);
    expect([mentions, locals, assigns]).toEqual([['harbour'], [['b', 'Boat()']], ['fleet.*', 'total']]);
  });

  it('takes a Python global for no local', async () => {
    const { locals, assigns } = await definitionIn('a.py', 'def f():\n    global a\n    b = 1\n    if b: a = 2');
    expect([locals, assigns]).toEqual([[['b', '']], ['a']]);
  });

  it.each([
    ['use({ f() {} });', true],
    ['function g() { return function f() {}; }', true],
    ['function g() { if (a) { function f() {} } }', undefined],
    ['class A { f() {} }', undefined],
  ])('whether a function is handed on in %s', async (text, expected) =>
    expect((await definitionIn('a.js', text)).isPassed).toBe(expected),
  );
});

describe('stubs', () => {
  it.each([
    ['a.js', 'function f() {}', 'empty'],
    ['a.js', 'function f() { return null; }', 'empty'],
    ['a.js', "async function f() { await sleep(9); console.log('sent'); }", 'logs-only'],
    ['a.js', "function f() { throw new Error('Not implemented'); }", 'not-implemented'],
    ['a.js', 'function f(res) { res.status(501).end(); }', 'not-implemented'],
    ['a.py', 'def f():\n    raise NotImplementedError', 'not-implemented'],
    ['a.kt', 'fun f() { TODO() }', 'not-implemented'],
    ['A.java', 'class A { void f() { try { log.info("sent"); } catch (E e) { throw e; } } }', 'logs-only'],
  ])('%s: %s', async (path, text, expected) => expect((await definitionIn(path, text)).stub).toBe(expected));

  it.each([
    ['a.js', "function f(m) { console.log('sending'); mailer.send(m); }"],
    ['a.js', "function f(kind) { if (kind) throw new Error('Not implemented'); return 1; }"],
    ['a.js', 'function f() { return 0; }'],
    ['a.js', 'function f() { auditLog.save(); }'],
    ['a.js', "function f() { return find('todos'); }"],
    ['a.js', "function f(tasks) { return tasks.filter((one) => one.status === 'todo'); }"],
    ['A.java', 'class A { int f() { return count(Status.TODO); } }'],
    ['A.java', 'interface A { void f(); }'],
    ['A.java', 'class f { f() {} }'],
    ['a.py', 'class A:\n    @abstractmethod\n    def f(self): pass'],
  ])('%s: %s is none', async (path, text) => {
    const { definitions } = (await factsOf(path, text)).outline;
    expect(definitions.filter(({ stub }) => stub)).toEqual([]);
  });
});

it('reads a string as it is put together, and knows one that is only logged', async () => {
  const { texts } = (await factsOf('a.js', "alert('Seat ' + n + ' is taken'); console.log(`Booked ${n}`);")).details;
  expect(texts.map(({ value, isLogged }) => [value, isLogged])).toEqual([
    ['Seat {} is taken', undefined],
    ['Booked {}', true],
  ]);
});
