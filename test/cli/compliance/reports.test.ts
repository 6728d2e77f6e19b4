import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { inPackage } from '../../../src/base/paths.ts';
import { folderOf, writeFiles } from '../../code/tree/project.ts';
import { inProcess } from '../support/specproof.ts';
import { BOOKINGS, bookings, filesIn } from './project.ts';

const DATA = 'specproof-report.json';

async function reportsOf(root, ...args) {
  const folder = join(root, 'reports/audit');
  const outcome = await inProcess(['audit', root, '--out', folder, ...args]);
  expect(outcome.stderr).toBe('');
  const files = filesIn(folder);
  const page = (number) =>
    Object.entries(files).find(([name]) => Number.parseInt(name, 10) === number && name.endsWith('.md'))[1];
  return { ...outcome, folder, files, page, data: JSON.parse(files[DATA]) };
}

function edited(file, before, after) {
  expect(BOOKINGS[file]).toContain(before);
  return { [file]: BOOKINGS[file].replace(before, after) };
}

describe('the reports', () => {
  it('name no platform where none is known', async () => {
    const root = folderOf({
      Gemfile: "gem 'rails'\n",
      'fare.rb': 'FARE = 3\n',
      'requirements.md': '- FR-1: A fare must be 3.\n',
    });
    expect((await reportsOf(root)).page(1)).toMatch(/against \d source files?\. /);
  });

  // AUD-71
  it('are 15 pages, a matrix and the data, and each link in them leads somewhere', async () => {
    const { files, folder, stdout, status } = await reportsOf(bookings());
    expect([status, Object.keys(files).length]).toEqual([1, 17]);
    expect(stdout).toContain('01_EXECUTIVE_SUMMARY.md');
    const links = Object.values(files).flatMap((text) => [...text.matchAll(/\]\(([^)#]+)(?:#([^)]+))?\)/g)]);
    expect(links.length).toBeGreaterThan(100);
    const broken = links.filter(([, path, fragment]) => {
      const file = join(folder, decodeURIComponent(path));
      if (!existsSync(file) || !fragment) return !existsSync(file);
      const [text, line] = [readFileSync(file, 'utf8'), /^L(\d+)/.exec(fragment)?.[1]];
      return line ? text.split('\n').length < Number(line) : !text.includes(`<a id="${fragment}">`);
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  // AUD-46, AUD-56, AUD-60
  it('count all eight dimensions, and say what is wrong, blocked, extra and in conflict', async () => {
    const { page, data } = await reportsOf(bookings());
    const tallies = Object.entries(data.dimensions).map(([name, { count, total }]) => `${name} ${count}/${total}`);
    expect(tallies.join(', ')).toBe(
      'brd 3/7, stories 1/2, testCases 1/1, validation 1/3, api 2/2, ui 2/2, businessLogic 0/3, navigation 1/1',
    );
    expect(page(1)).toMatch(
      /## Risks and Blockers\n\n- \*\*CONFLICT-BRD006-US002\*\*.*\n- \*\*CRITICAL\*\* \[BRD-002\]/,
    );
    expect(page(1)).toMatch(/CRITICAL\*\* \[BRD-004\]\S+ \[TC-002\]\S+ MISSING/);
    expect(page(2)).toContain('| CONFLICT-ID | Entity | Source 1 | Source 2 | Contradiction Summary |');
    expect(page(4)).toMatch(/TC-002 \|.*\| BLOCKED \| static \| \[BRD-004\]/);
    expect(page(5)).toContain('| The note is too long | The note is too long | EXACT | IMPLEMENTED |');
    expect(page(11)).toMatch(/BRD-004[\s\S]*\| S6 Synonyms \| text message \| 0 \|/);
    expect(page(12)).toContain('| DELETE /api/kitchen/shifts/{id} | [server/app.js:15](../../server/app.js#L15) |');
    expect(page(12)).not.toContain('/api/bookings');
    expect(page(13)).toContain('1 PASS / (2 test cases − 1 BLOCKED) × 100');
  });

  it('hold the same data as --json prints', async () => {
    const { data, stdout } = await reportsOf(bookings(), '--json');
    expect(data).toEqual({ ...JSON.parse(stdout), reportVersion: 1, project: data.project, createdAt: data.createdAt });
  });

  // AUD-66
  it('say in a line why they have nothing to say', async () => {
    const spec = '# Requirements\n\n- R-1: A booking must have at most 12 guests.\n';
    const { page } = await reportsOf(folderOf({ 'spec.md': spec, 'app.js': BOOKINGS['server/app.js'] }));
    for (const number of [3, 4, 5, 7, 8, 11, 14])
      expect(page(number).trim().split('\n').at(-1)).toMatch(/^(?:No|There is no).*\.$/);
    expect(page(13)).toMatch(/\[BRD \(strict\)\].*\| 25% \| 83\.3% \|/);
    expect(page(13)).toMatch(/\[Navigation\]\S+ \| N\/A \|/);
  });

  it("keep users' text as text", async () => {
    const text = '=HYPERLINK("x") must show <script>a()</script>, ![i](http://x.test/i.png) and a \\| b;@SUM(1).';
    const root = bookings(edited('docs/brd.md', 'A table must be given to the party that has waited longest.', text));
    const { files } = await reportsOf(root);
    for (const [name, page] of Object.entries(files).filter(([name]) => name.endsWith('.md'))) {
      expect(page, name).not.toMatch(/(?<!\\)<script|(?<!\\)!\[i/);
      for (const table of page.match(/(?:^\|.*\n)+/gm) ?? []) {
        const widths = table
          .trim()
          .split('\n')
          .map((row) => row.split(/(?<!\\)\|/).length);
        expect(new Set(widths).size, name).toBe(1);
      }
    }
    const rows = parse(files['10_TRACEABILITY_MATRIX.csv'], { bom: true });
    expect(rows.find(([id]) => id === 'BRD-007')[1]).toMatch(/^'=HYPERLINK.*;'@SUM/);
  });

  it('are not read as specs or code by the next audit', async () => {
    const root = bookings();
    const [first, second] = [await reportsOf(root), await reportsOf(root)];
    expect(second.data.criteria).toEqual(first.data.criteria);
    expect(second.data.inventory.specs).toEqual(first.data.inventory.specs);
  });
});

describe('the pages', () => {
  // AUD-39
  it('list the six searches behind what is missing', async () => {
    const { page } = await reportsOf(bookings());
    const rows = page(11)
      .split('TC-002')[0]
      .match(/^\| S\d .*/gm);
    expect(rows.map((row) => row.split(' | ').slice(1, 3).join(': '))).toEqual([
      'sms, BRD-004: 0',
      ...Array(4).fill('nothing to look for: 0'),
      'text message: 0',
    ]);
  });

  // AUD-44, AUD-45
  it('leave a conflict to a person, although the code agrees with one side', async () => {
    const stories = edited(
      'docs/stories.md',
      'A voucher code must be 10 characters long',
      'A booking must have at most 12 guests',
    );
    const { page, data } = await reportsOf(bookings(stories));
    const conflicted = data.criteria.filter(({ verdict }) => verdict === 'conflicted').map(({ id }) => id);
    expect(conflicted).toEqual(['BRD-002', 'US-002-AC-01']);
    expect(page(2)).toMatch(
      /\| CONFLICT-BRD002-US002 \| [^|]*guests \| .*at most 8.* \| .*at most 12.* \| .*differ.*\n\nResolution: PENDING/,
    );
  });

  // AUD-69, AUD-70
  it('give each dimension a grade and a formula, and each grade a meaning', async () => {
    const { page } = await reportsOf(bookings());
    expect(page(13)).toMatch(/\[User stories\]\S+ \| 50% \| F \| .* \| 1 Fully Satisfied \/ 2 stories × 100 \|/);
    expect(page(13)).toMatch(/\[API\]\S+ \| 100% \| A\+ \| .* \| 2 IMPLEMENTED \/ 2 endpoints × 100 \|/);
    expect(page(13).match(/^\| [A-F][+-]? \| \d+% \| \w.* \|$/gm)).toHaveLength(11);
  });

  // AUD-72
  it('count the statuses of each dimension', async () => {
    const { page } = await reportsOf(bookings());
    expect([2, 3, 4, 5, 6, 7, 8, 9].flatMap((number) => page(number).match(/^[\w ]+ \(\d+\): .*/gm))).toEqual([
      'Requirements (8): 3 IMPLEMENTED (37.5%), 2 NOT_VERIFIED (25%), 1 INCORRECT (12.5%), 1 MISSING (12.5%), 1 CONFLICTED (12.5%).',
      'Stories (2): 1 Fully Satisfied (50%), 1 Not Satisfied (50%).',
      'Acceptance criteria (3): 2 SATISFIED (66.6%), 1 CONFLICTED (33.3%).',
      'Test cases (2): 1 PASS (50%), 1 BLOCKED (50%).',
      'Rules (3): 2 CONFLICTED (66.6%), 1 IMPLEMENTED (33.3%).',
      'Messages (1): 1 EXACT (100%).',
      'Endpoints (2): 2 IMPLEMENTED (100%).',
      'Screens (2): 2 IMPLEMENTED (100%).',
      'Elements (1): 1 IMPLEMENTED (100%).',
      'Labels (1): 1 IMPLEMENTED (100%).',
      'Moves (1): 1 IMPLEMENTED (100%).',
      'Rules (3): 1 INCORRECT (33.3%), 1 MISSING (33.3%), 1 NOT_VERIFIED (33.3%).',
    ]);
  });

  // AUD-3
  it.each([
    ['--brd', 'brd', 'brd'],
    ['--stories', 'stories', 'stories'],
    ['--test-cases', 'test-cases', 'testCases'],
  ])('need no document but that of %s', async (flag, name, dimension) => {
    const root = bookings();
    const { data } = await reportsOf(root, flag, join(root, `docs/${name}.md`));
    expect(['brd', 'stories', 'testCases'].filter((one) => data.dimensions[one])).toEqual([dimension]);
  });
});

describe('--defer', () => {
  // AUD-19
  it('scopes out a requirement, what serves only it, and its conflict', async () => {
    const { data, page } = await reportsOf(bookings(), '--defer', 'brd 4, BRD-6');
    const out = data.criteria.filter(({ verdict }) => verdict === 'scoped-out').map(({ id }) => id);
    expect([out, data.conflicts]).toEqual([['BRD-004', 'BRD-006', 'US-002-AC-01', 'TC-002'], []]);
    expect(page(2)).toContain('3 IMPLEMENTED / 6 requirements');
  });

  // AUD-20
  it('refuses an ID that no document has', async () => {
    const { status, stderr } = await inProcess(['audit', bookings(), '--defer', 'BRD-99']);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot defer BRD-99: .* They have BRD-001, /)]);
  });
});

describe('--previous', () => {
  // AUD-47, AUD-75
  it('compares with the very reports that it replaces', async () => {
    const root = bookings();
    const { folder } = await reportsOf(root);
    writeFiles(root, {
      ...edited('server/app.js', 'MAX_NOTE_LENGTH = 200', 'MAX_NOTE_LENGTH = 100'),
      ...edited('docs/stories.md', '10 characters', '6 characters'),
    });
    const { data, page } = await reportsOf(root, '--previous', folder);
    expect(data.delta).toMatchObject({
      newIncorrect: [{ id: 'BRD-003' }],
      resolvedConflicts: ['CONFLICT-BRD006-US002'],
    });
    const numbers = Array.from({ length: 15 }, (_, at) => at + 1);
    expect(numbers.filter((number) => page(number).includes('### Delta from Previous Audit'))).toEqual([2, 11, 13]);
  });

  it('opens a report of format 1', async () => {
    const earlier = folderOf();
    cpSync(inPackage('test/cli/compliance/formats/1.txt'), join(earlier, DATA));
    const { data } = await reportsOf(bookings(edited('server/app.js', '= 12', '= 8')), '--previous', earlier);
    expect(data.delta.otherChanges).toContainEqual(
      expect.objectContaining({ id: 'BRD-002', before: 'incorrect', after: 'met' }),
    );
  });

  // AUD-76
  it.each([
    [{ 'notes.md': '' }, `it has no ${DATA}`],
    [{ [DATA]: '{"criteria": [' }, 'it is not valid JSON'],
    [{ [DATA]: '{\n<<<<<<< HEAD\n}' }, 'its JSON has merge markers'],
    [{ [DATA]: '{"criteria": 1}' }, 'its JSON is not an audit\'s (see "criteria")'],
    [{ [DATA]: '{"reportVersion": 2}' }, 'a newer Specproof (format 2)'],
  ])('refuses %j before it writes anything', async (files, message) => {
    const root = bookings();
    const { status, stderr } = await inProcess([
      'audit',
      root,
      '--out',
      join(root, 'out'),
      '--previous',
      folderOf(files),
    ]);
    expect([status, stderr, existsSync(join(root, 'out'))]).toEqual([2, expect.stringContaining(message), false]);
  });
});
