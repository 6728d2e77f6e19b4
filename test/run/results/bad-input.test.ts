import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { projectFiles } from '../../../src/run/results/paths/project-files.ts';
import { readReport } from '../../../src/run/results/read-report.ts';
import { folderOf } from '../../code/tree/project.ts';
import { SAMPLES } from './samples.ts';
import { lcovOf, outcomes, reportOf } from './support.ts';

const SUITE = '<testsuite><testcase name="&a;"/></testsuite>';
const LONG = 'x'.repeat(600_000);

it.each(['', ' \r\n', '\ufeff', '{}\n'])('takes %j as empty', async (text) => {
  expect((await reportOf(text)).unreadable).toMatchObject({ kind: 'empty', cause: 'report is empty.' });
});

it.each(['<?xml version="1.0" encod', '<?xml version="1.0"?>\n<testsu', '{"numTotalTestSuites":2,"numFa'])(
  'takes %j as cut short',
  async (text) => {
    expect((await reportOf(text)).unreadable).toMatchObject({ kind: 'damaged', cause: 'report is cut short.' });
  },
);

it.each([
  '<html><body><testsuite/></body></html>',
  '<!-- <testsuite> --><project/>',
  '<coverage generated="1" clover="3.2.0"><project/></coverage>',
  '{"name": "pot", "scripts": {"s": {"b": {}}}}',
  '# Notes\nSee the report.',
  Buffer.from([0x50, 0x4b, 3, 4, 0, 0xff, 0xfe]),
])('knows no format for %j', async (content) => {
  expect((await reportOf(content)).unreadable.kind).toBe('foreign');
});

it.each([
  ['<!DOCTYPE t [<!ENTITY a "b"><!ENTITY c "&a;&a;">]>'],
  ['<!DOCTYPE t [\n<!ELEMENT t ANY>\n<!ENTITY a SYSTEM "notes.txt">\n]>'],
])('refuses the entities of %j', async (doctype) => {
  const { unreadable } = await reportOf(doctype + SUITE);
  expect(unreadable.cause).toBe('report declares XML entities, which are never expanded.');
});

it('fetches no DTD, and leaves an unknown entity as it is', async () => {
  const asked = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close());
  const report = await reportOf(`<!DOCTYPE t SYSTEM "http://127.0.0.1:${server.address().port}/t.dtd">${SUITE}`);
  expect([outcomes(report), asked]).toEqual([['passed: &a;'], []]);
});

it.each([
  ['<testsuite><testcase name="a"><failure></testsuite>', /never closes a <failure>/],
  [`<testsuite><testcase name="a"/></testsuite><testsuite na`, /is cut short/],
  [`<testsuite>${'<a>'.repeat(300)}`, /nests elements more than 200 deep/],
  [`<testsuite><testcase name="${LONG}"/></testsuite>`, /has a tag or comment longer/],
  [lcovOf(LONG), /has a line longer/],
  [lcovOf('a.js', 'DA:1,many'), /has no number for DA on line 3/],
  [`SF:a.js\nDA:1,1\n${lcovOf('b.js')}`, /is cut short before line 4/],
  ['mode: set\nm/a.go:1.1,999999999.1 1 1\n', /holds more than/],
  ['mode: set\nm/a.go:99999999999999999999.1,99999999999999999999.1 1 1\n', /damaged on line 2/],
  [SAMPLES.istanbul, /the limit for JSON/],
])('names the fault of a damaged file (%#)', async (text, cause) => {
  const { unreadable } = await reportOf(
    text,
    {},
    { limits: { tokenCharacters: 100_000, jsonBytes: 100, coveragePoints: 100 } },
  );
  expect(unreadable).toMatchObject({ kind: 'damaged', cause: expect.stringMatching(cause) });
});

it('passes over any amount of output, with characters split between chunks', async () => {
  const test = `<testcase name="${'é'.repeat(900)}"><system-out>${'ü'.repeat(50_000)}</system-out></testcase>`;
  const flood = `<system-out>${LONG}</system-out><system-err><![CDATA[${LONG}]]></system-err>`;
  const xml = `<testsuite>${test.repeat(10)}${flood}</testsuite>`;
  const report = await reportOf(xml, {}, { limits: { tokenCharacters: 100_000 } });
  expect(outcomes(report)).toEqual(Array(10).fill(`passed: ${'é'.repeat(900)}`));
});

it('reads XML in the Latin-1 that it declares', async () => {
  const xml = '<?xml version="1.0" encoding="ISO-8859-1"?><testsuite><testcase name="émail"/></testsuite>';
  expect(outcomes(await reportOf(Buffer.from(xml, 'latin1')))).toEqual(['passed: émail']);
});

it('takes names such as __proto__ as names', async () => {
  const { coverage } = await reportOf(lcovOf('__proto__', 'FN:1,constructor', 'DA:1,1'));
  expect(coverage.unplaced).toMatchObject([{ file: '__proto__', functions: { covered: 0, total: 1 } }]);
});

it.each([
  ['gone.xml', 'gone.xml cannot be read: not found.'],
  ['out', 'out is not a regular file.'],
])('says why it cannot open %s', async (name, cause) => {
  const root = folderOf({ 'out/a': '' });
  expect((await readReport(join(root, name), projectFiles(root))).unreadable.cause).toBe(cause);
});
