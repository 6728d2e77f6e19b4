import { describe, expect, it } from 'vitest';
import { CHECK, linksOf, listing, testOf } from './support.ts';

const OPENS = listing('AC-1 — A locker opens with its code.');

describe('links by ID', () => {
  it.each([
    ['a suite', 'a.test.ts', `describe('AC-1', () => { ${testOf('works')} });`, 'works'],
    ['a comment above', 'a.test.ts', `// Covers AC-1\n${testOf('works')}`, 'works'],
    ['a comment inside', 'a.test.ts', testOf('works', `// AC-1\n${CHECK}`), 'works'],
    ['a function name', 'test_a.py', 'def test_ac_1_works():\n    assert open_door(4)\n', 'test_ac_1_works'],
    ['a docstring', 'test_a.py', 'def test_it():\n    """See AC-1."""\n    assert open_door(4)\n', 'test_it'],
    ['a tag', 'ATest.java', 'class ATest {\n@Test @Tag("AC-1")\nvoid works() { assertTrue(open(4)); } }', 'works'],
    [
      'a row',
      'a_test.go',
      'package a\nimport "testing"\nfunc TestOpen(t *testing.T) {\nfor _, row := range []row{{name: "AC-1: right code"}} {\nif !Open(row.code) { t.Fail() } } }',
      'TestOpen',
    ],
  ])('reads %s', async (_, file, text, title) => {
    expect(await linksOf(OPENS, { [file]: text })).toEqual([`AC-1 id ${title}`]);
  });

  it('ignores a comment that puts the criterion off', async () => {
    expect(await linksOf(OPENS, { 'a.test.ts': `// TODO: AC-1\n${testOf('works')}` })).toEqual([]);
  });

  it('gives the comment over a file only to the tests that speak of the criterion', async () => {
    const text = `/** Covers AC-1. */\nimport { open } from './a';\n\n${testOf('paints the wall')}${testOf('opens the locker')}`;
    expect(await linksOf(OPENS, { 'a.test.ts': text })).toEqual(['AC-1 id opens the locker']);
  });
});

describe('a comment above a call to a helper', () => {
  const CALL = '// AC-1\nopensWith(4);\n';
  const linksWith = (body, text = CALL) =>
    linksOf(OPENS, {
      'test/support.ts': `export function opensWith(code) {\n${body}\n}\n`,
      'test/a.test.ts': `import { opensWith } from './support.ts';\n${text}`,
    });

  it.each([
    ['declares a test', testOf('works'), CALL, ''],
    ['is called in a suite', testOf('works'), `describe('doors', () => {\n${CALL}});`, ''],
    ['declares a table', `describe(code, () => { it.each([1])('works', () => { ${CHECK}; }); });`, CALL, ''],
    ['asserts nothing', testOf('works', 'open(4)'), CALL, ' ! asserts nothing about the code'],
    ['skips its test', testOf('works').replace('it(', 'it.skip('), CALL, ' ! is skipped'],
    ['is called in a skipped suite', testOf('works'), `describe.skip('doors', () => {\n${CALL}});`, ' ! is skipped'],
  ])('links one that %s', async (_, body, text, flaw) => {
    expect(await linksWith(body, text)).toEqual([`AC-1 id {}${flaw}`]);
  });

  it.each([
    ['declares no test', CHECK, CALL],
    ['is under a note to do it', testOf('works'), CALL.replace('AC-1', 'TODO: AC-1')],
  ])('links none that %s', async (_, body, text) => {
    expect(await linksWith(body, text)).toEqual([]);
  });

  it('heads no later test', async () => {
    expect(await linksWith(testOf('works'), CALL + testOf('opens the locker'))).toEqual(['AC-1 id {}']);
  });
});

describe('an ID that several specs share', () => {
  const specs = {
    'specs/001-door-codes/spec.md': '## Requirements\n\n- **FR-001**: A locker MUST open with its code.\n',
    'specs/002-late-fees/spec.md': '## Requirements\n\n- **FR-001**: An overdue parcel MUST cost a daily fee.\n',
  };

  it.each([
    ['a.test.ts', 'FR-001 charges a fee for an overdue parcel', 'late-fees/FR-001'],
    ['late-fees/a.test.ts', 'FR-001 works', 'late-fees/FR-001'],
    ['a.test.ts', 'door-codes/FR-001 works', 'door-codes/FR-001'],
  ])('in %s, "%s" goes to %s', async (file, title, id) => {
    expect(await linksOf(specs, { [file]: testOf(title) })).toEqual([`${id} id ${title}`]);
  });

  it('is called ambiguous where nothing tells', async () => {
    expect(await linksOf(specs, { 'a.test.ts': testOf('FR-001 works') })).toEqual([
      expect.stringContaining('! cites FR-001, which is ambiguous; write door-codes/FR-001'),
      expect.stringContaining('! cites FR-001, which is ambiguous; write late-fees/FR-001'),
    ]);
  });

  it("is not taken from a pipeline's other feature", async () => {
    const feature = { '.kairos/door-codes/01-requirements.md': Object.values(OPENS)[0] };
    const sources = {
      'fees.test.ts': testOf('AC-1 charges overdue parcels daily', 'expect(charge(2)).toBe(4)'),
      'doors.test.ts': testOf('AC-1 accepts the code'),
    };
    expect(await linksOf(feature, sources)).toEqual(['AC-1 id AC-1 accepts the code']);
  });
});

describe('a test that is meant for a criterion', () => {
  const flawOf = async (criterion, text) =>
    (await linksOf(listing(`AC-1 — ${criterion}`), { 'a.test.ts': text }))[0].split(' ! ')[1];
  const status = (code) => `expect(reply.status).toBe(${code})`;
  const GONE = 'An unknown locker is answered with status 404.';
  const NOTE = 'A note has at most 80 characters.';

  it.each([
    [GONE, `it.skip('AC-1', () => { ${status(404)} });`, 'is skipped'],
    [GONE, "it.todo('AC-1');", 'is not written yet'],
    [GONE, "it('AC-1', () => {});", 'asserts nothing about the code'],
    [GONE, testOf('AC-1', 'open(4)'), 'asserts nothing about the code'],
    [GONE, testOf('AC-1', 'expect(true).toBe(true)'), 'asserts nothing about the code'],
    [GONE, testOf('AC-1', status(400)), 'asserts status 400, not 404'],
    [GONE, testOf('AC-1', status('HttpStatus.GONE')), 'asserts status 410, not 404'],
    [NOTE, testOf('AC-1 allows at most 120 characters'), 'asserts a limit of 120, not 80'],
    [NOTE, testOf('AC-1', 'expect(MAX_NOTE_LENGTH).toBe(60)'), 'asserts a limit of 60, not 80'],
    [
      NOTE,
      testOf('AC-1', "expect(() => save('x'.repeat(61))).toThrow()"),
      'expects a length of 61 to be refused, where the limit is 80',
    ],
  ])('does not cover "%s" as %s', async (criterion, text, flaw) => {
    expect(await flawOf(criterion, text)).toBe(flaw);
  });

  it.each([
    [GONE, testOf('AC-1', `${status(201)}; ${status(404)}`)],
    [GONE, testOf('AC-1', 'expect(() => find(9)).toThrow(NotFound)')],
    [GONE, testOf('AC-1', 'expect(reply.body.total).toBe(200)')],
    [GONE, `function check(reply) { ${status(404)} }\n${testOf('AC-1', 'check(find(9))')}`],
    [NOTE, testOf('AC-1 refuses 81 characters', "expect(() => save('x'.repeat(81))).toThrow()")],
    [NOTE, testOf('AC-1 refuses 500 characters', "expect(() => save('x'.repeat(500))).toThrow()")],
  ])('covers "%s" as %s', async (criterion, text) => {
    expect(await flawOf(criterion, text)).toBeUndefined();
  });
});

describe('links by plan', () => {
  const planned = [{ name: 'Accepts the right digits', intent: 'Locks in AC-1' }];

  it("finds the plan's title in a function's name", async () => {
    const sources = { 'test_a.py': 'def test_accepts_the_right_digits():\n    assert unlatch(4)\n' };
    expect(await linksOf(OPENS, sources, planned)).toEqual(['AC-1 plan test_accepts_the_right_digits']);
  });

  it.each([
    ['was not written', { 'a.test.ts': testOf('accepts the right digits twice') }],
    [
      'is in two files',
      { 'a.test.ts': testOf('accepts the right digits'), 'b.test.ts': testOf('accepts the right digits') },
    ],
  ])('links nothing if the test %s', async (_, sources) => {
    expect(await linksOf(OPENS, sources, planned)).toEqual([]);
  });
});

describe('a shared ID whose test says little', () => {
  const specOf = (...texts) =>
    `# Spec\n\n## Requirements\n\n${texts.map((text, at) => `- **FR-00${at + 1}**: The system MUST ${text}.\n`).join('')}`;
  const specs = {
    'specs/001-lockers/spec.md': specOf('open a door with a code', 'expire a parcel after a week', 'throttle guessing'),
    'specs/002-tooling/spec.md': specOf('build an image', 'start a database', 'truncate the tables'),
  };
  const vague = testOf('gives up in the end (FR-003)');

  it('goes to the spec that the rest of the file cites', async () => {
    const others = testOf('opens the door with a code (FR-001)') + testOf('expires a parcel after a week (FR-002)');
    const links = await linksOf(specs, { 'a.test.ts': others + vague });
    expect(links.filter((link) => link.includes('FR-003'))).toEqual(['lockers/FR-003 id gives up in the end (FR-003)']);
  });
});
