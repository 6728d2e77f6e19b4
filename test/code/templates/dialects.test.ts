import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DIALECTS } from '../../../src/code/templates/dialects/index.ts';
import { readTemplate } from '../../../src/code/templates/index.ts';
import { uiOf } from '../../support/ui.ts';
import { SAMPLES } from './samples.ts';

it('gives each dialect its own name, and patterns that can scan', () => {
  expect(new Set(DIALECTS.map(({ name }) => name)).size).toBe(DIALECTS.length);
  expect(DIALECTS.flatMap(({ syntaxes }) => syntaxes).filter(({ start }) => !start.global)).toEqual([]);
});

describe.each(SAMPLES)('%s', (language, path, text) => {
  it('gives the same facts as the others', async () => {
    const { outline, details, lines, guards, constraints } = await uiOf(path, text);
    expect(outline).toMatchObject({ kind: 'template', language });
    expect(lines).toEqual(['2: Ferry times', '3: Full', '3: Free', '5: Deck {} is open']);
    expect(guards.slice(1, 3)).toEqual(['Full: if full', 'Free: unless full']);
    expect(constraints).toEqual(['seat required', 'seat max length 3']);
    expect(details.texts).toContainEqual(expect.objectContaining({ value: 'Ferry times', from: 2 }));
  });

  it('keeps nothing of a comment but its words for search', async () => {
    const { outline, details } = await uiOf(path, text);
    expect(JSON.stringify([outline.definitions, details])).not.toContain('Old');
    expect(outline.passages.map(({ terms }) => terms).join(' ')).not.toMatch(/\bold\b/);
  });
});

describe('mangled markup', () => {
  const signs =
    '< > </ /> " \' = { } {{ }} {% %} <% %> <!-- --> @ @{ @code{ ( ) | \n \r\n <script> </script> <svg> &amp; 😀 v-else th:text= *ngIf= onclick='.split(
      ' ',
    );
  const edit = fc.tuple(fc.nat(400), fc.nat(30), fc.constantFrom(...signs));
  const paths = [...SAMPLES.map(([, path]) => path), 'res/layout/a.xml', 'a.cshtml'];

  it('never throws, and keeps lines and comments inside the file', async () => {
    const property = fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.option(fc.constantFrom(...paths), { freq: 2 }),
      fc.array(edit, { maxLength: 10 }),
      async ([, own, sample], other, edits) => {
        const text = edits.reduce(
          (whole, [at, cut, sign]) =>
            whole.slice(0, at % (whole.length + 1)) + sign + whole.slice((at % (whole.length + 1)) + cut),
          sample,
        );
        const { facts, comments } = await readTemplate(other ?? own, text);
        const sites = [...Object.values(facts.details).flat(), ...facts.outline.definitions, ...facts.outline.screens];
        expect(sites.filter(({ from, to }) => !(from >= 1 && from <= to && to <= facts.outline.lineCount))).toEqual([]);
        expect(comments.filter(({ start, end }) => !(start >= 0 && start < end && end <= text.length))).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 41, numRuns: 400 });
  });

  it.each([
    ['a.html', '<div>'],
    ['a.j2', '{% if a %}<i>{% if b %}'],
    ['a.j2', '{% if a %}x{% elif b %}'],
    ['a.razor', '@if (a) {@('],
    ['a.svelte', '{'],
  ])('reads %s that repeats %s without end', async (path, part) => {
    const { facts } = await readTemplate(path, `<h1>Ferry</h1>${part.repeat(1500)}`);
    expect(facts.details.labels[0].value).toEqual({ kind: 'text', value: 'Ferry' });
  });
});
