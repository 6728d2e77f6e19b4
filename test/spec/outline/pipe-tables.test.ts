import { expect, it } from 'vitest';
import { documentOf, textsOf } from '../support.ts';

const HEADER = ['| ID | Requirement | Priority |', '|---|---|---|'];
const TEXTS = ['Hats are listed by size', 'Sold hats are hidden', 'Hats have a photo'];
const ROWS = TEXTS.map((text, at) => `| FR-${at + 1} | ${text} | High |`);

const specOf = (...lines: string[]) => ['# Shop', '## Requirements', ...lines].join('\n');

const BREAKS = ['', '<!-- added\nlater -->', '**Photos**', '\n---\n', '\n### Photos\n'];

it.each(BREAKS.flatMap((text) => [1, 2].map((at) => [text, at] as const)))(
  'keeps the columns after %j below row %i',
  (text, at) => {
    const { criteria } = documentOf(specOf(...HEADER, ...ROWS.toSpliced(at, 0, text)));
    expect(criteria).toMatchObject(TEXTS.map((one, row) => ({ id: `FR-${row + 1}`, text: one, priority: 'High' })));
  },
);

it('reads a table with a blank line after every line', () => {
  expect(textsOf(specOf([...HEADER, ...ROWS].join('\n\n')))).toEqual(TEXTS);
});

it('keeps the columns of rows that have no IDs', () => {
  const rows = TEXTS.map((text) => `| ${text} | High |`);
  expect(textsOf(specOf('| Requirement | Priority |', '|-|-|', ...rows.toSpliced(1, 0, '')))).toEqual(TEXTS);
});

it('does not take a priority for the text of a table with no header', () => {
  expect(textsOf(specOf(...ROWS.map((row) => row.replace('High', 'Must'))))).toEqual(TEXTS);
});

it.each([
  ['its own header', ['| Term | Definition | Source |', '|-|-|-|', '| Brim | The edge of a hat | Makers |']],
  ['another section', ['## Sizes', '| Small | Fits a child of six | Felt |', '| Large | Fits a tall adult | Wool |']],
])('leaves apart a table with %s', (_, other) => {
  expect(textsOf(specOf(...HEADER, ...ROWS, '', ...other))).toEqual(TEXTS);
});
