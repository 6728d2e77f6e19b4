import { describe, expect, it } from 'vitest';
import { documentOf, listOf, partsOf } from '../support.ts';

describe('stories', () => {
  it('takes a story with no criteria as one', () => {
    const text = '# Stories\n- **As a buyer**, I want a basket.\n## US-2: Pay\nAs a buyer, I want to pay by card.';
    expect(listOf(text)).toEqual([
      'shop/1 2-2 As a buyer, I want a basket.',
      'US-2 3-4 As a buyer, I want to pay by card.',
    ]);
    expect(documentOf(text).criteria.map(({ kind }) => kind)).toEqual(['story', 'story']);
  });

  it.each([
    ['headings', '## US-2: Pay\nAs a buyer, I want to pay.\n### Acceptance criteria\n- Cards\n- Cash'],
    ['bold lines', '**US-2: Pay**\nAs a buyer, I want to pay.\n**Acceptance criteria**\n- [ ] Cards\n- [x] Cash'],
    ['a paragraph', '**US-2:** As a buyer, I want to pay.\n\nAcceptance Criteria:\n1. Cards\n2. Cash'],
    ['nested lists', '- US-2: As a buyer, I want to pay.\n  - Acceptance criteria:\n    - Cards\n    - Cash'],
    ['ticked lines', '## US-2: Pay\n> As a buyer, I want to pay.\n\n**Acceptance criteria:**\n✅ Cards\n✅ Cash'],
    [
      'a table',
      '| ID | Story | Acceptance criteria |\n|-|-|-|\n| US-2 | As a buyer, I want to pay. | - Cards<br>- Cash |',
    ],
  ])('reads criteria under a story written with %s', (_, text) => {
    const parent = { id: 'US-2', text: 'As a buyer, I want to pay.' };
    expect(documentOf(text).criteria).toMatchObject([
      { id: 'US-2.1', text: 'Cards', kind: 'story', parent },
      { id: 'US-2.2', text: 'Cash', kind: 'story', parent },
    ]);
  });

  it("qualifies an acceptance criterion's number by its story", () => {
    const text = '## US-002: Pay\n### Acceptance criteria\n- AC-01: Cards\n# Other\n## Success Criteria\n- AC-1 — Cash';
    expect(documentOf(text).criteria.map(({ id }) => id)).toEqual(['US-002-AC-01', 'AC-1']);
  });

  it('numbers what stands under an `AC1` heading within its story', () => {
    const text =
      '# Story 1.4: Pay\n## Acceptance Criteria\n### AC1: Cards\n- Visa is taken\n- Amex is refused\n### AC2: Cash\nCoins are counted.';
    expect(documentOf(text).criteria.map(({ id }) => id)).toEqual(['US1.4-AC1.1', 'US1.4-AC1.2', 'US1.4-AC2']);
  });

  it('does not lose the story after one with notes', () => {
    const text =
      '**Pay**\nAs a buyer, I want to pay.\n**Notes:**\n- Ask finance\n\n**Return**\nAs a buyer, I want a refund.';
    expect(documentOf(text).criteria.map(({ source }) => source.from)).toEqual([2, 7]);
  });

  it('reads Spanish', () => {
    const text = '## HU-1: Pagar\nComo cliente quiero pagar.\n\n**Criterios de aceptación:**\n- Acepta tarjetas';
    expect(documentOf(text).criteria).toMatchObject([{ id: 'HU-1.1', kind: 'story', parent: { title: 'Pagar' } }]);
  });
});

describe('scenarios', () => {
  const steps = ['given: a hat', 'when: it is bought', 'then: stock falls'];

  it.each([
    '- Given a hat, when it is bought, then stock falls',
    '1. **Given** a hat\n   **When** it is bought\n   **Then** stock falls',
    'Given a hat\nWhen it is bought\nThen stock falls',
    '- GIVEN a hat\n- WHEN it is bought\n- THEN stock falls',
    '- Given a hat\n  - when it is bought\n  - then stock falls',
    '**Given:** a hat\n\n**When:** it is bought\n\n**Then:**\n- stock falls',
    '```gherkin\nGiven a hat\nWhen it is bought\nThen stock falls\n```',
  ])('reads two of %j', (scenario) => {
    expect(partsOf(`## Acceptance criteria\n${scenario}\n\n${scenario}`)).toEqual([steps, steps]);
  });

  it.each(['### Sale', '**Scenario 1: Sale**', 'Scenario: Sale', '### AC1: Sale'])(
    'starts at the title %j',
    (title) => {
      const text = `## Acceptance criteria\n${title}\nGiven a hat\nWhen it is bought\nThen stock falls`;
      expect(documentOf(text).criteria).toMatchObject([{ source: { from: 2, to: 5 } }]);
      expect(partsOf(text)).toEqual([['title: Sale', ...steps]]);
    },
  );

  it('does not split at a keyword in a quotation', () => {
    expect(partsOf('- Given a hat, Then "Now And Then " is shown')).toEqual([
      ['given: a hat', 'then: "Now And Then " is shown'],
    ]);
  });

  it('keeps statements that start with `When` apart', () => {
    const text = '## Rules\n- When a hat is sold, stock falls.\n- When stock is low, staff are told.';
    expect(documentOf(text).criteria.map(({ parts }) => parts[0].role)).toEqual(['statement', 'statement']);
  });
});
