import { describe, expect, it } from 'vitest';
import { wordingOf } from '../../../src/code/expression.ts';
import { factsOf } from '../../support/code.ts';

const detailsOf = async (body) => (await factsOf('a.js', `function f(n, res) {\n${body}\n}`)).details;

describe('guards', () => {
  it('gives each fact the conditions around it', async () => {
    const { guards, calls } = await detailsOf('if (open) {\n if (full) wait(); else board();\n}\nleave();');
    const around = ({ guard }) => {
      const one = guards[guard];
      return one ? [...around(one), `${one.isNegated ? 'not ' : ''}${wordingOf(one.test)}`] : [];
    };
    expect(calls.map((call) => [call.path, ...around(call)])).toEqual([
      ['wait', 'open', 'full'],
      ['board', 'open', 'not full'],
      ['leave'],
    ]);
  });

  it('knows where the try of a catch begins', async () => {
    const { guards } = await detailsOf('try {\n board();\n} catch (e) {\n throw e;\n}');
    expect(guards).toMatchObject([{ triedFrom: 2, from: 4, rejects: true, test: { operator: 'catch' } }]);
  });

  it.each([
    ['throw new Full();', true],
    ['return res.status(409).end();', true],
    ['return { ok: false };', true],
    ["errors.push('full');", true],
    ['return false;', true],
    ['return res.status(200).end();', undefined],
    ["console.error('full');", undefined],
    ['hasError = false;', undefined],
    ['if (late) throw new Full();', undefined],
  ])('whether %s rejects', async (statement, expected) => {
    expect((await detailsOf(`if (n) { ${statement} }`)).guards[0].rejects).toBe(expected);
  });
});

describe('comparisons', () => {
  it('keeps both sides', async () => {
    expect((await detailsOf('return n.length >= 8;')).comparisons).toMatchObject([
      { left: { path: 'n.length' }, operator: '>=', right: { value: 8 }, from: 2, owner: 1 },
    ]);
  });

  it.each([
    ['if (n > 5) throw new Full();', 'rejects'],
    ['if (late || n > 5) throw new Full();', 'rejects'],
    ['if (!(n > 5)) throw new Full();', 'accepts'],
    ['if (n > 5) board(); else throw new Full();', 'accepts'],
    ['assert(n > 5);', 'accepts'],
    ['if (n > 5) board();', undefined],
    ['if (n > 5) throw new Full(); else throw new Empty();', undefined],
    ['if (some(n > 5)) throw new Full();', undefined],
    ['const many = n > 5;', undefined],
  ])('in %s', async (body, expected) => expect((await detailsOf(body)).comparisons[0].whenTrue).toBe(expected));
});

describe('exits', () => {
  it.each([
    ['a.py', 'def f():\n    try: g()\n    except Full: raise'],
    ['a.cs', 'class A { void F() { try { G(); } catch (Full) { throw; } } }'],
    ['a.dart', 'void f() { try { g(); } on Full { rethrow; } }'],
  ])('a bare throw is one in %s', async (path, text) => {
    expect((await factsOf(path, text)).details.exits).toMatchObject([
      { how: 'throw', value: { kind: 'opaque' }, guard: 0 },
    ]);
  });

  it('a bare return is none', async () => expect((await detailsOf('return;')).exits).toEqual([]));
});
