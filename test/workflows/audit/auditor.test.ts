import { expect, it } from 'vitest';
import { creating } from '../../judge/projects.ts';
import { judged } from '../../support/audit.ts';

const VOUCHERS = 'Users must be able to redeem vouchers.';

it('shows expected against found, at the constant and at its use', async () => {
  const sources = {
    'limits.py': 'MAX_TITLE_LENGTH = 120\n',
    'main.py': [
      'from fastapi import FastAPI, HTTPException',
      'from limits import MAX_TITLE_LENGTH',
      'app = FastAPI()',
      '@app.post("/notes")',
      'def create_note(title: str):',
      '    if len(title) > MAX_TITLE_LENGTH:',
      '        raise HTTPException(400)',
      '    return save(title)',
    ].join('\n'),
  };
  const { verdict, basis, checks, evidence } = await judged('A note title must be at most 80 characters.', sources);
  expect([verdict, basis]).toEqual(['incorrect', 'fact']);
  expect(checks).toMatchObject([{ expected: expect.stringContaining('80'), found: expect.stringContaining('120') }]);
  expect(evidence.map(({ file, from }) => `${file}:${from}`)).toEqual(['limits.py:1', 'main.py:6']);
});

it('logs the searches behind a missing feature', async () => {
  const { verdict, basis, searches } = await judged(VOUCHERS, creating('note'));
  expect([verdict, basis, searches.length]).toEqual(['missing', 'absence', 6]);
});

it.each([
  ['source was skipped', creating('note'), { skipped: [{ file: 'big.js', reason: 'too large', hidesSource: true }] }],
  ['there is no code', { 'config.json': '{ "port": 80 }' }, {}],
  ['a synonym of the user’s is in the code', creating('perk'), { synonyms: [['voucher', 'perk']] }],
])('calls nothing missing when %s', async (_, sources, options) => {
  expect((await judged(VOUCHERS, sources, options)).verdict).toBe('undetermined');
});
