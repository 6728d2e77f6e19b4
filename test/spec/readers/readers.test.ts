import { describe, expect, it } from 'vitest';
import { READERS } from '../../../src/spec/readers/index.ts';
import { documentOf, listOf, partsOf } from '../support.ts';
import { SAMPLES } from './samples.ts';

const firstOf = (shape: string) => documentOf(SAMPLES[shape].text, SAMPLES[shape].file).criteria[0];

it('has one sample for each reader', () => {
  expect(READERS.map(({ shape }) => shape).sort()).toEqual(Object.keys(SAMPLES).sort());
});

describe.each(READERS)('the $shape reader', (reader) => {
  const { file, text, criteria } = SAMPLES[reader.shape];

  it('takes its sample and reads just its criteria', () => {
    expect(documentOf(text, file).shape).toBe(reader.shape);
    expect(listOf(text, file)).toEqual(criteria);
  });

  it('knows its shape without the usual folder', () => {
    expect(documentOf(text, file.slice(file.lastIndexOf('/') + 1)).shape).toBe(reader.shape);
  });

  it('finds nothing in an empty document', () => {
    expect(reader.read({ file, blocks: [] })).toEqual([]);
  });

  it('is not put off by emoji in headings', () => {
    expect(listOf(text.replace(/^(#+) /gm, '$1 ⚓️🧑‍✈️ '), file)).toEqual(criteria);
  });

  it('keeps IDs and keys when lines move', () => {
    const names = (source: string) => documentOf(source, file).criteria.map(({ id, key }) => [id, key]);
    expect(names(`\n\n\n${text}`)).toEqual(names(text));
  });
});

describe('parents', () => {
  it('gives a Kiro criterion its story', () => {
    expect(firstOf('kiro')).toMatchObject({
      kind: 'story',
      parent: { id: '1', title: 'Booking', text: 'As a paddler, I want to book a kayak, so that one waits for me.' },
      headings: ['Requirements Document', 'Requirements', 'Requirement 1: Booking', 'Acceptance Criteria'],
      parts: [{ role: 'statement' }],
    });
  });

  it("gives an OpenSpec scenario its requirement's paragraph", () => {
    expect(documentOf(SAMPLES.openspec.text).criteria[1]?.parent).toEqual({
      title: 'Claim a mooring',
      text: 'The API SHALL let a skipper claim a mooring.',
    });
  });

  it("gives a Spec Kit scenario its story's priority and narrative", () => {
    expect(firstOf('spec-kit')).toMatchObject({
      priority: 'P1',
      parent: { id: 'US1', title: 'See the tide', text: 'A sailor opens the page and can read the next tide.' },
    });
  });

  it('joins a story that is written as three bullets', () => {
    const story =
      '# Story 1.1: Oars\n## Story\n- As a rower\n- I want oars\n- so that I move\n## Acceptance Criteria (ACs)\n1. Two oars';
    expect(documentOf(story).criteria).toMatchObject([
      { text: 'Two oars', parent: { text: 'As a rower I want oars so that I move' } },
    ]);
  });
});

it('gives each step of a scenario its role', () => {
  expect(partsOf(SAMPLES.openspec.text)[1]).toEqual([
    'title: It is free',
    'when: a skipper sends `POST /moorings`',
    'then: the status is 201',
    'then: a receipt is sent',
  ]);
});
