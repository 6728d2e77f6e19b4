import { expect, it } from 'vitest';
import { withArticle } from '../../src/base/text.ts';

it.each([
  ...['an Admin-only', 'an order', 'an Upload', 'an Unread', 'an Unidentified', 'an Hourly', 'an "Edit"', 'an 8-step'],
  ...['an SMS', 'an FAQ', 'an OTP', 'an API key', 'an X-ray', 'an ADMIN'],
  ...['a Login', 'a User', 'a Unit', 'a Usage', 'a Home', 'a One-time code', 'a Euro', 'a 2FA', 'a 110 V'],
  ...['a URL', 'a UI', 'a QR code', 'a LOGIN', 'a My Orders', 'a 設定'],
])('writes %s', (phrase) => {
  expect(withArticle(phrase.replace(/^an? /, ''))).toBe(phrase);
});
