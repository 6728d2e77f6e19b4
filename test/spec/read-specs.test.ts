import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { SpecproofError } from '../../src/base/errors.ts';
import { LIMITS } from '../../src/base/limits.ts';
import { readSpecs } from '../../src/spec/read-specs.ts';
import { SAMPLES } from './readers/samples.ts';
import { folderWith } from './support.ts';

const SPEC = '# Requirements\n- FR-1: The café must show “Sold out” – in red.\n';

type Files = Parameters<typeof folderWith>[0];

function read(files: Files, ...named: string[]) {
  const root = folderWith(files);
  return readSpecs(root, { paths: named.map((file) => ({ path: join(root, file) })) });
}

async function filesRead(files: Files) {
  return (await read(files)).documents.map(({ file }) => file);
}

describe('named specs', () => {
  it('reads one outside the root, once, as the kind that it was named as', async () => {
    const folder = folderWith({ 'app/main.ts': '', 'мои доки/a b.md': SPEC });
    const path = join(folder, 'мои доки/a b.md');
    const { documents } = await readSpecs(join(folder, 'app'), { paths: [{ path, kind: 'test-case' }, { path }] });
    expect(documents).toMatchObject([
      { criteria: [{ kind: 'test-case', source: { file: '../мои доки/a b.md', from: 2, to: 2 } }] },
    ]);
  });

  it('reports one that holds no criteria', async () => {
    const { skipped } = await read({ 'a.md': SPEC, 'b.md': 'Hello' }, 'a.md', 'b.md');
    expect(skipped).toEqual([{ file: 'b.md', reason: 'no criteria' }]);
  });

  it.each([
    ['a byte-order mark', Buffer.from(`\ufeff${SPEC}`)],
    ['UTF-16', Buffer.from(`\ufeff${SPEC}`, 'utf16le')],
    ['an embedded picture', Buffer.from(`${SPEC}\n![](data:image/png;base64,${'A'.repeat(4_000_000)})`)],
    [
      'colour codes',
      Buffer.from(
        SPEC.replace('- FR-1:', '\x1b[1;32m- FR-1:\x1b(B\x1b[m').replace('red', '\x1b]8;;a\x07red\x1b]8;;\x1b\\'),
      ),
    ],
    ['CRLF', Buffer.from(SPEC.replaceAll('\n', '\r\n'))],
    ['Windows-1252', Buffer.from(SPEC.replace('“', '\x93').replace('”', '\x94').replace('–', '\x96'), 'latin1')],
  ])('reads a file with %s as a clean one', async (_, bytes) => {
    expect(await read({ 'a.md': bytes }, 'a.md')).toEqual(await read({ 'a.md': SPEC }, 'a.md'));
  });
});

describe('the search', () => {
  const readme =
    '# Shop\n## Requirements\n- A fast disk\n## Features\n- Gift wrap\n## Installation\n- You must run make';
  const guide = '# Deploying\n- You must log in.\n- The disk should be large.';
  const unnamed = '# Basket\n## Acceptance criteria\n- Running total\n- Empty state';

  it('prefers named specs, then other documents with criteria, then the README', async () => {
    const others = { 'README.md': readme, 'docs/deploying.md': guide };
    expect(await filesRead({ ...others, 'docs/basket.md': unnamed, 'SRS.md': SPEC })).toEqual(['SRS.md']);
    expect(await filesRead({ ...others, 'docs/basket.md': unnamed })).toEqual(['docs/basket.md']);
    expect((await read(others)).documents).toMatchObject([{ file: 'README.md', criteria: [{ text: 'Gift wrap' }] }]);
  });

  describe('among the pages of a manual', () => {
    const manual = { 'docs/install.md': 'Run make.', 'docs/cli.md': 'Run it.' };
    const page = '# Specs\nThe tool accepts any folder.\n\nYou can pass several.\n\nYou must quote a pattern.';

    it.each(['docs/specs.md', 'docs/book/use-cases.md'])('skips %s, and says why', async (file) => {
      const { documents, skipped } = await read({ ...manual, [file]: page, 'basket.md': unnamed });
      expect(documents.map((one) => one.file)).toEqual(['basket.md']);
      expect(skipped).toEqual([{ file, reason: expect.stringMatching(/page of a manual.*--spec/) }]);
    });

    it.each([
      ['docs/specs.md', SPEC],
      ['docs/specs.md', '# Shop\nA basket must hold 20 items.\n\nThe total must include tax.'],
      ['docs/spec.md', '# Shop\n## Features\n- Gift wrap\n- Saved baskets'],
      ['docs/prd.md', page],
      ['docs/requirements/import.md', page],
      ['specs.md', page],
    ])('still reads %s with %j', async (file, text) => {
      expect(await filesRead({ ...manual, [file]: text })).toEqual([file]);
    });

    it('reads a page that is named, or that has only one such neighbour', async () => {
      expect((await read({ ...manual, 'docs/specs.md': page }, 'docs')).documents).toHaveLength(1);
      expect(await filesRead({ 'docs/install.md': 'Run make.', 'docs/specs.md': page })).toEqual(['docs/specs.md']);
    });
  });

  it('reads a story from its own file and not again from its epic', async () => {
    const story = (number: string) =>
      `## Story ${number}: Hats\nAs a buyer, I want hats.\n### Acceptance Criteria\n1. Old wording\n`;
    const epic = `# Epic 3\n${story('3.2')}${story('3.3')}`;
    const { documents, skipped } = await read({
      'docs/epic-3.md': epic,
      'docs/prd.md': epic,
      [SAMPLES.bmad.file]: SAMPLES.bmad.text,
    });
    expect(documents.map(({ file, criteria }) => [file, ...criteria.map(({ id }) => id)])).toEqual([
      ['docs/epic-3.md', 'US3.3-AC1'],
      [SAMPLES.bmad.file, 'US3.2-AC1', 'US3.2-AC2'],
    ]);
    expect(skipped.map(({ file }) => file)).toEqual(['docs/prd.md']);
  });

  it('keeps an ID that two features share, and qualifies it', async () => {
    const { documents } = await read({ 'specs/001-hats/spec.md': SPEC, 'specs/002-caps/spec.md': SPEC });
    expect(documents.flatMap(({ criteria }) => criteria)).toMatchObject([
      { id: 'FR-1', qualifiedId: 'hats/FR-1' },
      { id: 'FR-1', qualifiedId: 'caps/FR-1' },
    ]);
  });

  it('derives different IDs for files of one name', async () => {
    const { documents } = await read({ 'api/SRS.md': 'Hats must be listed.', 'web/SRS.md': 'Hats must be shown.' });
    expect(documents.map(({ criteria }) => criteria[0].id)).toEqual(['srs/1', 'srs-2/1']);
  });

  it('says that a spec in another format went unread, unless it is an export', async () => {
    const { skipped } = await read({ 'SRS.md': SPEC, 'SRS.pdf': '', 'BRD.docx': '', '~$BRD.docx': '', 'logo.pdf': '' });
    expect(skipped.map(({ file }) => file)).toEqual(['BRD.docx']);
  });

  it('skips a file that it cannot read, and says why', async () => {
    const { skipped } = await read({ 'SRS.md': SPEC, 'BRD.md': Buffer.from([0, 1, 2, 0, 0, 3]) });
    expect(skipped).toEqual([{ file: 'BRD.md', reason: expect.stringContaining('not a text file') }]);
  });
});

describe('refusals', () => {
  it('names a spec that is excluded, and no other excluded document', async () => {
    const root = folderWith({ 'docs/SRS.md': SPEC, 'docs/hello.md': 'Hello' });
    await expect(readSpecs(root, { exclude: ['docs/'] })).rejects.toThrow(/\.\n {2}docs\/SRS\.md: .*"exclude".*$/);
  });

  it.each<[string, Files, string[], RegExp]>([
    ['no spec', { 'main.ts': '' }, [], /Looked for \.kiro\/specs.*FR-1:.*--spec/s],
    ['no criteria', { 'a.md': '# Contacts' }, ['a.md'], /^Found no criteria in a\.md\.\nA spec is/],
    ['only planned work', { 'PRD.md': '## Future work\n- Gift wrap' }, [], /PRD\.md: only planned work/],
    ['a spec in old Word', { 'docs/SRS.doc': 'x' }, [], /\n {2}docs\/SRS\.doc: the old \.doc format[^\n]*$/],
    ['a PDF of any name', { 'docs/Shop.pdf': '%PDF' }, [], /Shop\.pdf: not opened.*Looked for/s],
    ['an empty file', { 'a.md': ' \n' }, ['a.md'], /a\.md: the file is empty$/],
    ['an ignored spec', { '.gitignore': 'docs', 'docs/SRS.md': SPEC }, [], /SRS\.md: ignored by git/],
    ['a pattern with no match', { 'a.md': SPEC }, ['docs/*.md'], /No file matches .*\*\.md/],
    ['a wrong path', {}, ['a.md'], /a\.md: not found/],
    ['another format', { 'a.odt': 'PK' }, ['a.odt'], /a\.odt: this format is not read; open it and save it as \.docx/],
    ['a large file', { 'a.md': 'x'.repeat(LIMITS.specFileBytes + 1) }, ['a.md'], /a\.md: larger than 5 MB/],
    ['a long line', { 'a.md': 'x'.repeat(LIMITS.specLineCharacters + 1) }, ['a.md'], /a\.md: line 1 is longer than/],
    ['a long file', { 'a.md': 'x\n'.repeat(LIMITS.specLines) }, ['a.md'], /a\.md: longer than \d+ lines/],
    [
      'a long criterion',
      { 'a.md': `\n- FR-1: ${'x '.repeat(LIMITS.criterionCharacters)}` },
      ['a.md'],
      /line 2 is longer than/,
    ],
    [
      'too many criteria',
      { 'a.md': `# Features\n${'- Hats\n'.repeat(LIMITS.criteria + 1)}` },
      ['a.md'],
      /over 20000 criteria/,
    ],
  ])('explains %s', async (_, files, named, message) => {
    const error = await read(files, ...named).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(SpecproofError);
    expect(error.message).toMatch(message);
  });
});
