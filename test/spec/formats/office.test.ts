import { describe, expect, it } from 'vitest';
import { docx, heading, listIn, paragraph, read, run, xlsx } from './support.ts';

const level = (at: number, format: string, text: string) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const list = (levels: string) =>
  `<w:abstractNum w:abstractNumId="0">${levels}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
  <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="20"/></w:lvlOverride></w:num>`;
const numbered = (id = 1) => `<w:numPr><w:ilvl w:val="0"/><w:numId w:val="${id}"/></w:numPr>`;
const cell = (text: string, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
const row = (cells: string[], properties = '') =>
  `<w:tr><w:trPr>${properties}</w:trPr>${cells.map((one) => (one.startsWith('<') ? one : cell(one))).join('')}</w:tr>`;
const table = (...rows: string[]) => `<w:tbl>${rows.join('')}</w:tbl>`;
const inWord = (body: string, numbering = '') => listIn('a.docx', docx(heading('Requirements') + body, numbering));

describe('Word', () => {
  it('counts a numbered list as Word shows it, without what is deleted', async () => {
    const deleted = paragraph(`<w:del>${run('It must fly.')}</w:del>`, `${numbered()}<w:rPr><w:del/></w:rPr>`);
    const body = [
      paragraph('It must open.', numbered()),
      deleted,
      paragraph('It must close.', numbered()),
      paragraph('It must lock.', numbered(2)),
    ];
    expect(await inWord(body.join(''), list(level(0, 'decimalZero', 'BR-%1')))).toEqual([
      'BR-01 It must open.',
      'BR-02 It must close.',
      'BR-20 It must lock.',
    ]);
  });

  it.each([
    ['a tracked change', `<w:del><w:r><w:delText>5</w:delText></w:r></w:del><w:ins>${run('3')}</w:ins>`],
    ['moved text', `<w:moveFrom>${run('5')}</w:moveFrom><w:moveTo>${run('3')}</w:moveTo>`],
    ['hidden text', run('5', '<w:vanish/>') + run('3')],
    ['struck text', run('5', '<w:strike/>') + run('3')],
    ['a field', `<w:r><w:instrText>REF most</w:instrText></w:r>${run('3')}`],
  ])('reads %s as it finally stands', async (_, runs) => {
    const body = paragraph(run('FR-1: A hire must have at most ') + runs + run(' bikes.'));
    expect(await inWord(body)).toEqual(['FR-1 A hire must have at most 3 bikes.']);
  });

  it('keeps a raised digit apart from its number', async () => {
    const body = paragraph(
      run('FR-1: It must hold 10') + run('6', '<w:vertAlign w:val="superscript"/>') + run(' rows.'),
    );
    expect(await inWord(body)).toEqual(['FR-1 It must hold 10⁶ rows.']);
  });

  it('joins the rows of merged cells, and leaves out a deleted row', async () => {
    const [starts, goesOn] = ['<w:vMerge w:val="restart"/>', cell('', '<w:vMerge/>')];
    const body = table(
      row(['ID', 'Title', 'Steps', 'Expected result']),
      row([cell('TC-1', starts), cell('Hire', starts), 'Open', 'A form']),
      row([goesOn, goesOn, 'Send', 'A code']),
      row(['TC-2', 'Fly', 'Jump', 'Up'], '<w:del/>'),
    );
    expect(await inWord(body)).toEqual(['TC-1 Hire. Open; Send. Expected: A form; A code']);
  });

  it('reads a table that is a form about one case', async () => {
    const pairs = [
      ['Test case ID', 'TC-1'],
      ['Title', 'Hire'],
      ['Steps', 'Send it'],
      ['Expected result', 'A code'],
    ];
    expect(await inWord(table(...pairs.map((pair) => row(pair))))).toEqual(['TC-1 Hire. Send it. Expected: A code']);
  });

  it('finds the headings of a document without styles, and no heading in a numbered list', async () => {
    const lines = [
      '1. Requirements',
      'It must do these:',
      '1. Gift Wrap',
      '2. Cards',
      'That is all.',
      '2. Out of Scope',
      'It must fly.',
    ];
    const { criteria } = await read('a.docx', docx(lines.map((line) => paragraph(line)).join('')));
    expect(criteria.map(({ text }) => text).join(' ')).toMatch(/Gift Wrap.*Cards/);
    expect(criteria.filter(({ text, place }) => /fly/.test(text) || !place.startsWith('heading "1. Req'))).toEqual([]);
  });

  it('lets no large line in the front matter hold the whole document', async () => {
    const title = (text: string) => paragraph(text, '<w:pStyle w:val="Title"/>');
    const body = title('Bikes') + title('Revision History') + heading('Hires') + paragraph('FR-1: It must open.');
    expect(await listIn('a.docx', docx(body))).toEqual(['FR-1 It must open.']);
  });
});

describe('Excel', () => {
  const header = ['ID', 'Requirement', 'Limit'];
  const one = (id: string) => ({ rows: [header, [id, 'It must open.']] });

  it('shows numbers as the sheet does, and leaves out a struck row', async () => {
    const struck = (text: string) => ['s="1" t="inlineStr"', `<is><t>${text}</t></is>`];
    const rows = [
      header,
      ['FR-1', 'The fee must be capped', ['s="2"', '<v>0.15</v>']],
      ['FR-2', 'The offer must end', ['s="3"', '<v>46023</v>']],
      ['FR-3', 'The sum must be capped', ['', '<f>0.1+0.2</f><v>0.30000000000000004</v>']],
      [struck('FR-4'), struck('It must fly.')],
    ];
    expect(await listIn('a.xlsx', xlsx({ A: { rows } }))).toEqual([
      'FR-1 The fee must be capped; 15%',
      'FR-2 The offer must end; 2026-01-01',
      'FR-3 The sum must be capped; 0.3',
    ]);
  });

  it('gives a merged story to each of its criteria', async () => {
    const rows = [
      ['ID', 'User story', 'Acceptance criteria'],
      ['US-1', 'As a rider, I want a bike.', 'It has a bell'],
      ['', '', 'It has a light'],
    ];
    const { criteria } = await read('a.xlsx', xlsx({ Stories: { rows, merges: ['A2:A3', 'B2:B3'] } }));
    expect(criteria.map(({ id, text, place }) => [id, text, place])).toEqual([
      ['US-1.1', 'It has a bell', 'sheet "Stories", row 2'],
      ['US-1.2', 'It has a light', 'sheet "Stories", row 3'],
    ]);
  });

  it('keeps cases apart that have only a description', async () => {
    const rows = [
      ['Description', 'Steps', 'Expected'],
      ['Hire', 'Send it', 'A code'],
      ['Return', 'Dock it', 'A bill'],
    ];
    expect(await listIn('a.xlsx', xlsx({ Sheet1: { rows } }))).toEqual([
      'a/1 Hire. Send it. Expected: A code',
      'a/2 Return. Dock it. Expected: A bill',
    ]);
  });

  it.each([
    ['AMJ', []],
    ['AMK', ['sheet "Web" has cells past column 1024, which are not read']],
  ])('says whether column %s went unread', async (column, wanted) => {
    const [header, row] = one('FR-1').rows;
    const far = [`r="${column}2" t="inlineStr"`, '<is><t>Checked</t></is>'];
    const { criteria, notes } = await read('a.xlsx', xlsx({ Web: { rows: [header, [...row, far]] } }));
    expect([criteria.map(({ id }) => id), notes]).toEqual([['FR-1'], wanted]);
  });

  it('reads every sheet but those that it names, and takes --sheet', async () => {
    const book = xlsx({
      Web: one('FR-1'),
      Users: one('FR-2'),
      Old: { ...one('FR-3'), isHidden: true },
      Bugs: one('FR-4'),
    });
    const { criteria, notes } = await read('a.xlsx', book);
    expect(criteria.map(({ id }) => id)).toEqual(['FR-1', 'FR-2']);
    expect(notes).toEqual([expect.stringMatching(/"Old" is hidden.*--sheet "Old"/), expect.stringContaining('"Bugs"')]);
    expect(await listIn('a.xlsx', book, { sheets: ['old'] })).toEqual(['FR-3 It must open.']);
    await expect(read('a.xlsx', book, { sheets: ['New'] })).rejects.toThrow(
      /no sheet "New"; give --sheet one of "Web"/,
    );
  });

  it.each([
    [['t="e"', '<f>B9</f><v>#REF!</v>'], /sheet "A", row 2, a formula gives #REF!/],
    [['', '<f>B9</f>'], /a formula has no saved value/],
  ])('stops at a limit that is not there: %j', async (limit, message) => {
    const rows = [header, ['FR-1', 'The fee must be capped', limit]];
    await expect(read('a.xlsx', xlsx({ A: { rows } }))).rejects.toThrow(message);
  });
});
