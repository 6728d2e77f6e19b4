import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { indexOf } from '../../support/code.ts';

const DAY = 86_400;
const WRAPPED = {
  js: (value) => `const X = ${value};`,
  py: (value) => `X = ${value}`,
  go: (value) => `package a\nconst X = ${value}`,
  java: (value) => `class A { static final long X = ${value}; }`,
  cs: (value) => `class A { static readonly long X = ${value}; }`,
};

async function worth(extension, value) {
  const index = await indexOf({ [`a.${extension}`]: WRAPPED[extension](value) });
  return index.evaluate({ kind: 'name', path: 'X' }, index.named('X')[0].parent);
}

describe('operators and units', () => {
  it.each([
    ['js', '90 * 24 * 60 * 60', 90 * DAY],
    ['js', '50 << 10', 51_200],
    ['js', '0.1 * 3', 0.3],
    ['js', '7 / 2', 3.5],
    ['js', "'v' + 2", 'v2'],
    ['js', '`${2 ** 3} seats`', '8 seats'],
    ['js', '0 || 5', 5],
    ['js', '0 ?? 5', 0],
    ['js', "parseInt('7.9', 10)", 7],
    ['js', 'addDays(now, 30)', 30 * DAY, 'seconds'],
    ['py', 'timedelta(days=1, hours=2)', DAY + 7200, 'seconds'],
    ['py', '10 * 1024 // 2', 5120],
    ['go', '15 * time.Minute', 900, 'seconds'],
    ['go', 'time.Duration(2) * time.Hour / 4', 1800, 'seconds'],
    ['java', 'TimeUnit.HOURS.toMillis(2)', 7200, 'seconds'],
    ['java', 'Duration.ofMinutes(5)', 300, 'seconds'],
    ['cs', 'TimeSpan.FromDays(7)', 7 * DAY, 'seconds'],
  ])('%s: %s', async (extension, text, value, unit) => {
    const found = await worth(extension, text);
    expect([found?.value, found?.unit]).toEqual([value, unit]);
  });

  it.each([
    ['js', '1 / 0'],
    ['js', 'Math.min(size, 5)'],
    ['js', 'z.string().min(8)'],
    ['js', "parseInt('10', 16)"],
    ['js', 'false || ready'],
    ['js', "limitOf('FREE') || 5"],
    ['py', '7 // 2'],
    ['java', '7 / 2'],
    ['go', 'time.Hour + 5'],
    ['go', '5 / time.Hour'],
    ['py', 'f"{timedelta(days=1)}"'],
  ])('%s: %s is not known', async (extension, text) => expect(await worth(extension, text)).toBeUndefined());
});

describe('folding', () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.integer({ min: 0, max: 40 }).map((value) => ({ text: String(value), value })),
      fc.tuple(tie('sum'), fc.constantFrom('+', '-', '*'), tie('sum')).map(([a, operator, b]) => ({
        text: `(${a.text} ${operator} ${b.text})`,
        value: { '+': a.value + b.value, '-': a.value - b.value, '*': a.value * b.value }[operator] || 0,
      })),
    ),
  }));
  const language = fc.constantFrom(...Object.keys(WRAPPED));
  const settings = { seed: 7, numRuns: 100 };

  it('agrees with arithmetic in every language', () =>
    fc.assert(
      fc.asyncProperty(language, sum, async (extension, { text, value }) => {
        expect((await worth(extension, text))?.value).toBe(value);
      }),
      settings,
    ));

  it('multiplies before it adds', () =>
    fc.assert(
      fc.asyncProperty(language, fc.nat(99), fc.nat(99), fc.nat(99), async (extension, a, b, c) => {
        expect((await worth(extension, `${a} - ${b} * ${c} + ${a}`))?.value).toBe(a - b * c + a);
      }),
      settings,
    ));

  it('knows nothing of a sum with an unknown part', () =>
    fc.assert(
      fc.asyncProperty(language, sum, async (extension, { text }) => {
        expect(await worth(extension, text.replace(/\d+/, 'given'))).toBeUndefined();
      }),
      settings,
    ));
});
