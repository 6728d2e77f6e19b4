import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SAMPLES } from './readers/samples.ts';
import { documentOf } from './support.ts';

const SETTINGS = { seed: 20_240, numRuns: 200 };

const sampleLines = Object.values(SAMPLES).flatMap(({ text }) => text.split('\n'));
const markup = [
  '',
  '```',
  '---',
  '<!--',
  '-->',
  '<table><tr><td>',
  '|',
  '|-|',
  '> ',
  '**',
  '    - ',
  'Steps:',
  'Expected: x',
  'ID: TC-1',
];
const line = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...sampleLines) },
  fc.constantFrom(...markup),
  fc.string({ unit: 'grapheme', maxLength: 12 }),
);
const anyDocument = fc.array(line, { maxLength: 60, size: 'max' }).map((lines) => `.\n${lines.join('\n')}`);

it('gives well-formed criteria, with unique names and keys, for any shuffle of lines', () => {
  fc.assert(
    fc.property(anyDocument, (text) => {
      const { criteria, planned } = documentOf(text);
      const all = [...criteria, ...planned];
      for (const { id, text: stated, source, parts } of all) {
        expect(id).toMatch(/^\S+$/);
        expect(stated).toMatch(/^\S(.*\S)?$/);
        expect(parts.length).toBeGreaterThan(0);
        expect(source.from).toBeLessThanOrEqual(source.to);
        expect(source.to).toBeLessThanOrEqual(text.split('\n').length);
      }
      expect(new Set(all.map(({ id, qualifiedId }) => qualifiedId ?? id)).size).toBe(all.length);
      expect(new Set(all.map(({ key }) => key)).size).toBe(all.length);
    }),
    SETTINGS,
  );
});

const STYLES: ((id: string, text: string) => string)[] = [
  (id, text) => `- **${id}**: ${text}`,
  (id, text) => `* [ ] [${id}] ${text}`,
  (id, text) => `1. ${id} — ${text}`,
  (id, text) => `${id}: ${text}`,
  (id, text) => `**${id}.** ${text}`,
  (id, text) => `### ${id}: Hats\n${text}`,
];
const word = fc.constantFrom('hat', 'size', '12', '`a_b`', 'größe', 'constructor', '"Buy now"', 'café');
const sentence = fc
  .array(word, { minLength: 1, maxLength: 8 })
  .map((words) => `The shop must show ${words.join(' ')}.`);

it('reads back the ID, text and line of each requirement, however it is written', () => {
  fc.assert(
    fc.property(fc.array(sentence, { minLength: 1 }), fc.constantFrom(...STYLES), fc.nat(2), (texts, style, gap) => {
      let document = '# Shop\n## Requirements\n';
      const expected = texts.map((text, at) => {
        const [id, from] = [`FR-${at + 1}`, document.split('\n').length];
        document += style(id, text) + '\n'.repeat(gap + 1);
        return { id, text, source: { from } };
      });
      expect(documentOf(document).criteria).toMatchObject(expected);
    }),
    SETTINGS,
  );
});

it('changes a key when the text changes, and only then', () => {
  const keyOf = (text: string, id: string) => documentOf(`- ${id}: ${text}`).criteria[0].key;
  fc.assert(
    fc.property(sentence, sentence, (one, other) => {
      expect(keyOf(one, 'FR-1') === keyOf(other, 'FR-2')).toBe(one === other);
    }),
    SETTINGS,
  );
});

it.each(['*a ', '[a](', '`', '<!--', '> ', '|a', '(future ', 'As a ', '"', '\n- a:', '\n```', '\n**A**', '\n- When a'])(
  'gets through a long run of %j',
  (unit) => {
    const text = `# Requirements\n- FR-1: Hats must be listed.\n\nx${unit.repeat(unit.includes('\n') ? 3000 : 100_000)}`;
    expect(documentOf(text).criteria[0].id).toBe('FR-1');
  },
);

it('reads a list that nests a thousand deep', () => {
  const text = Array.from({ length: 1000 }, (_, depth) => `${' '.repeat(depth)}- FR-${depth}: It must hold.`).join(
    '\n',
  );
  expect(documentOf(text).criteria).toHaveLength(1000);
});
