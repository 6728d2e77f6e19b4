import { describe, expect, it } from 'vitest';
import { READERS } from '../../../src/run/results/readers/index.ts';
import { PROJECT, SAMPLES } from './samples.ts';
import { reportOf, totals } from './support.ts';

const utf16 = (text) => Buffer.from(text, 'utf16le');

const SAVED_AS = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'no last line end': (text) => text.trimEnd(),
  'blank lines around it': (text) => `\n\n${text}\n\n`,
  'UTF-16': (text) => utf16(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'UTF-16 without a mark': utf16,
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
};

it('has a sample for every reader', () => {
  expect(READERS.map(({ id }) => id).sort()).toEqual(Object.keys(SAMPLES).sort());
});

describe.each(READERS)('$title', (reader) => {
  const sample = SAMPLES[reader.id];

  it('is the only reader to recognise its format', () => {
    expect(READERS.filter((each) => each.recognises(sample))).toEqual([reader]);
  });

  it.each(Object.entries(SAVED_AS))('gives the same with %s', async (_, save) => {
    expect(await reportOf(save(sample), PROJECT)).toEqual(await reportOf(sample, PROJECT));
  });

  it('takes nothing from a file that is cut short', async () => {
    const report = await reportOf(sample.trimEnd().slice(0, -3), PROJECT);
    expect(report).toMatchObject({ tests: [], coverage: null, unreadable: { kind: 'damaged' } });
    expect(report.unreadable.cause).toMatch(/^report is cut short/);
  });

  it('refuses a file over the size limit', async () => {
    const { unreadable } = await reportOf(sample, PROJECT, { limits: { fileBytes: 50 } });
    expect(unreadable.cause).toMatch(/^report is larger than/);
  });

  it('keeps no more than the limits allow', async () => {
    const { unreadable } = await reportOf(sample, PROJECT, { limits: { tests: 1, coveragePoints: 0 } });
    expect(unreadable.cause).toMatch(/^report holds more than/);
  });
});

it.each(READERS.filter(({ gives }) => gives === 'tests'))('$title gives outcomes, files and errors', async ({ id }) => {
  const { tests, failure, coverage } = await reportOf(SAMPLES[id], PROJECT);
  const file = expect.toBeOneOf(Object.keys(PROJECT));
  expect(tests).toMatchObject([
    { outcome: 'passed', file },
    { outcome: 'failed', file, error: expect.stringMatching(/: too hot$/) },
  ]);
  expect([failure, coverage]).toEqual([undefined, null]);
});

it.each(READERS.filter(({ gives }) => gives === 'coverage'))('$title gives totals and lines', async ({ id }) => {
  const { tests, coverage } = await reportOf(SAMPLES[id], PROJECT);
  expect(totals(coverage)).toEqual(id === 'go-profile' ? ['2/3', null, null] : ['2/3', '1/2', '1/2']);
  const lines = id === 'istanbul-summary' ? { covered: [], uncovered: [] } : { covered: [1, 2], uncovered: [5] };
  expect(coverage.files).toMatchObject([{ file: expect.toBeOneOf(Object.keys(PROJECT)), ...lines }]);
  expect(tests).toEqual([]);
});
