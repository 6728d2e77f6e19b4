/** Each language has a sample, `samples/NAME.txt`, that says the same few things in its own way. */
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES, languageOf } from '../../../src/code/languages/index.ts';
import { readFacts } from '../../../src/code/read-facts.ts';
import { childrenOf, pathOf } from '../../../src/code/syntax.ts';
import { parsed } from './outline.ts';

function everyNode(nodes) {
  return nodes.flatMap((node) => [node, ...everyNode(childrenOf(node))]);
}

function mangled(source) {
  const tokens = source.match(/\w+|\s+|./g);
  const position = fc.nat(tokens.length - 1);
  const edit = fc.tuple(
    position,
    fc.nat(3),
    fc.array(
      fc.oneof(
        position.map((at) => tokens[at]),
        fc.constantFrom('"', '\\', '${', '\0', '😀', '__proto__'),
      ),
      { maxLength: 2 },
    ),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 6 })
    .map((edits) =>
      edits.reduce((edited, [at, removed, added]) => edited.toSpliced(at, removed, ...added), tokens).join(''),
    );
}

describe.each(LANGUAGES)('$name', async (language) => {
  const extensions = Object.keys(language.grammars);
  const path = `cart${extensions[0]}`;
  const source = readFileSync(new URL(`samples/${language.name}.txt`, import.meta.url), 'utf8');
  const lineOf = (words) => source.split('\n').findIndex((line) => line.includes(words)) + 1;
  const named = (name) => nodes.find((node) => node.kind === 'definition' && node.name === name);
  const file = await parsed(path, source);
  const nodes = everyNode(file.body);

  it.each(extensions)('owns %s, and reads an empty file', async (extension) => {
    expect(languageOf(`a${extension}`)).toBe(language);
    expect((await parsed(`a${extension}`, '')).body).toEqual([]);
  });

  it('gives definitions with their roles, values and lines', () => {
    expect(file.hasErrors).toBe(false);
    expect(named('Cart')).toMatchObject({ role: 'class', from: lineOf(' Cart') });
    expect(named('LIMIT')).toMatchObject({ role: 'variable', value: { kind: 'number', value: 5000 } });
    expect(named('add')).toMatchObject({ role: 'function', from: lineOf('add('), parameters: [{ name: 'count' }] });
  });

  it('gives a guard with its test and what it throws', () => {
    const guard = named('add').body[0];
    const operands = [{ name: 'count' }, { value: 50 }];
    expect(guard).toMatchObject({
      from: lineOf('> 50'),
      test: { operator: '>', operands },
      whenTrue: [{ how: 'throw' }],
    });
    expect(everyNode([guard])).toContainEqual(expect.objectContaining({ value: 'Too many', from: lineOf('Too many') }));
  });

  it('gives imports, and calls through `this`', () => {
    expect(file.body[0].kind).toBe('import');
    expect(nodes.filter(({ kind }) => kind === 'call').map(pathOf)).toContain('this.store.save()');
  });

  it('keeps comments apart', () => {
    expect(file.comments.map(({ start, end }) => source.slice(start, end))).toEqual([
      expect.stringContaining('A remark.'),
    ]);
  });

  it('reads Windows line ends alike', async () => {
    expect((await parsed(path, source.replaceAll('\n', '\r\n'))).body).toEqual(file.body);
  });

  it('reads deep nesting without running out of stack', async () => {
    const deep = source.replace('5_000', '5000').replace('5000', `${'f('.repeat(3000)}1${')'.repeat(3000)}`);
    expect((await readFacts(path, deep)).outline.hasErrors).toBe(true);
  });

  it('gives facts, on lines that exist, for mangled source', async () => {
    const property = fc.asyncProperty(mangled(source), async (text) => {
      const lineCount = text.split('\n').length;
      const strays = everyNode((await parsed(path, text)).body).filter(
        ({ from, to }) => !(from >= 1 && from <= to && to <= lineCount),
      );
      expect(strays).toEqual([]);
      expect((await readFacts(path, text)).outline.language).toBe(language.name);
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  });
});
