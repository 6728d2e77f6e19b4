import fc from 'fast-check';
import { expect, test } from 'vitest';
import { matchesPath } from '../../../src/code/endpoints/match.ts';
import { normalPath } from '../../../src/code/endpoints/path.ts';

const at = (path, more = {}) => ({ path, isComplete: true, framework: 'spring', ...more });

test.each([
  ['/api/bikes/:id', 'exact'],
  ['/api/bikes/{bikeId}/', 'exact'],
  ['/api/bikes/<int:id>', 'exact'],
  ['https://shop.example/api/bikes/[id]?full=1', 'exact'],
  ['/api/bikes/42', 'example'],
  ['/bikes/:id', 'suffix'],
  ['/api/bikes/export', undefined],
  ['/api/bikes', undefined],
  ['/api/Bikes/:id', undefined],
  ['/v2/api/bikes/:id', undefined],
  ['/:id', undefined],
])('%s is %s for /api/bikes/{id}', (written, match) => {
  expect(matchesPath(written, at('/api/bikes/{id}'))).toBe(match);
});

test('only a base such as /api may be left out', () => {
  expect(matchesPath('/bikes', at('/admin/bikes'))).toBeUndefined();
  expect(matchesPath('/', at('/api'))).toBeUndefined();
});

test('a path that may lack a prefix is never exact', () => {
  const endpoint = at('/bikes', { isComplete: false });
  expect(['/bikes', '/shop/bikes'].map((path) => matchesPath(path, endpoint))).toEqual(['suffix', 'suffix']);
  expect(matchesPath('/shop/bikes', at('/', { isComplete: false }))).toBeUndefined();
});

test('a catch-all does not stand for a named route, and case counts where the framework counts it', () => {
  expect(matchesPath('/bikes', at('/*'))).toBeUndefined();
  expect(matchesPath('/api/bikes', at('/api/Bikes', { framework: 'aspnet' }))).toBe('exact');
});

test('any spelling of a path matches the endpoint that is declared with another', () => {
  const spellings = fc.constantFrom(
    (name) => `:${name}`,
    (name) => `{${name}}`,
    (name) => `<${name}>`,
    (name) => `[${name}]`,
  );
  const segments = fc.array(fc.tuple(fc.stringMatching(/^[a-z]{1,8}$/), fc.boolean()), { maxLength: 5 });
  const spell = (all, mark) => `/${all.map(([name, isParameter]) => (isParameter ? mark(name) : name)).join('/')}`;
  fc.assert(
    fc.property(segments, spellings, spellings, (all, inSpec, inCode) => {
      expect(matchesPath(spell(all, inSpec), at(normalPath([spell(all, inCode)])))).toBe('exact');
    }),
    { seed: 7 },
  );
});
