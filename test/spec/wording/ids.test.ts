import { expect, it } from 'vitest';
import { splitId } from '../../../src/spec/wording/ids.ts';

it.each([
  ['FR-001: Hats', 'FR-001'],
  ['[FR-1] Hats', 'FR-1'],
  ['FR1. Hats', 'FR1'],
  ['FR 2.1 - Hats', 'FR-2.1'],
  ['FR-004a: Hats', 'FR-004a'],
  ['FR_1.1 Hats', 'FR_1.1'],
  ['REQ-PAY-03 — Hats', 'REQ-PAY-03'],
  ['US-007-AC-03: Hats', 'US-007-AC-03'],
  ['NFR-P1: Hats', 'NFR-P1'],
  ['AC #2: Hats', 'AC-2'],
  ['HAT-12 Hats', 'HAT-12'],
  ['`R4` Hats', 'R4'],
])('reads the ID in %j', (text, id) => {
  expect(splitId(text, false)).toEqual({ id, rest: 'Hats' });
});

it.each([
  'UTF-8: the only encoding',
  'SHA-256 Hashes are stored',
  'ISO 8601 dates are used',
  'B2 storage is used',
  'S3: holds the photos',
  'HTTP 404: is returned',
  'P1: Hats',
  'GET 200 hats',
  'FR-1 and FR-2 overlap',
])('sees no ID in %j', (text) => {
  expect(splitId(text, false)).toEqual({ rest: text });
});
