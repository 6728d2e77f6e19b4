import { expect, it } from 'vitest';
import { claimsOf, clausesOf } from '../../../src/spec/claims/index.ts';
import { criterionOf } from '../../support/audit.ts';

it.each([
  ['A name must be at most 40 characters.', { kind: 'quantity', value: 40, bound: 'max', dimension: 'length' }],
  ['A cart holds up to 12 items.', { kind: 'quantity', value: 12, bound: 'max', dimension: 'count' }],
  ['The price must be positive.', { kind: 'quantity', value: 0, bound: 'min', isExclusive: true }],
  ['Users cannot add more than 10 tags.', { kind: 'quantity', value: 10, bound: 'max' }],
  ['Users must not be able to add more than 10 tags.', { kind: 'quantity', value: 10, bound: 'max' }],
  ['A hold lasts between 30 seconds and 5 minutes.', { kind: 'quantity', value: 30, bound: 'min' }],
  ['Show a "Save draft" button.', { kind: 'text', text: 'Save draft', element: 'button' }],
  ["Show the error 'You can't do that'.", { kind: 'text', text: "You can't do that", element: 'message' }],
  ['Show a message such as "Oh dear".', { kind: 'text', mayBeExample: true }],
  ['Expose `PUT /notes/:id`.', { kind: 'route', method: 'PUT', path: '/notes/:id' }],
  ['It responds with 401 or 403.', { kind: 'status', codes: [401, 403] }],
  ['It returns a forbidden error.', { kind: 'status', codes: [403], isNamed: true }],
  ['It throws `QuotaError`.', { kind: 'exception', name: 'QuotaError' }],
  ['It must set the status to "on hold".', { kind: 'choice', value: 'on hold' }],
  ['It must set `archived` to true.', { kind: 'choice', value: true }],
  ['Size must be one of small, medium or large.', { kind: 'options', values: ['small', 'medium', 'large'] }],
  ['Nothing is saved.', { kind: 'no-effect' }],
  ['The banner must be #FFAA00.', { kind: 'literal', shape: 'colour', value: '#FFAA00' }],
  ['The slug must be unique.', { kind: 'condition', type: 'duplicate', subject: ['slug'], isRule: true }],
  ['When the caller is not logged in, it fails.', { kind: 'condition', type: 'anonymous' }],
  ['When a non-admin asks, it fails.', { kind: 'condition', type: 'role', names: ['admin'], isNegated: true }],
  ['It must show a validation error.', { kind: 'refusal', needsMessage: true }],
  ['Users can filter books by genre and year.', { kind: 'fields', use: 'filtered' }],
  ['It must redirect to /welcome.', { kind: 'navigation', path: '/welcome' }],
  ['Rows are sorted by price descending.', { kind: 'order', field: ['price'], direction: 'descending' }],
  ['A refund must be processed within 14 days, for at most 500 EUR.', { kind: 'quantity', value: 500 }],
  ['Search must ignore case.', { kind: 'ignores-case' }],
])('reads %s', (text, claim) => {
  expect(claimsOf(criterionOf(text))).toContainEqual(expect.objectContaining(claim));
});

it.each([
  ['The list returns 200 rows.', 'status'],
  ['A note holds 500 characters.', 'status'],
  ['The limit is 400.', 'status'],
  ['It shows a user-not-found error.', 'status'],
  ['The page must load within 2 seconds.', 'quantity'],
  ['Uploads must complete within 30 seconds for files up to 25 MB.', 'quantity'],
  ['It must follow WCAG 2.1.', 'quantity'],
  ['It shows a count (e.g. 12 items).', 'quantity'],
  ['Support is available 24/7.', 'quantity'],
  ['Logs go to /var/log/app.', 'route'],
  ['It offers read/write access.', 'route'],
  ["The user's list shows the owners' names.", 'text'],
  ['It must not show "Sold out".', 'text'],
  ['Users cannot see "Admin tools".', 'text'],
  ['It must show an empty list.', 'condition'],
  ['It must not redirect to the login page.', 'navigation'],
  ['Guests are unable to delete invoices.', 'operation'],
])('%s states no %s', (text, kind) => {
  expect(claimsOf(criterionOf(text)).map((claim) => claim.kind)).not.toContain(kind);
});

it.each([
  ['WHEN a card expires THEN THE System SHALL warn the owner', ['trigger', 'outcome']],
  ['It must save the note and send a receipt.', ['outcome', 'outcome']],
  ['It must warn the owner unless the card is new.', ['outcome', 'trigger']],
  ['It must show "Saved. Now wait; then go".', ['outcome']],
  ['Expiry guard: the system must warn the owner.', ['title', 'outcome']],
  ['As a cook, I want to print menus so that guests can read them.', ['outcome']],
  ['Scenario: Expiry\nGiven a card\nWhen it expires\nThen it is blocked', ['title', 'trigger', 'trigger', 'outcome']],
])('splits %j', (text, roles) => {
  expect(clausesOf(criterionOf(text)).map(({ role }) => role)).toEqual(roles);
});
