import { describe, expect, it } from 'vitest';
import { readDrafts } from '../../../src/spec/read-drafts.ts';
import { documentOf, listOf, partsOf, textsOf } from '../support.ts';

function table(...rows: string[]): string {
  return `# Ferries\n## Booking\n${rows.map((row) => `| ${row} |`).join('\n')}`;
}

describe('tables with unfamiliar headers', () => {
  it.each([
    'Ref | Thing tried | Input / Steps | Expected Output',
    'Case | Area | What the tester does | What we expect to see',
    'Nr | Funktion | Eingabe | Outcome',
  ])('reads a case under %j', (header) => {
    expect(partsOf(table(header, 'TC-1 | Late booking | Book after departure | An error shows'))).toEqual([
      ['title: Late booking', 'when: Book after departure', 'then: An error shows'],
    ]);
  });

  it('takes no typed mark for the expected result', () => {
    expect(textsOf(table('ID | Check | Result', 'TC-1 | A full ferry takes no cars | ✅ Pass'))).toEqual([
      'A full ferry takes no cars',
    ]);
  });

  it.each([
    ['ID | Expected result', 'TC-1 | Pets ride free'],
    ['Kod | Innehåll', 'FR-1 | Pets ride free'],
    ['ID | Description | Stakeholder', 'FR-1 | Pets ride free | Crew'],
    ['ID | Requirement', 'TASK-1 | Pets ride free'],
  ])('loses no row under %j', (header, row) => {
    expect(listOf(table(header, row))).toEqual([expect.stringMatching(/^[A-Z]+-1 4-4 .*Pets ride free$/)]);
  });

  it('reads just the rows that oblige in a table of fields', () => {
    const fields = table(
      'Field | Needed | Hint',
      'port | Yes | Must name an open port',
      'note | No | Free text',
      'car | No | A plate',
    );
    expect(textsOf(`${fields}\n\nFR-1: Pets ride free`)).toEqual([
      'port: Needed: Yes; Must name an open port',
      'Pets ride free',
    ]);
  });

  it('reads cases under a heading that sounds like background', () => {
    const cases = table('ID | Expected', 'X-1 | Pets ride free').replace('Booking', 'Document Context');
    expect(textsOf(cases)).toEqual(['Expected: Pets ride free']);
  });

  it('goes on after a row that wraps', () => {
    const wrapped = table('ID | Requirement', 'FR-1 | Pets ride\nfree', 'FR-2 | Bikes cost extra');
    expect(textsOf(wrapped)).toEqual(['Pets ride free', 'Bikes cost extra']);
  });

  it('reads stories beside a persona', () => {
    expect(textsOf(table('Persona | Need', 'Ann | As a rider, I want a seat'))).toEqual([
      'Ann: As a rider, I want a seat',
    ]);
  });

  it('reads the first row of a table that has no header', () => {
    expect(listOf(table('FR-1 | Pets ride free', 'FR-2 | Bikes cost extra'))).toEqual([
      'FR-1 3-3 Pets ride free',
      'FR-2 4-4 Bikes cost extra',
    ]);
  });
});

describe('headings that mislead', () => {
  it.each(['Persona: Ann', 'Overview', 'Tasks', 'Implementation Plan', 'TASK-3 Seats'])('reads under %j', (title) => {
    const text = `# Ferries\n- FR-1: Pets ride free\n## ${title}\n### Acceptance Criteria\n- A seat is kept`;
    expect(textsOf(text)).toEqual(['Pets ride free', 'A seat is kept']);
  });

  it.each(['Out of scope', 'Example', 'Assumptions', 'Code review'])('reads no story under %j', (title) => {
    expect(textsOf(`# Ferries\n- FR-1: Pets ride free\n## ${title}\n- As a rider, I want a bar`)).toEqual([
      'Pets ride free',
    ]);
  });

  it('reads a document whose title sounds like background', () => {
    expect(textsOf('# Project Overview\n## Seats\n- A rider must have a seat')).toEqual(['A rider must have a seat']);
  });

  it("reads a toolkit's constraints", () => {
    const text =
      '# Feature Specification: Seats\n- FR-1: Pets ride free\n## Technical Constraints\n- Must work offline';
    expect(textsOf(text)).toEqual(['Pets ride free', 'Must work offline']);
  });

  it.each([
    ['Search functionality\nSteps: Type a port\n\nExpected: Its ferries show', ['title', 'when', 'then']],
    ['Book a seat\nPrecondition: Signed in\n\nBasic flow: Pick a seat', ['title', 'given', 'when']],
    ['Test case 4: Full ferry\nActions:\n- Book a car\n- Check that it is refused', ['title', 'when']],
    ['Scenario 2: Faults\n### No port\nExpected: Status 400', ['title', 'then']],
  ])('reads the record %j as one case', (record, roles) => {
    const { criteria } = documentOf(`# Ferries\n## ${record}`);
    expect(criteria.map(({ parts }) => parts.map(({ role }) => role))).toEqual([roles]);
  });
});

describe('other layouts', () => {
  it('reads a fence of requirements, and no other', () => {
    const text = '# Ferries\n```\nFR-1: Pets ride free\nFR-2: Bikes cost extra\n```\n```\nFR-3: a\nx = 1\ny = 2\n```';
    expect(textsOf(text)).toEqual(['Pets ride free', 'Bikes cost extra']);
  });

  it.each([
    ['A code needs one of the signs !.?', 'A fare is shown'],
    ["As a rider, I don't want adverts", 'As a rider, I want a map'],
  ])('reads both %j and %j', (...items) => {
    expect(textsOf(`# Ferries\n## Requirements\n### Trust\n- ${items.join('\n- ')}`)).toEqual(items);
  });

  it('keeps apart the wishes of one role', () => {
    expect(textsOf('# Ferries\nAs a rider,\n- I want a seat\n- I want a map')).toEqual([
      'As a rider, I want a seat',
      'I want a map',
    ]);
  });

  it('reads every box of a checklist that says MUST once', () => {
    const boxes = ['Fares MUST be in euros', 'Dark theme', 'Port search', 'Seat map', 'Paper tickets'];
    expect(textsOf(`# Ferries\n## Release\n${boxes.map((box) => `- [ ] ${box}`).join('\n')}`)).toEqual(boxes);
  });

  it.each([
    'What if a port closes (e.g., in a storm)?',
    '`FerryTest`',
    'Docs: https://example.com/docs',
    'Epic 2: Seats: let riders pick one',
    'Each test case includes: an ID and steps',
  ])('leaves out %j', (item) => {
    expect(textsOf(`# Ferries\n## Edge Cases\n- ${item}\n- What if it rains? The deck closes.`)).toEqual([
      'What if it rains? The deck closes.',
    ]);
  });
});

describe('a file that the user names', () => {
  const read = (text: string, isNamed: boolean) => readDrafts('a.md', text, isNamed)?.drafts.map((draft) => draft.text);

  it.each([
    ['# Färjor\n## Krav\n- Sökning på hamn', ['Sökning på hamn']],
    ['# Ferries\n## Overview\n- Port search\n## Out of scope\n- A bar', ['Port search']],
  ])('gives the lists of %j', (text, texts) => {
    expect([read(text, false), read(text, true)]).toEqual([undefined, texts]);
  });

  it('gives no more if it marks its requirements', () => {
    expect(read('# Ferries\n- FR-1: Pets ride free\n## Colours\n- Navy blue', true)).toEqual(['Pets ride free']);
  });
});
