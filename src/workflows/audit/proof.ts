/** Whether a test stands behind each criterion. This is apart from the verdict: a tested criterion can be unmet. */
import { buildTestIndex } from '../../code/testing/build-test-index.ts';
import type { TestTree } from '../../code/testing/read-test-tree.ts';
import type { Reviews } from '../../judge/review/reviews.ts';
import { createScenarioLinker, type ScenarioTests } from '../../link/scenarios/scenario-test.ts';
import { linkTests, type TestLink } from '../../link/tests/link-tests.ts';
import { type LinkedTest, linkedTestOf } from '../../link/tests/linked-test.ts';
import { createResultFinder } from '../../link/tests/outcomes.ts';
import type { TestRun } from '../../run/test-run.ts';
import type { Criterion } from '../../spec/criterion.ts';
import type { AuditedCriterion, Proof } from './result.ts';

type Proved = Pick<AuditedCriterion, 'proof' | 'proofDoubt' | 'tests'>;

interface Proving {
  run: TestRun | undefined;
  scenarios?: ScenarioTests | undefined;
  reviews?: Reviews | undefined;
}

function linksOf(
  criteria: readonly Criterion[],
  tree: TestTree,
  reviews: Reviews | undefined,
): Map<Criterion, TestLink[]> {
  const suite = buildTestIndex(tree);
  const links = linkTests(criteria, suite);
  return reviews?.linksAfter(links, suite) ?? links;
}

function proofBy(tests: LinkedTest[], otherwise: Proof): Proof {
  if (tests.some(({ outcome }) => outcome === 'failed')) return 'failing';
  return tests.length > 0 ? 'tested' : otherwise;
}

/** One for each criterion, in their order. */
export function proofsOf(
  criteria: readonly Criterion[],
  tree: TestTree,
  { run, scenarios, reviews }: Proving,
): Proved[] {
  const unread = tree.unreadTest && `tests in the language of ${tree.unreadTest} cannot be read`;
  const links = tree.testFiles.length > 0 ? linksOf(criteria, tree, reviews) : undefined;
  const resultsOf = run && createResultFinder(run);
  const scenariosOf = createScenarioLinker(scenarios, run);
  return criteria.map((criterion) => {
    const tagged = scenariosOf(criterion);
    const tests = (links?.get(criterion) ?? [])
      .filter(({ flaw }) => !flaw)
      .map((link) => linkedTestOf(link, resultsOf))
      .filter(({ outcome }) => outcome !== 'skipped')
      .concat(tagged.flatMap(({ test, flaw }) => (flaw ? [] : test)));
    const doubt = tagged.some(({ isUnknown }) => isUnknown) ? "a scenario's steps could not be resolved" : unread;
    const proof = proofBy(tests, doubt ? 'unknown' : 'untested');
    const unplaced = links?.get(criterion)?.find(({ isAmbiguous }) => isAmbiguous);
    const ambiguity = unplaced && `${unplaced.test.file.path}:${unplaced.test.fact.line} ${unplaced.flaw}`;
    const proofDoubt = tests.length === 0 && (doubt ?? ambiguity);
    return { proof, ...(proofDoubt && { proofDoubt }), tests };
  });
}
