import { describe, expect, it } from 'vitest';
import { documentOf, listOf, partsOf, textsOf } from '../support.ts';

describe('tables of requirements', () => {
  it.each([
    ['text last', '| ID | Priority | Owner | Requirement |\n|-|-|-|-|\n| FR-1 | Must | Ada | A hat has one size. |'],
    ['no outer pipes', 'Ref | Description | MoSCoW\n--- | --- | ---\n**FR-1** | A hat has one size. | Must'],
    ['tabs', 'ID\tPriority\tRequirement\nFR-1\tMust\tA hat has one size.'],
    [
      'HTML',
      '<table>\n<tr><th>ID</th><th>Priority</th><th>Rule</th></tr>\n<tr>\n<td>FR-1</td>\n<td>Must</td>\n<td><p>A hat has\none size.</p></td>\n</tr>\n</table>',
    ],
    [
      'a divider and a struck row',
      '| ID | Rule | Priority |\n|-|-|-|\n| **Hats** | | |\n| ~~FR-0~~ | Old | Low |\n| FR-1 | A hat has<br>one size. | Must |',
    ],
  ])('reads one with %s', (_, text) => {
    expect(documentOf(text).criteria).toMatchObject([{ id: 'FR-1', text: 'A hat has one size.', priority: 'Must' }]);
  });

  it('finds the text under a header that it does not know', () => {
    expect(listOf('| Nr | Wer | Was |\n|-|-|-|\n| ANF-7 | Ada | Jeder Hut hat genau eine Größe |')).toEqual([
      'ANF-7 3-3 Jeder Hut hat genau eine Größe',
    ]);
  });

  it('keeps a pipe in code, and a target beside the text', () => {
    expect(textsOf('| ID | Requirement | Target |\n|-|-|-|\n| NFR-1 | Sort by `a|b` | 2 s |')).toEqual([
      'Sort by `a|b`; 2 s',
    ]);
  });

  it('puts a route together from its columns', () => {
    expect(
      textsOf('## Requirements\n| Method | Endpoint | Description |\n|-|-|-|\n| GET | /hats | Lists hats |'),
    ).toEqual(['GET /hats: Lists hats']);
  });

  it('puts a story together from its columns', () => {
    expect(textsOf('| As a | I want | So that |\n|-|-|-|\n| buyer | a basket | I pay once |')).toEqual([
      'As a buyer, I want a basket, So that I pay once',
    ]);
  });

  it.each([
    '| Team | Floor |\n|-|-|\n| Design | 4 |',
    '| Persona | Description |\n|-|-|\n| Ada | She must shop at night |',
    '| ID | Description | Likelihood |\n|-|-|-|\n| BR-1 | Felt runs out | Low |',
    '| ID | Description |\n|-|-|\n| TASK-1 | Set up the database and its users |',
  ])('leaves out %j', (table) => {
    expect(textsOf(`# Shop\n## Requirements\n${table}`)).toEqual([]);
  });

  it('leaves out a summary of what is stated in full', () => {
    expect(listOf('| ID | Title |\n|-|-|\n| FR-1 | Sizes |\n### FR-1: Sizes\nA hat must have a size.')).toEqual([
      'FR-1 4-5 A hat must have a size.',
    ]);
  });

  it('keeps like tables whose numbering starts again', () => {
    const table = (rule: string) => `| ID | Rule |\n|-|-|\n| BR-1 | ${rule} |\n\n`;
    expect(textsOf(table('One size') + table('One price'))).toEqual(['One size', 'One price']);
  });
});

describe('test cases', () => {
  const parts = ['title: Buy a hat', 'given: In stock', 'when: Press Buy', 'then: 201 Created'];

  it.each([
    [
      'a row',
      '| ID | Title | Preconditions | Steps | Expected result | Actual | Status |\n|-|-|-|-|-|-|-|\n| TC_01 | Buy a hat | In stock | Press Buy | 201 Created | Same | Pass |',
    ],
    [
      'fields',
      '### TC_01: Buy a hat\n**Preconditions:** In stock\n**Steps:**\n1. Press Buy\n\n**Expected Result:** 201 Created\n**Status:** Pass',
    ],
    [
      'bullets',
      '**TC_01 - Buy a hat**\n- Precondition: In stock\n- Steps: Press Buy\n- Expected: 201 Created\n- Actual: Same',
    ],
    [
      'headings',
      '## TC_01 Buy a hat\n### Preconditions\nIn stock\n### Steps\n1. Press Buy\n### Expected results\n- 201 Created',
    ],
    [
      'a table of fields',
      '### Buy a hat\n| Field | Value |\n|-|-|\n| **Test ID** | TC_01 |\n| Preconditions | In stock |\n| Steps | Press Buy |\n| Expected | 201 Created |',
    ],
    [
      'a table of steps',
      '### TC_01: Buy a hat\nPreconditions: In stock\n\n| Step | Action | Expected |\n|-|-|-|\n| 1 | Press Buy | 201 Created |',
    ],
  ])('reads one written as %s', (_, text) => {
    expect(documentOf(text).criteria).toMatchObject([{ id: 'TC_01', kind: 'test-case' }]);
    expect(partsOf(text)).toEqual([parts]);
  });

  it('tells apart cases that follow one another under one heading', () => {
    const one = (id: string) => `Test Case ID: ${id}\nSteps: Press Buy\nExpected: Sold\n\n`;
    expect(listOf(`# Test cases\n${one('TC-1')}${one('TC-2')}`)).toEqual([
      'TC-1 2-4 Press Buy. Expected: Sold',
      'TC-2 6-8 Press Buy. Expected: Sold',
    ]);
  });

  it('reads the further checks after a case on their own', () => {
    const text = '### TC-1: Buy\n**Steps:** Press Buy\n**Expected:** Sold\n\n**Also check:**\n- A sold hat gives 409';
    expect(listOf(text)).toEqual(['TC-1 1-3 Buy. Press Buy. Expected: Sold', 'TC-1.1 6-6 A sold hat gives 409']);
  });
});
