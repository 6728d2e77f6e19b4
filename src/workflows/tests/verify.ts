import { NothingToCheck } from '../../base/errors.ts';
import { join, resolve } from '../../base/paths.ts';
import { defaultCacheDir } from '../../code/indexing/cache/store.ts';
import { openTestTree } from '../../code/testing/read-test-tree.ts';
import { loadReviews } from '../../judge/review/load-reviews.ts';
import { readStoreFiles } from '../../judge/review/store/files.ts';
import { loadScenarioTests } from '../../link/scenarios/load-scenario-tests.ts';
import { webUrl } from '../../run/browser/urls.ts';
import { obtainRun } from '../../run/obtain-run.ts';
import type { TestRun } from '../../run/test-run.ts';
import type { Criterion } from '../../spec/criterion.ts';
import { specOptionsOf } from '../../spec/find/find-specs.ts';
import { readEvidentSpecs, readSpecs } from '../../spec/read-specs.ts';
import type { VerifyOptions } from './options.ts';
import type { TestsResult } from './result.ts';

async function readCriteria(root: string, options: VerifyOptions): Promise<readonly Criterion[]> {
  if (options.criteria) return options.criteria;
  // A supporting document adds claims to an audit, and asks for no tests.
  const specs = options.specs?.filter(({ kind }) => kind !== 'supporting') ?? [];
  const { documents } = await (specs.length > 0 ? readSpecs : readEvidentSpecs)(
    root,
    specOptionsOf({ ...options, specs }),
  );
  return documents.flatMap((document) => document.criteria);
}

function runFor(root: string, touched: readonly string[] | undefined, options: VerifyOptions): Promise<TestRun> | null {
  const {
    isStatic,
    recorded,
    results = [],
    changed = touched,
    suites,
    changedCommand,
    testTimeout,
    exclude,
    signal,
    onStatus,
  } = options;
  if (isStatic || recorded) return null;
  if (options.testRun) return options.testRun();
  return obtainRun(root, results, {
    suites,
    changed,
    changedCommand,
    timeoutSeconds: testTimeout,
    exclude,
    signal,
    onStatus,
  });
}

/** A run reads the project's own thresholds. Recorded figures are held against them too. */
async function withProjectThresholds(root: string, options: VerifyOptions): Promise<VerifyOptions> {
  const { recorded, expectations, exclude, suites } = options;
  if (!recorded || !expectations) return options;
  const [{ findSuites }, { openWorkspace }] = await Promise.all([
    import('../../run/find-suites.ts'),
    import('../../run/workspace.ts'),
  ]);
  const own = (await findSuites(openWorkspace(root, exclude), suites)).flatMap(({ thresholds }) => thresholds);
  return { ...options, expectations: { ...expectations, thresholds: [...own, ...expectations.thresholds] } };
}

/** Runs the tests under `root`, or reads their results, and audits them. Throws a `SpecproofError` if it cannot. */
export async function verifyTests(root: string, options: VerifyOptions = {}): Promise<TestsResult> {
  const folder = resolve(root);
  const { since, browser } = options;
  const url = browser === undefined ? undefined : webUrl(browser);
  const touched =
    since === undefined ? undefined : await (await import('../../run/changes.ts')).changedSince(folder, since);
  // Bad input is refused before a long run, and the tree is read before a test can write to it.
  const opened = options.tree ?? openTestTree(folder, options);
  const [tree, criteria] = await Promise.all([opened.read(), readCriteria(folder, options)]);
  const scenarios = await loadScenarioTests(folder, opened, criteria, options);
  if (tree.testFiles.length === 0 && !scenarios?.files && !options.suites?.length && !options.results?.length) {
    throw new NothingToCheck(
      `Found no test files under ${folder}. They are known by their names and folders, such as cart.test.ts, test_cart.py, cart_test.go or src/test/. ` +
        'Name the project\'s folder, or set "suites" in specproof.yaml.',
      'none found',
    );
  }
  const reviews = await loadReviews(folder, readStoreFiles(folder), criteria);
  const [run, { examine }] = await Promise.all([runFor(folder, touched, options), import('./examine.ts')]);
  const result = examine(
    { tree, criteria, run, touched, scenarios, reviews, hasSuites: Boolean(options.suites?.length) },
    await withProjectThresholds(folder, options),
  );
  if (url === undefined) return result;
  const { checkInBrowser } = await import('../../run/browser/check-in-browser.ts');
  return {
    ...result,
    browser: await checkInBrowser(url, {
      root: folder,
      screenshot: options.screenshot ?? join(options.cacheDir ?? defaultCacheDir(), 'page.png'),
      signal: options.signal,
    }),
  };
}
