import { describe, expect, it } from 'vitest';
import { seeded, shuffled } from '../../../bench/seeded.ts';
import { findConflicts } from '../../../src/spec/conflicts/find-conflicts.ts';
import { standingConflicts } from '../../../src/spec/conflicts/standing-conflicts.ts';
import { criteriaOf, findingsOf } from './support.ts';

const cases = (...rows) =>
  `# Test cases\n| ID | Requirement | Title | Steps | Expected result |\n|---|---|---|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
const feature = (title, ...requirements) =>
  `# Feature Specification: ${title}\n## Requirements\n### Functional Requirements\n${requirements.map((text, at) => `- **FR-00${at + 1}**: ${text}\n`).join('')}`;

const PROJECT = {
  'docs/brd.md': `
# Business requirements
## Access
- BRD-014: Passcode max length = 5 digits
- BRD-015: Members must sign in.
- BRD-029: A sign-in code expires in 10 minutes
## Payments
- BRD-031: The top-up amount may be up to ₹2,00,000.
## Limits
- BRD-040: The maximum top-up amount is ₹50,000.
`,
  'docs/stories.md': `
# User stories
## US-007: Choose a passcode
### Acceptance criteria
- AC-01: A strength meter is shown under the passcode.
- AC-02: When the passcode is empty, the form shows the error "Choose a passcode".
- AC-03: Passcode length 4–7 digits
- AC-04: The passcode has at most 7 digits.
`,
  'docs/test-cases.md': cases(
    'TC-018 | | Sign-in code expiry | Ask for a code and wait | The sign-in code expires after 240 seconds',
    'TC-019 | | Empty passcode | Submit with the passcode empty | The error "Passcode missing" is shown',
    'TC-020 | | Sign in | Enter the email and the passcode | The wallet opens',
  ),
};

function conflictsIn(files) {
  const criteria = criteriaOf(files);
  return standingConflicts(criteria, findConflicts(criteria).conflicts, []);
}
const idsIn = (files) => conflictsIn(files).map(({ ids }) => ids.join(' '));

describe('a project', () => {
  // AUD-40, AUD-42, AUD-43
  it('has conflicts of all four types, and none for what only adds', () => {
    expect(conflictsIn(PROJECT).map(({ id, type, ids, entity }) => [id, type, ids.join(' '), entity])).toEqual([
      ['CONFLICT-BRD014-US007', 'brd-story', 'BRD-014 US-007-AC-03', 'Passcode'],
      ['CONFLICT-BRD014-US007-2', 'brd-story', 'BRD-014 US-007-AC-04', 'Passcode'],
      ['CONFLICT-BRD029-TC018', 'brd-test', 'BRD-029 TC-018', 'sign-in code'],
      ['CONFLICT-BRD031-BRD040', 'same-kind', 'BRD-031 BRD-040', 'top-up amount'],
      ['CONFLICT-US007-TC019', 'story-test', 'US-007-AC-02 TC-019', 'passcode empty'],
    ]);
  });

  it('keeps the number of the next conflict when a review clears one', () => {
    const criteria = criteriaOf(PROJECT);
    const { conflicts } = findConflicts(criteria);
    const [first] = conflictsIn(PROJECT);
    expect(standingConflicts(criteria, conflicts, [{ ...first, isCleared: true }])[0].id).toBe(
      'CONFLICT-BRD014-US007-2',
    );
  });

  it('has the same pairs in any order of its criteria', () => {
    const pairsOf = (criteria) =>
      findConflicts(criteria)
        .conflicts.map(({ ids }) => ids.toSorted().join())
        .sort();
    const criteria = criteriaOf(PROJECT);
    for (let seed = 1; seed <= 10; seed++) expect(pairsOf(shuffled(criteria, seeded(seed)))).toEqual(pairsOf(criteria));
  });
});

describe('where criteria stand', () => {
  const twice = (a, b, first, second) => ({
    'docs/brd.md': `# Requirements\n## ${a}\n- BRD-1: ${first}\n## ${b}\n- BRD-2: ${second}\n`,
  });
  const terms = ['The term shall be at most 5 years.', 'The term shall be at most 20 years.'];

  it.each([
    ['Car loans', 'Home loans'],
    ['Loans in phase 1', 'Loans in phase 2'],
    ['Free plan', 'Premium plan'],
    ['Loan terms in Peru (soles)', 'Loan terms in Chile (pesos)'],
  ])('keeps "%s" apart from "%s"', (a, b) => {
    expect(idsIn(twice(a, b, ...terms))).toEqual([]);
  });

  it('joins a subject with a general heading', () => {
    expect(idsIn(twice('Car loans', 'Business rules', ...terms))).toEqual(['BRD-1 BRD-2']);
  });

  it('does not take the files of two uploads for one', () => {
    expect(
      idsIn(twice('Upload service', 'Logo upload', 'A file must not exceed 9 MB.', 'A file must not exceed 2 MB.')),
    ).toEqual([]);
  });

  it.each([
    [
      'A clerk can add a loan and see it confirmed within 3 seconds.',
      'A clerk can delete a loan and see it confirmed within 1 second.',
    ],
    [
      'The store shall sign uploads, and returns a URL valid for 5 minutes.',
      'The store shall sign downloads, and returns a URL valid for 1 hour.',
    ],
    [
      'The report shall be ready within 5 seconds (at the server) for up to 50 rows.',
      'The report shall be ready within 20 seconds for more than 50 rows.',
    ],
  ])('takes "%s" and "%s" for two cases', (a, b) => {
    expect(idsIn({ 'docs/brd.md': `# Requirements\n- BRD-1: ${a}\n- BRD-2: ${b}\n` })).toEqual([]);
  });

  it('compares features on what the whole product shares, and on nothing else', () => {
    expect(
      idsIn({
        'specs/001-join/spec.md': feature(
          'Join',
          'Passwords MUST have at least 8 characters.',
          'The title MUST have at most 40 characters.',
        ),
        'specs/002-clubs/spec.md': feature(
          'Clubs',
          'Passwords MUST have at least 12 characters.',
          'The title MUST have at most 90 characters.',
        ),
      }),
    ).toEqual(['join/FR-001 clubs/FR-001']);
  });

  it('does not compare fragments whose lead-in tells them apart', () => {
    const text =
      '# Requirements\n## Layout\nOn a narrow screen:\n- Show 2 columns in the grid\n\nOn a wide one:\n- Show 4 columns in the grid\n';
    const criteria = criteriaOf({ 'docs/requirements.md': text });
    expect(criteria.length).toBeGreaterThanOrEqual(2);
    expect(findConflicts(criteria).conflicts).toEqual([]);
  });

  it.each([
    ['BRD-1', ['BRD-1 TC-1']],
    ['', []],
  ])('lets a test case that traces to "%s" shorten the name', (cell, expected) => {
    expect(
      idsIn({
        'docs/brd.md': '# Business requirements\n- BRD-1: The gift voucher amount may be up to $200.\n',
        'docs/test-cases.md': cases(`TC-1 | ${cell} | Upper limit | Open the form | Max amount = $500`),
      }),
    ).toEqual(expected);
  });

  it('leaves a pair that may be about two things for a review', () => {
    const { conflicts, doubtful } = findingsOf(
      'A list shall show 20 loans per page.',
      'AC: The archive list shows 50 loans per page.',
    );
    expect(conflicts).toEqual([]);
    expect(doubtful.map((pair) => pair.map(({ id }) => id))).toEqual([['BRD-001', 'US-002-AC-01']]);
  });
});

describe('any period', () => {
  const UNITS = Object.entries({ seconds: 1, minutes: 60, hours: 3600, days: 86_400 });
  const WORDINGS = [
    (period) => `The invitation expires after ${period}.`,
    (period) => `An invitation is valid for ${period}.`,
    (period) => `The system shall send an invitation with a lifetime of ${period}.`,
  ];

  it('conflicts with another just when they differ, in any unit and wording', () => {
    const random = seeded(7);
    const pick = (items) => items[Math.floor(random() * items.length)];
    const written = (days) => {
      const [unit, seconds] = pick(UNITS);
      return pick(WORDINGS)(`${(days * 86_400) / seconds} ${unit}`);
    };
    for (let round = 0; round < 60; round++) {
      const days = [pick([2, 3, 30]), pick([2, 3, 30])];
      const [a, b] = days.map(written);
      expect(findingsOf(a, `AC: ${b}`).conflicts.length, `${a} ${b}`).toBe(Number(days[0] !== days[1]));
    }
  });
});

describe('lines that need what stands above them', () => {
  const conflictsIn = (files) => findConflicts(criteriaOf(files)).conflicts;
  const story = (id, title, ...lines) =>
    `## ${id}: ${title}\n### Acceptance criteria\n${lines.map((line) => `- ${line}\n`).join('')}`;

  it.each([
    [0, 'Set Redis TTL to 1 hour', 'Set Redis TTL to 60 seconds'],
    [1, 'The Redis TTL must be 1 hour', 'The Redis TTL must be 60 seconds'],
  ])('finds %i between "%s" and "%s"', (count, ...lines) => {
    expect(conflictsIn({ 'docs/stories.md': story('US-001', 'Cache', ...lines) })).toHaveLength(count);
  });

  it.each([
    [0, 'Video upload'],
    [1, 'Photo upload'],
  ])('finds %i between a limit on photos and one under "%s"', (count, heading) => {
    const files = {
      'docs/prd.md': `# Product\n## Requirements\n### ${heading}\n- Maximum file size: 50MB\n`,
      'docs/stories.md': story('US-001', 'Photo upload', 'The file size must be at most 5MB'),
    };
    expect(conflictsIn(files)).toHaveLength(count);
  });

  it('lets a password be shorter at sign-in than at registration', () => {
    const files = {
      'docs/brd.md':
        '# Requirements\n- BRD-001: At login, the password must be at least 1 character.\n- BRD-002: To register, the password must be at least 8 characters.\n',
    };
    expect(conflictsIn(files)).toEqual([]);
  });
});
