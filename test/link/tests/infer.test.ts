import { describe, expect, it } from 'vitest';
import { linksOf, listing, testOf } from './support.ts';

const answer = (method, code) =>
  `const reply = await request(app).${method}('/lockers/9'); expect(reply.status).toBe(${code})`;
const GONE = 'Deleting an unknown locker returns 404.';
const NOTE = 'A parcel note has at most 80 characters.';
const FEE = 'The fee for an overdue parcel doubles on a holiday.';
const MESSAGE = 'A wrong code shows the error "That code does not fit".';
const REFUSED = "expect(() => saveNote('x'.repeat(81))).toThrow()";

function inferred(criterion, title, body, file = 'lockers.test.ts') {
  return linksOf(listing(`AC-1 — ${criterion}`), { [file]: testOf(title, body) });
}

describe('inferred links', () => {
  it.each([
    ['the status of the same case', GONE, 'returns 404 when deleting an unknown locker', answer('delete', 404)],
    ['one past the limit', NOTE, 'rejects a parcel note of 81 characters', REFUSED],
    [
      'the message',
      MESSAGE,
      'shows an error for a wrong code',
      "expect(enter(1).error).toBe('That code does not fit')",
    ],
    [
      'the outcome by name',
      FEE,
      'doubles the fee for an overdue parcel on a holiday',
      'expect(charge(2, true).fee).toBe(8)',
    ],
  ])('links a test that asserts %s', async (_, criterion, title, body) => {
    expect(await inferred(criterion, title, body)).toEqual([`AC-1 inferred ${title}`]);
  });

  it.each([
    ['another status', GONE, 'handles deleting an unknown locker', answer('delete', 204)],
    ['another operation', GONE, 'returns 404 when updating an unknown locker', answer('put', 404)],
    ['another case', GONE, 'returns 404 when deleting an archived locker', answer('delete', 404)],
    ['no status', GONE, 'deleting an unknown locker', 'expect(log).toHaveLength(1)'],
    ['nothing', GONE, 'returns 404 when deleting an unknown locker', 'await remove(9)'],
    ['no limit', NOTE, 'saves the characters of a parcel note', "expect(saveNote('hi').note).toBe('hi')"],
    ['a failure', FEE, 'fee for an overdue parcel on a holiday', 'expect(() => fee(-1)).toThrow()'],
    ['something else', FEE, 'doubles the fee for an overdue parcel on a holiday', 'expect(spy).toHaveBeenCalled()'],
    ['only a part', FEE, 'gives a parcel a fee', 'expect(charge(2).fee).toBe(4)'],
  ])('does not link a test with the same words that asserts %s', async (_, criterion, title, body) => {
    expect(await inferred(criterion, title, body)).toEqual([]);
  });

  it("links by a scenario's title, however long its steps are", async () => {
    const scenario = `#### Scenario: Unknown locker returns 404
- **WHEN** a courier with a valid badge sends a request from the depot's handheld terminal during opening hours
- **THEN** the service responds with status 404, writes an entry to the journal and leaves the schedule untouched`;
    const spec = { 'openspec/specs/lockers/spec.md': `### Requirement: Lookup\n\n${scenario}` };
    const links = await linksOf(spec, { 'lockers.test.ts': testOf('unknown locker returns 404', answer('get', 404)) });
    expect(links).toEqual([expect.stringMatching(/inferred unknown locker returns 404$/)]);
  });

  it('does not link the like-named test of another subject', async () => {
    const links = await inferred(
      GONE,
      'returns 404 when deleting an unknown one',
      answer('delete', 404),
      'couriers.test.ts',
    );
    expect(links).toEqual([]);
  });
});
