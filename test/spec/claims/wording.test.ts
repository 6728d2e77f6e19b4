import { expect, it } from 'vitest';
import { claimsOf } from '../../../src/spec/claims/index.ts';
import { criterionOf } from '../../support/audit.ts';

it.each([
  ['Files larger than 5 MB are rejected.', { kind: 'quantity', amount: 5, bound: 'max' }],
  ['Passwords shorter than 8 characters must be rejected.', { kind: 'quantity', value: 8, bound: 'min' }],
  ['Show an error for names longer than 40 characters.', { kind: 'quantity', value: 40, bound: 'max' }],
  ['Return 400 for a quantity above 99.', { kind: 'quantity', value: 99, bound: 'max' }],
  ['When the name has at least 3 characters, it is accepted.', { kind: 'quantity', value: 3, bound: 'min' }],
  ['Links expire after twenty-four hours.', { kind: 'quantity', value: 86_400 }],
  ['A code is valid for forty five minutes.', { kind: 'quantity', value: 2700 }],
  ['A bio holds at most two hundred characters.', { kind: 'quantity', value: 200 }],
  ['A session lasts 1 hour 30 minutes.', { kind: 'quantity', value: 5400 }],
  ['Links expire after an hour.', { kind: 'quantity', value: 3600 }],
  ['The temperature must be at least -20.', { kind: 'quantity', value: -20, bound: 'min' }],
  ['A file holds at most 10 000 rows.', { kind: 'quantity', value: 10_000 }],
  ['The budget is at most $5M.', { kind: 'quantity', value: 5e6 }],
  ['Users can add and remove tags.', { kind: 'operation', operations: ['create', 'delete'], resource: ['tag'] }],
])('reads %s', (text, claim) => {
  expect(claimsOf(criterionOf(text))).toContainEqual(expect.objectContaining(claim));
});

it.each([
  ['The phone number is not required.', 'condition'],
  ['It must not reject long names.', 'refusal'],
  ['The form is saved with no error message.', 'refusal'],
  ['Nobody can delete invoices.', 'operation'],
])('%s states no %s', (text, kind) => {
  expect(claimsOf(criterionOf(text)).map((claim) => claim.kind)).not.toContain(kind);
});
