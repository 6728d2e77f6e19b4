import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadSettings } from '../../src/base/config/load-settings.ts';
import { parseConfig } from '../../src/base/config/parse-config.ts';
import { configJsonSchema, configSchema } from '../../src/base/config/schema.ts';
import { SpecproofError } from '../../src/base/errors.ts';
import { inPackage } from '../../src/base/paths.ts';
import { folderOf } from '../code/tree/project.ts';

const CLEAN = `version: 1
specs:
  - docs/a.md
  - { path: docs, kind: story }
exclude: [légacy/]
synonyms:
  - [404, not found]
failUnder: 80.5
`;

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

it.each([
  ['a clean file', CLEAN],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16', utf16(CLEAN)],
  ['big-endian UTF-16', utf16(CLEAN).swap16()],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ['backslashes', CLEAN.replace('docs/a', 'docs\\a')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['numbers in quotes', CLEAN.replace(/: ([\d.]+)/g, ': "$1"')],
  ['no version', CLEAN.replace('version: 1', '')],
  ['a list that is all commented out', `${CLEAN}include:\n  # - vendor/\n`],
])('reads %s', async (_, content) => {
  const root = folderOf({ 'specproof.yaml': content, 'docs/a.md': '' });
  expect(await loadSettings(root)).toEqual({
    specs: [{ path: join(root, 'docs/a.md') }, { path: join(root, 'docs'), kind: 'story' }],
    exclude: ['légacy/'],
    synonyms: [['404', 'not found']],
    failUnder: 80.5,
  });
});

it.each([[{}], [{ 'specproof.yaml': '' }], [{ 'specproof.yaml': '# Later.\n' }]])(
  'has no settings for %j',
  async (files) => {
    expect(await loadSettings(folderOf(files))).toEqual({ specs: [] });
  },
);

it('lets a given setting replace that of the file, and no other', async () => {
  const root = folderOf({ 'specproof.yml': 'specs: [gone.md]\nfailUnder: 80\nfailOn: gap' });
  const settings = await loadSettings(root, { specs: ['b.md'], failUnder: 0, failOn: undefined });
  expect(settings).toEqual({ specs: [{ path: 'b.md' }], failUnder: 0, failOn: 'gap' });
});

it.each([
  ['version: 1\nfail-under: 8', '2: "fail-under" is not a setting. Write it as "failUnder".'],
  ['spec:\n  - a.md', '1: "spec" is not a setting. Write it as "specs".'],
  ['colour:', '1: "colour" is not a setting. The settings are version, specs,'],
  ['constructor: 1', '1: "constructor" is not a setting'],
  ['newer: 1\nversion: 2', /^f:2: "version" must be 1: a later one needs a newer Specproof.$/],
  ['failUnder: 101', '1: "failUnder" must be a number from 0 to 100.'],
  ['failUnder: 80%', '1: "failUnder" must be a number from 0 to 100.'],
  ['failOn: met\nspecs: a.md', /^f:1: "failOn" must be gap or undetermined.\nf:2: "specs" must be a list/],
  ['specs:\n  - a.md\n  - { path: b.md, kind: epic }', '3: An entry of "specs" must be a path, or have'],
  ['specs:\n  - { path: b.md, type: story }', /^f:2: .*"specs"/],
  ['synonyms:\n  - [a, b]\n  - [c]', '3: An entry of "synonyms" must hold at least two words.'],
  ['synonyms: [cart, basket]', /^f:1: An entry of "synonyms" must be a list, such as \[basket, trolley\].$/],
  ['exclude:\n  - a\n  -', '3: An entry of "exclude" must be a pattern'],
  ['exclude:\n  - *.gen.ts', '2: Put a value that starts with * or ! in quotes.'],
  ['exclude:\n  - !keep.ts', '2: Put a value that starts with * or ! in quotes.'],
  ['exclude:\n  - “old/”', '2: Use straight quotes'],
  ['exclude:\n\t- a', '2: YAML is indented with spaces, not tabs.'],
  ['failUnder: 1\nfailUnder: 2', '2: This setting is given twice.'],
  ['failUnder: 1\n---\nfailOn: gap', '2: A second YAML document'],
  ['exclude: [a', '1: This is not valid YAML'],
  ['- a.md', '1: The file must hold settings'],
])('refuses %j', (text, message) => {
  expect(() => parseConfig(text, 'f')).toThrow(SpecproofError);
  expect(() => parseConfig(text, 'f')).toThrow(message);
});

it.each([
  [{ 'specproof.yaml': '', 'specproof.yml': '' }, /Keep one/],
  [{ 'specproof.yaml/inner': '' }, /it is not a file/],
  [{ 'specproof.yaml': Buffer.from([0, 0, 0, 1]) }, /it is not text/],
  [{ 'specproof.yaml': 'specs: [gone.md]' }, /specproof.yaml names the spec gone.md, which does not exist/],
])('cannot use %j', async (files, message) => {
  await expect(loadSettings(folderOf(files))).rejects.toThrow(message);
});

it('has a current JSON Schema: "npm run schema" rewrites it', () => {
  const written = readFileSync(inPackage('schema', 'specproof.schema.json'), 'utf8');
  expect(JSON.parse(written)).toEqual(JSON.parse(configJsonSchema()));
});

it('is documented by a valid sample that uses every setting', () => {
  const [, sample] = /```yaml([^`]*)```/.exec(readFileSync(inPackage('docs', 'configuration.md'), 'utf8'));
  expect(['version', ...Object.keys(parseConfig(sample, 'sample'))].sort()).toEqual(
    Object.keys(configSchema.shape).sort(),
  );
});
