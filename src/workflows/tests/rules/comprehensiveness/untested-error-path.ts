import { addTo, lazy, perObject } from '../../../../base/collections.ts';
import { splitWords } from '../../../../base/words.ts';
import type { IndexedFile } from '../../../../code/code-index.ts';
import { scopesOf } from '../../../../code/resolve/definitions.ts';
import type { TestCase, TestIndex } from '../../../../code/testing/test-index.ts';
import { expectingsOf, statusesIn } from '../../../../link/tests/expected.ts';
import { isTabular, type Written, writingsOf } from '../../../../link/tests/written.ts';
import { type ErrorPath, errorPathsIn } from '../../gaps/error-paths.ts';
import { measuredBy, ranIn, wasCalled } from '../../gaps/measured.ts';
import { labelOf, listed, productOf } from '../../gaps/product.ts';
import { testersIn } from '../../gaps/testers.ts';
import type { Examination, Finding, Rule } from '../../rule.ts';
import { stretchesOf } from '../../uncovered.ts';

const SHORTEST_PIECE = 7;

/** Patterns and quoted names are spelled in many ways, so messages are compared by their words. */
function piecesOf(texts: Iterable<string>): string[] {
  return [...texts].map((text) => splitWords(text).join(' ')).filter(({ length }) => length >= SHORTEST_PIECE);
}

const quotesIn = perObject(({ texts }: Written) => piecesOf(texts));
const messageOf = perObject(({ texts }: ErrorPath) => piecesOf(texts));

function quotes(written: readonly Written[], path: ErrorPath, isSurely = false): boolean {
  return messageOf(path).some((piece) =>
    written.some((one) =>
      quotesIn(one).some(
        (quote) => quote.includes(piece) || (piece.includes(quote) && (!isSurely || quote.includes(' '))),
      ),
    ),
  );
}

/** A test that expects some failure may mean this one, unless it states another's status, message or type. */
function mayExpect(test: TestCase, path: ErrorPath, others: readonly ErrorPath[], suite: TestIndex): boolean {
  const isFailing = expectingsOf(suite).mayFail(test);
  const written = writingsOf(suite).all(test);
  const statuses = written.flatMap(statusesIn).filter((status) => status >= 400);
  if (!isFailing) return statuses.includes(path.status ?? 0) || quotes(written, path, true);
  if (quotes(written, path)) return true;
  if (path.status && statuses.length > 0 && !statuses.includes(path.status)) return false;
  const own = isTabular(test) ? written : [writingsOf(suite).own(test)];
  const names = ({ type }: ErrorPath): boolean =>
    type !== undefined && written.some((one) => [...one.names].some((name) => name.split('.').includes(type)));
  const isOfOtherType = (other: ErrorPath): boolean =>
    path.type !== undefined && !/^(?:Error|Exception|RuntimeException)$/.test(other.type ?? '') && names(other);
  // A row that only says that it wants an error may mean any.
  if (
    own.some(({ given }) =>
      given.some(([name, value]) => /err|fail/i.test(name) && value.kind === 'flag' && value.value),
    )
  )
    return true;
  return !others.some((other) => quotes(own, other, true) || (isOfOtherType(other) && !names(path)));
}

function find(examination: Examination): Finding[] {
  const { suite } = examination;
  const measured = measuredBy(examination);
  const demanded = stretchesOf(examination).filter(({ demand }) => demand);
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
      const isDemanded = demanded.some(
        ({ file, from, to }) => file === owner.file.path && from <= site.from && site.from <= to,
      );
      if (isInUncalled || isDemanded) return undefined;
      if (measured.isWhole) return 'measured';
    }
    // On the line of its condition, it counts as run whenever the condition is tested.
    if (ran && site.from > guard.from) return undefined;
    const { tests } = testersOf(owner);
    const others = all.filter((other) => other !== path);
    if (tests.length === 0 || tests.some((test) => mayExpect(test, path, others, suite))) return undefined;
    return path.texts.some((text) => text.length >= 2 * SHORTEST_PIECE && allTexts().includes(text))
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
      const label = labelOf(first.owner);
      return {
        severity: evidence === 'measured' ? 'medium' : 'low',
        file: file.path,
        line: first.site.from,
        description:
          evidence === 'measured'
            ? `No test ran the path to ${places}, by the measured coverage.`
            : `No test is seen to expect ${places}.`,
        fix: `Add a test that gives ${label} an input that meets the condition on line ${first.guard.from}, and assert ${first.status ? `status ${first.status}` : 'the error and its message'}.`,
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
