import { addTo, lazy } from '../../../../base/collections.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import { scopesOf } from '../../../../code/resolve/definitions.ts';
import { type ErrorPath, errorPathsIn } from '../../gaps/error-paths.ts';
import { mayExpect } from '../../gaps/expecting.ts';
import { measuredBy, ranIn, wasCalled } from '../../gaps/measured.ts';
import { labelOf, listed, productOf } from '../../gaps/product.ts';
import { testersIn } from '../../gaps/testers.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { type Stretch, stretchesOf } from '../../uncovered.ts';

/** A shorter text may be in a test by chance. */
const SHORTEST_MESSAGE = 14;

function find(examination: Examination): Finding[] {
  const { suite } = examination;
  const measured = measuredBy(examination);
  const demanded = new Map<string, Stretch[]>();
  for (const stretch of stretchesOf(examination)) if (stretch.demand) addTo(demanded, stretch.file, stretch);
  const testersOf = testersIn(suite);
  const allTexts = lazy(() =>
    suite.index.files
      .filter(suite.isTestFile)
      .flatMap((file) => file.details().texts.map(({ value }) => value))
      .join('\n'),
  );

  function evidenceFor(path: ErrorPath, all: readonly ErrorPath[]): 'measured' | 'unexpected' | undefined {
    const { site, owner, guard } = path;
    const ran = ranIn(measured, owner.file.path, { from: site.from, to: site.from });
    if (ran === false) {
      const isInUncalled = scopesOf(owner).some(
        (one) => one.fact.kind === 'function' && wasCalled(measured, one) === false,
      );
      const isDemanded = demanded.get(owner.file.path)?.some(({ from, to }) => from <= site.from && site.from <= to);
      if (isInUncalled || isDemanded) return undefined;
      if (measured.isWhole) return 'measured';
    }
    // On the line of its condition, it counts as run whenever the condition is tested.
    if (ran && site.from > guard.from) return undefined;
    const { tests } = testersOf(owner);
    const others = all.filter((other) => other !== path);
    if (tests.length === 0 || tests.some((test) => mayExpect(test, path, others, suite))) return undefined;
    return path.texts.some((text) => text.length >= SHORTEST_MESSAGE && allTexts().includes(text))
      ? undefined
      : 'unexpected';
  }

  function findingsIn(file: IndexedFile): Finding[] {
    const all = errorPathsIn(file, suite.index);
    const judged = all
      .filter(({ isRelayed, isImpossible, status = 0 }) => !isRelayed && !isImpossible && status < 500)
      .map((path) => ({ path, evidence: evidenceFor(path, all) }));
    return (['measured', 'unexpected'] as const).flatMap((evidence) => {
      const paths = judged.flatMap((one) => (one.evidence === evidence ? [one.path] : []));
      const [first] = paths;
      if (!first) return [];
      const places = `the ${paths.length > 1 ? 'errors' : 'error'} of ${listed(placesOf(paths))}`;
      return {
        severity: evidence === 'measured' ? 'medium' : 'low',
        file: file.path,
        line: first.site.from,
        description:
          evidence === 'measured'
            ? `No test ran the path to ${places}, by the measured coverage.`
            : `No test is seen to expect ${places}.`,
        fix: `Add a test whose input meets the condition on line ${first.guard.from}, and assert ${first.status ? `status ${first.status}` : 'the error and its message'}.`,
      };
    });
  }

  return productOf(examination).flatMap(findingsIn);
}

function placesOf(paths: readonly ErrorPath[]): string[] {
  const lines = new Map<string, number[]>();
  for (const { owner, site } of paths) addTo(lines, labelOf(owner), site.from);
  return [...lines].map(([label, all]) => `${label} (${all.length > 1 ? 'lines' : 'line'} ${listed(all.map(String))})`);
}

export const untestedErrorPath: Rule = { id: 'untested-error-path', category: 'comprehensiveness', find };
