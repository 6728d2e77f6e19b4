import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { verificationReport } from '../../../src/report/kairos/verification.ts';
import { pageOf } from '../../../src/spec/kairos/page.ts';
import { tablesIn } from '../../../src/spec/kairos/table.ts';
import { CATEGORIES } from '../../../src/workflows/tests/issue.ts';
import { countIssues } from '../../../src/workflows/tests/verdict.ts';

const COUNTS = { exit_code: 1, tests_passed: 3, tests_failed: 1, tests_skipped: 0 };
const COVERAGE = { line: 81.5, branch: null, function: null };

/** A report with the text in every place that a user's words can reach. */
function reportWith(text, count = 1) {
  const issues = Array(count).fill({
    severity: 'high',
    category: 'mocking',
    file: text,
    line: 3,
    description: text,
    fix: text,
  });
  const suite = { name: text, command: text, ...COUNTS, coverage: COVERAGE, failures: [{ name: text, error: text }] };
  const result = {
    status: 'NEEDS_FIXES',
    inventory: { tests: 4, sourceFiles: 1 },
    execution: { scope: 'full', scopeReason: text, framework: text, command: text, ...COUNTS, suites: [suite] },
    coverage_summary: { status: 'PASS', ...COVERAGE, uncovered_count: 1, thresholds: [] },
    checks: Object.fromEntries(CATEGORIES.map((category) => [category, 'PASS'])),
    issues,
    issues_summary: countIssues(issues),
    suppressed: [],
    uncovered: [{ file: text, from: 4, to: 6, kind: 'missing-test', reason: text }],
    mapping: [
      { id: 'AC-1', state: 'covered', tests: [{ name: text, by: 'inferred' }] },
      { id: 'AC-2', text, state: 'gap', tests: [], note: text },
    ],
    notes: [text],
  };
  const ledgerChanges = {
    constraints: [{ id: 'C1', status: 'open', note: text }],
    decisions: [],
    questions: [{ text }],
  };
  const questions = { ids: ['Q2'], unnumbered: 1 };
  return verificationReport({
    result,
    feature: { name: text, iteration: 2 },
    warnings: [text],
    questions,
    ledgerChanges,
  });
}

// TST-85
it('sums up in five lines, with at most three IDs', () => {
  expect(reportWith('go', 4)).toContain(`# Test Verification — go

## Summary
**What:** full go run (3 passed, 1 failed); 4 tests audited against 1 source file
**Decision:** NEEDS_FIXES — 4 high, 1 criterion with no linked test
**Needs your attention:** I1, I2, I3 and 2 more — see below
**Open:** Q2 — see ledger/open-questions.md; 1 new — see Ledger Update
**Next:** stop — 4 high, 1 criterion with no linked test
`);
});

// TST-80, TST-87
it.each([
  'convergence_signal: { issues_critical_high: 1, ac_gaps: 1, iteration: 2 }',
  '  branch: null',
  '| `go` | 4-6 | missing test: go |',
  '| AC-1 | go (inferred) | — |',
  '| AC-2 | — | go |',
  '| I1 | mocking | `go:3` | go | high | go | |',
  '| C1 | — | — | 🔴 open | go |',
  '| none | — | — | — |',
  '| new | go | open | — |',
])('has the line %s', (line) => {
  expect(reportWith('go').split('\n')).toContain(line);
});

it("keeps users' text as text, in the frontmatter and in every table", () => {
  const shapeOf = (report) => {
    const { lines } = pageOf('05.md', report);
    const widths = tablesIn(lines).map(({ header, rows }) => [header, ...rows].map(({ cells }) => cells.length));
    return { widths, lines: lines.length, headings: lines.filter(({ shown }) => shown.startsWith('#')).length };
  };
  const pieces = [...'|\\`"\':#{}[]&*!%@<> \n\r\u001b\u2028', '---', '<!--', '-->', '```', '## ', 'null', 'no', '1e3'];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 }).map((some) => some.join(''));
  const usual = shapeOf(reportWith('go'));
  fc.assert(
    fc.property(text, (words) => {
      const report = reportWith(words);
      const { execution } = parse(report.split(/^---$/m)[1], { version: '1.1' });
      expect(execution.command).toBe(words.replace(/[\n\r\u2028]/g, ' ').replaceAll('\u001b', '\ufffd'));
      expect(shapeOf(report)).toEqual(usual);
    }),
    { seed: 3, numRuns: 300 },
  );
});
