import { describe, expect, it } from 'vitest';
import { factsOf } from '../../support/code.ts';

describe('code with no grammar', () => {
  it('gives definitions, constants and strings, and keeps comments apart', async () => {
    const text = `const LIMIT: u32 = 5 * 60;
// fn retired() { "gone" }
impl Cart {
    pub fn add<'a>(&self, item: &'a str) {
        fail("See http://a.example");
    }
}
`;
    const { outline, details } = await factsOf('cart.rs', text);
    expect(outline).toMatchObject({ kind: 'other', language: 'rust' });
    expect(outline.definitions.slice(1)).toMatchObject([
      { name: 'LIMIT', value: { operator: '*', operands: [{ value: 5 }, { value: 60 }] } },
      { kind: 'class', name: 'Cart', from: 3, to: 7 },
      { kind: 'function', name: 'add', from: 4, to: 6, parent: 2 },
    ]);
    expect(details.texts).toEqual([{ value: 'See http://a.example', owner: 3, from: 5, to: 5 }]);
    expect(outline.passages.map(({ terms }) => terms).join(' ')).not.toContain('retir');
  });

  it.each([
    ['a.c', '#define LIMIT 8\nint total(int a);\nint sum(int a)\n{\n  return a;\n}\n', ['LIMIT', 'sum']],
    ['a.ex', 'defmodule Cart do\n  @doc """\n  def no do\n  """\n  def empty?(c) do\n  end\nend\n', ['Cart', 'empty?']],
    ['a.sh', 'TRIES=3\n# OLD=4\nback_up() {\n  LOCAL=1\n}\n', ['TRIES', 'back_up']],
    ['a.unheard-of', 'function total(a)\nend\n', ['total']],
  ])('finds the definitions of %s', async (path, text, names) => {
    const { definitions } = (await factsOf(path, text)).outline;
    expect(definitions.slice(1).map(({ name }) => name)).toEqual(names);
  });

  it.each(['LIMIT=$((2 + 3))', 'LIMIT="$OTHER"', 'LIMIT=5 * other'])('knows no value in %s', async (text) => {
    expect((await factsOf('a.sh', text)).outline.definitions[1].value).toEqual({ kind: 'opaque' });
  });
});
