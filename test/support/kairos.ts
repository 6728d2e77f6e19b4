/** A small project with one feature, as a pipeline leaves it for the verifier. */
import { readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { inPackage } from '../../src/base/paths.ts';
import { folderOf } from '../code/tree/project.ts';

export const NAME = 'issue-7_late-fees';
export const FOLDER = `.kairos/${NAME}`;
export const REPORT = `${FOLDER}/05-test-verification.md`;
export const [CONSTRAINTS, DECISIONS, QUESTIONS, LOOPS] = ['constraints', 'decisions', 'open-questions', 'loops'].map(
  (name) => `${FOLDER}/ledger/${name}.md`,
);
export const IMPLEMENTATION = `${FOLDER}/03-implementation.md`;
export const REQUIREMENTS = `${FOLDER}/01-requirements.md`;
export const TEST = 'test/fees.test.js';

export const LOOP =
  '# Loops\n\n## Loop State — Review ↔ Implementer\nstatus: in_progress\niteration: 2 of 3\n\n## Loop History\n';

export const FILES = {
  'package.json':
    '{"name": "desk", "type": "module", "scripts": {"test": "vitest run"}, "devDependencies": {"vitest": "4"}}',
  'src/fees.js': `export function lateFee(days) {
  if (days < 0) throw new RangeError('Days cannot be negative');
  return days * 20;
}
`,
  'src/shelves.js': 'export const shelfOf = (tool) => tool.slice(0, 1);\n',
  [TEST]: `import { expect, it } from 'vitest';
import { lateFee } from '../src/fees.js';

it.each([[0, 0], [1, 20], [3, 60]])('AC-1 charges for %i days', (days, fee) => {
  expect(lateFee(days)).toBe(fee);
});

it('AC-2 refuses negative days', () => {
  expect(() => lateFee(-1)).toThrow(RangeError);
});
`,
  'test/shelves.test.js': `import { expect, it } from 'vitest';
import { shelfOf } from '../src/shelves.js';

it('AC-5 shelves by initial', () => {
  console.log(shelfOf('saw'));
  expect(shelfOf('saw')).toBe('s');
});
`,
  [REQUIREMENTS]: `---
phase: pm-agent
---
## Slices
| Slice | Holds | Acceptance criteria | Waits for | Lands |
|---|---|---|---|---|
| S1 | Fees | AC-1 to AC-3 | nothing | now |
| S2 | Waivers | AC-4 | #12 | after #12 |

## Success Criteria
- AC-1 — Each late day costs 20 cents (UC-1)
- AC-2 — Negative days are refused
- AC-3 — The till prints the receipt
- AC-4 — A librarian can waive a debt
`,
  [`${FOLDER}/03-implementation-plan.md`]: `## Test Cases
| Name | Type | Intent |
|---|---|---|
| refuses negative days | error | Throws RangeError |
`,
  [IMPLEMENTATION]: `---
phase: implementer
status: complete
coverage_summary: { line: 91, branch: 88.5, function: 100 }
tdd_verification: { tests_generated: 4, red_phase_verified: true, green_phase_verified: true }
---
## Files Written
| Path | Kind | Lines | Pass |
|---|---|---|---|
| \`src/fees.js\` | code | 4 | P1 |
| \`${TEST}\` | test | 10 | P1 |

## Test Execution — RED
\`\`\`
      Tests  4 failed (4)
\`\`\`

## Test Execution — GREEN
scope: full
\`\`\`
$ npx vitest run --coverage
      Tests  41 passed | 2 skipped (43)
\`\`\`
`,
  [CONSTRAINTS]: `# Constraints

| ID | Constraint | Category | Source | Status | Updated by | Note |
|----|------------|----------|--------|--------|------------|------|
| C1 | Line coverage > 80% | OTHER | pm-agent | 🔴 open | — | MUST — from 04 |
| C2 | AC-3: needs the real till | VERIFICATION | pm-agent | 🔴 open | — | — |
`,
};

/** A file that is undefined is left out. The project borrows this package's Vitest. */
export function featureProject(changes = {}) {
  const files = Object.entries({ ...FILES, ...changes }).filter(([, content]) => content !== undefined);
  const root = folderOf(Object.fromEntries(files));
  symlinkSync(inPackage('node_modules'), join(root, 'node_modules'), 'junction');
  const longAgo = new Date(2020, 0);
  for (const [file] of files) utimesSync(join(root, file), longAgo, longAgo);
  return root;
}

export function textOf(root, file) {
  return readFileSync(join(root, file), 'utf8');
}

/** The sample's text of a file, with one part changed. */
export function changed(file, from, to) {
  if (!FILES[file].includes(from)) throw new Error(`${file} has no ${from}`);
  return { [file]: FILES[file].replace(from, to) };
}
