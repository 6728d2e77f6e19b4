/** The seven checks, over a tree that is read and a run that is over. */

import { unique } from '../../base/collections.ts';
import { buildTestIndex } from '../../code/testing/build-test-index.ts';
import type { TestTree } from '../../code/testing/read-test-tree.ts';
import { mayHaveRunner } from '../../run/test-names.ts';
import type { TestRun } from '../../run/test-run.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { NO_EXPECTATIONS } from '../../spec/kairos/expectations.ts';
import { summaryOfFigures, summaryOfRun } from './coverage.ts';
import { executionOf } from './execution.ts';
import type { Category, Issue } from './issue.ts';
import { mapCriteria } from './mapping.ts';
import type { VerifyOverrides } from './options.ts';
import { type CoverageSummary, TESTS_SCHEMA_VERSION, type TestsResult } from './result.ts';
import type { Examination } from './rule.ts';
import { thresholdIssues } from './rules/coverage/thresholds.ts';
import { RULES } from './rules/index.ts';
import { isJudged } from './rules/test-code/survey.ts';
import { scopeOfChange, scopeOfFiles, wholeScope } from './scope.ts';
import { suppress } from './suppress.ts';
import { classifyUncovered } from './uncovered.ts';
import { checksOf, countIssues, statusOf, worstFirst } from './verdict.ts';

interface Gathered {
  tree: TestTree;
  criteria: readonly Criterion[];
  run: TestRun | null;
  /** The files that changed, if only those are to be reported on. */
  touched: readonly string[] | undefined;
  /** The settings say how to run some tests. */
  hasSuites?: boolean;
  scenarios?: Examination['scenarios'];
  reviews?: Examination['reviews'];
}

/** A change answers for the criteria that it edits or whose tests it touches, and not for older gaps. */
function criteriaTouchedBy(touched: readonly string[], examination: Examination): Criterion[] {
  const places = new Set(examination.tests.map(({ file, fact }) => `${file.path}:${fact.line}`));
  const mappings = mapCriteria(examination);
  return examination.criteria.filter(
    ({ source, key }, at) =>
      touched.includes(source.file) ||
      mappings[at]?.tests.some(({ file, line }) => places.has(`${file}:${line}`)) ||
      examination.scenarios?.tests.some(({ criterion, file }) => criterion === key && touched.includes(file)),
  );
}

function examinationOf(
  { tree, criteria, run, touched, scenarios, reviews }: Gathered,
  overrides: VerifyOverrides,
): Examination {
  const { files, expectations = NO_EXPECTATIONS } = overrides;
  const suite = buildTestIndex(tree);
  const scope = files ? scopeOfFiles(files, suite) : touched ? scopeOfChange(touched, suite) : wholeScope(suite);
  const whole = { suite, ...scope, run, criteria, expectations, scenarios, reviews };
  return touched && !files ? { ...whole, criteria: criteriaTouchedBy(touched, whole) } : whole;
}

function coverageOf(
  { run, expectations }: Examination,
  uncovered: number,
  { recorded, carried }: VerifyOverrides,
): CoverageSummary {
  const { thresholds } = expectations;
  if (recorded) return summaryOfFigures(recorded.coverage, thresholds);
  if (!carried || run?.scope !== 'related') return summaryOfRun(run, thresholds, uncovered);
  const declared = [...run.suites.flatMap((suite) => suite.thresholds), ...thresholds];
  return { ...summaryOfFigures(carried.coverage, declared), carriedFrom: carried.from };
}

function lacksRunner({ tree, hasSuites }: Gathered): boolean {
  const manifests = tree.manifests.map(({ path }) => path);
  return !hasSuites && !tree.testFiles.some(({ path }) => mayHaveRunner(path, manifests));
}

const NEED_TESTS: Category[] = ['comprehensiveness', 'assertion_strength', 'determinism', 'hygiene', 'mocking'];

function notesOn(
  { suite, run, criteria, scenarios }: Examination,
  { touched, tree }: Gathered,
  coverage: CoverageSummary,
): string[] {
  return [
    Boolean(scenarios?.files) &&
      'Scenarios are mapped to criteria, but not judged here: "specproof features" does that.',
    suite.tests.length === 0 &&
      !scenarios?.files &&
      'No test was recognised in the test files, so only the run was checked.',
    !suite.tests.every(isJudged) &&
      'Tests in Dart, Swift, Ruby and PHP are mapped to criteria, but their code is not judged.',
    tree.unreadTest !== undefined &&
      criteria.length > 0 &&
      `Tests in the language of ${tree.unreadTest} cannot be read, so a gap may have a test there.`,
    criteria.length === 0 && !touched && 'No criteria were read, so none is mapped to a test.',
    run?.scope === 'related' &&
      !coverage.carriedFrom &&
      (run.suites.length === 0 ? 'No test was run.' : 'Only some tests were run, so coverage is not judged.'),
    ...(run?.suites ?? []).flatMap(({ name, notes = [] }) => notes.map((note) => `${name}: ${note}`)),
    ...coverage.thresholds.map(
      ({ isMet, metric, file, line }) =>
        isMet === null &&
        coverage.line !== null &&
        `The ${metric} threshold at ${file}:${line} is not judged, as that figure was not measured in full.`,
    ),
  ].filter((note) => note !== false);
}

export function examine(gathered: Gathered, overrides: VerifyOverrides): TestsResult {
  const examination = examinationOf(gathered, overrides);
  const { suite, tests, sources, run, criteria, expectations } = examination;
  const uncovered = classifyUncovered(examination);
  const coverage = coverageOf(examination, uncovered.length, overrides);
  const found = RULES.flatMap(({ id, category, find }) =>
    find(examination).map((finding): Issue => ({ rule: id, category, ...finding })),
  );
  const { issues: kept, suppressed } = suppress(found, examination);
  const issues = [...kept, ...thresholdIssues(coverage, run)].sort(worstFirst);
  const lacking: Category[] = [
    ...((overrides.files ? tests : suite.tests).some(isJudged) ? [] : NEED_TESTS),
    ...(expectations.tdd?.isRedVerified === undefined ? ['tdd_reality' as const] : []),
  ];
  const grounds = {
    execution: overrides.recorded?.execution ?? (run && executionOf(run)),
    coverage_summary: coverage,
    issues_summary: countIssues(issues),
    mapping: mapCriteria(examination),
  };
  return {
    schemaVersion: TESTS_SCHEMA_VERSION,
    status: statusOf(grounds),
    mode: expectations.mode,
    inventory: {
      testFiles: new Set(tests.map(({ file }) => file)).size,
      featureFiles: gathered.scenarios?.files,
      tests: tests.length,
      sourceFiles: sources.filter(({ outline }) => outline.kind === 'code').length,
      specs: unique(criteria.map(({ source }) => source.file)),
      skipped: gathered.tree.skipped,
      ...(lacksRunner(gathered) && { lacksRunner: true }),
    },
    ...grounds,
    checks: checksOf(issues, coverage.status, lacking),
    issues,
    suppressed,
    uncovered,
    review: gathered.reviews?.ledger.summary(),
    notes: [...(overrides.notes ?? []), ...notesOn(examination, gathered, coverage)],
  };
}
