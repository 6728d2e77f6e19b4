import { expect, test } from 'vitest';
import { statusOf } from '../../../src/code/endpoints/status.ts';
import { indexOf } from '../../support/code.ts';

async function statusIn(expression, declared = '') {
  const index = await indexOf({ 'a.ts': `${declared}\nconst asked = ${expression};` });
  const [asked] = index.named('asked');
  return statusOf(asked.fact.value, asked, index);
}

test.each([
  ['410', 410],
  ['HttpStatus.GONE', 410],
  ['HttpStatus.GONE.value()', 410],
  ['HttpStatusCode.Gone', 410],
  ['StatusCodes.Status410Gone', 410],
  ['status.HTTP_410_GONE', 410],
  ['http.StatusGone', 410],
  ['HttpServletResponse.SC_GONE', 410],
  ['OrderStatus.CREATED', undefined],
  ['models.StatusAccepted', undefined],
  ['4100', undefined],
  ['"gone"', undefined],
  ['error.status || 500', undefined],
])('%s is %s', async (expression, status) => {
  expect(await statusIn(expression)).toBe(status);
});

test('the project’s own constants win over their names', async () => {
  expect(await statusIn('HttpStatus.GONE', 'const HttpStatus = { GONE: 404 };')).toBe(404);
  expect(await statusIn('LAPSED', 'const LAPSED = HttpStatus.GONE;')).toBe(410);
  expect(await statusIn('Status.CREATED', 'enum Status { CREATED }')).toBeUndefined();
});
