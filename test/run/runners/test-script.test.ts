import fc from 'fast-check';
import { expect, it } from 'vitest';
import { invocationsOf, lineOf } from '../../../src/run/runners/javascript/test-script.ts';

function read(scripts: Record<string, string>): string[] {
  return invocationsOf(new Map(Object.entries(scripts)), 'test').map(({ runner, exports, start, args }) =>
    `${runner}: ${[...exports, lineOf(start)].join(' && ')} | ${lineOf(args)}`.trim(),
  );
}

it.each([
  ['jest --config "my config.js"', 'jest: jest | --config "my config.js"'],
  ['cross-env TZ=UTC NODE_OPTIONS="--a --b" jest', 'jest: cross-env TZ=UTC NODE_OPTIONS="--a --b" jest |'],
  [
    'node --experimental-vm-modules node_modules/jest/bin/jest.js -i',
    'jest: node --experimental-vm-modules node_modules/jest/bin/jest.js | -i',
  ],
  ['dotenv -e .env.test -- vitest run', 'vitest: dotenv -e .env.test -- vitest | run'],
  ['react-scripts test --env=jsdom', 'jest: react-scripts test | --env=jsdom'],
  ['npx --yes vitest', 'vitest: vitest |'],
  ['TZ=UTC pnpm exec jest src', 'jest: TZ=UTC jest | src'],
  ['yarn jest', 'jest: jest |'],
  ['export TZ=UTC && tsc && vitest | tee log', 'vitest: export TZ=UTC && vitest |'],
  ['c8 node --import tsx --test test/*.ts', 'node: c8 node --import tsx --test | test/*.ts'],
  ['tsx --test a.test.ts', 'node: tsx --test | a.test.ts'],
])('finds the runner in %s', (test, found) => {
  expect(read({ test })).toEqual([found]);
});

it.each([
  'mocha',
  'echo "install jest"',
  'docker compose run app jest',
  'docker compose run app npx jest',
  'pnpm --filter api exec jest',
  'npm test --prefix client',
  'turbo run test',
  'node scripts/test.js',
  'bun test',
  'npm test',
])('finds none in %s', (test) => {
  expect(read({ test })).toEqual([]);
});

it('follows the scripts that a script calls, with what it passes them', () => {
  const scripts = { unit: 'vitest', 'check:a': 'jest a', 'check:b': 'jest b' };
  expect(read({ ...scripts, test: 'cross-env A=1 npm run unit -- --mode x && run-s check:*' })).toEqual([
    'vitest: cross-env A=1 vitest | --mode x',
    'jest: jest | a',
    'jest: jest | b',
  ]);
});

it('keeps the steps that come first, and the folder', () => {
  const scripts = new Map(Object.entries({ pretest: 'make', test: 'tsc -b && cd web && jest && eslint .' }));
  expect(invocationsOf(scripts, 'test')).toMatchObject([{ folder: 'web', skipped: ['make', 'tsc -b'] }]);
});

it('ends on any scripts, and never keeps a launcher that downloads', () => {
  const word = fc.constantFrom(...'npm run test a -- && npx jest node --test run-s * " cd'.split(' '));
  const script = fc.array(word, { maxLength: 12 }).map((words) => words.join(' '));
  const property = fc.property(script, script, (test, a) => {
    for (const { start } of invocationsOf(new Map(Object.entries({ test, a })), 'test')) {
      expect(start[0].text).toMatch(/^(jest|node)$/);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 500 });
});
