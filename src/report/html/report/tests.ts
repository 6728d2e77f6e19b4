/** The checks of the tests, and their run. Their findings stand with all the others. */
import type { BrowserCheck } from '../../../run/browser/browser-check.ts';
import { CATEGORIES } from '../../../workflows/tests/issue.ts';
import type { CheckStatus, SuiteSummary, TestsResult } from '../../../workflows/tests/result.ts';
import { errorText } from '../../tests/browser.ts';
import { wordsForCounts, wordsForCoverage } from '../../tests/run.ts';
import { CHECK_NAMES, remarkOn } from '../../tests/summary.ts';
import { badge, type Look, tag } from '../badges.ts';
import { type Content, html, joined } from '../markup.ts';
import { placeText } from '../place.ts';
import type { Context } from './context.ts';
import { capitalised, card, type Fact, facts, folded, lines, many, type Section } from './parts.ts';
import { bars } from './shares.ts';

const MOST_LISTED = 8;

const CHECK_LOOKS: Readonly<Record<CheckStatus, Look>> = {
  PASS: { word: 'Pass', tone: 'good', shape: 'tick' },
  FAIL: { word: 'Fail', tone: 'bad', shape: 'cross' },
  UNKNOWN: { word: 'Unknown', tone: 'open', shape: 'question' },
};
const RUN_LOOKS = { passed: CHECK_LOOKS.PASS, failed: CHECK_LOOKS.FAIL, unknown: CHECK_LOOKS.UNKNOWN };

/** In `check`, a criterion with no test is the audit's finding, so it is named apart. */
function checkFacts(tests: TestsResult): Content {
  const issues = tests.issues.filter(({ rule }) => rule !== 'criterion-gap');
  return facts(
    CATEGORIES.map((category): Fact => {
      const gaps = tests.issues.filter((one) => one.category === category && one.rule === 'criterion-gap').length;
      const remarks = [
        remarkOn(category, { ...tests, issues }),
        gaps > 0 && `${many(gaps, 'criterion', 'criteria')} with no linked test`,
      ];
      return [
        CHECK_NAMES[category],
        html`${badge(CHECK_LOOKS[tests.checks[category]])} <small>${joined(remarks, ', ')}</small>`,
      ];
    }),
  );
}

function suiteFacts(suite: SuiteSummary): Content {
  const { name, status, failures, coverage, problem } = suite;
  return facts([
    ['Suite', html`${badge(RUN_LOOKS[status])} ${name}`],
    ['Tests', suite.tests_passed !== null && wordsForCounts(suite)],
    ['Coverage', wordsForCoverage(coverage)],
    ['Problem', problem && `${problem.cause} ${problem.fix}`],
    [
      'Failed',
      folded(
        failures.map((test) => test.name),
        MOST_LISTED,
      ),
    ],
  ]);
}

function coverageBars({ coverage_summary: coverage }: TestsResult): Content {
  const metrics = [
    ['line', 'Lines'],
    ['branch', 'Branches'],
    ['function', 'Functions'],
  ] as const;
  const rows = metrics.flatMap(([metric, label]) => {
    const count = coverage[metric];
    return count === null
      ? []
      : { label, counts: [{ label: 'Percent run', tone: 'quiet', count } as const], figure: `${count}%`, whole: 100 };
  });
  return [bars(rows), coverage.carriedFrom && html`<small>Carried over from ${coverage.carriedFrom}</small>`];
}

function browserFacts(check: BrowserCheck): Content {
  const { url, status, problem, exceptions, consoleErrors, failedRequests, lighthouse, notes } = check;
  return facts([
    ['Page', html`${badge(RUN_LOOKS[status])} ${url}`],
    ['Problem', problem && `${problem.cause} ${problem.fix}`],
    ['Thrown', folded(exceptions.map(errorText), MOST_LISTED)],
    ['Console', folded(consoleErrors.map(errorText), MOST_LISTED)],
    [
      'Requests',
      folded(
        failedRequests.map((one) => `${one.method} ${one.url}: ${one.reason}`),
        MOST_LISTED,
      ),
    ],
    ['Scores', lighthouse?.categories.map(({ title, score }) => `${title} ${score ?? 'unknown'}`).join(', ')],
    ['Notes', lines(notes)],
  ]);
}

export function testsSection({ results: { tests } }: Context): Section | undefined {
  if (!tests) return undefined;
  const { execution, uncovered, browser } = tests;
  const run = execution
    ? [html`<p>${capitalised(execution.scope)}: ${execution.scopeReason}</p>`, execution.suites.map(suiteFacts)]
    : html`<p>The tests were read but not run, so it is not known whether they pass. <code>specproof check --run</code> runs them.</p>`;
  const unreached = uncovered.map((one) =>
    joined([placeText(one), tag(one.kind), html`<small>${one.reason}</small>`], ' '),
  );
  const cards = [
    card('Checks', checkFacts(tests)),
    card('The run', run),
    card('Coverage', [coverageBars(tests), unreached.length > 0 && html`<div>${folded(unreached, MOST_LISTED)}</div>`]),
    card('In a browser', browser && browserFacts(browser)),
  ];
  return { id: 'tests', title: 'Tests', body: html`<div class="cards">${cards}</div>` };
}
