import type { InputSettings, RunSettings, ScoreSettings } from '../../base/config/settings.ts';
import { resolve } from '../../base/paths.ts';
import type { ReadTreeOptions } from '../../code/indexing/read-tree.ts';
import { openTestTree } from '../../code/testing/read-test-tree.ts';
import { requireCode } from '../../code/testing/require-code.ts';
import { type Given, loadReviews } from '../../judge/review/load-reviews.ts';
import { readStoreFiles } from '../../judge/review/store/files.ts';
import { loadScenarioTests } from '../../link/scenarios/load-scenario-tests.ts';
import { obtainRun, type Shared } from '../../run/obtain-run.ts';
import { type SpecPath, specOptionsOf } from '../../spec/find/find-specs.ts';
import { readSpecs } from '../../spec/read-specs.ts';
import { withoutSupporting } from '../../spec/supporting/find-supporting.ts';
import type { Verdicts } from './judge-tree.ts';
import type { AuditResult } from './result.ts';

export interface AuditOptions
  extends ReadTreeOptions,
    RunSettings,
    ScoreSettings,
    Shared,
    Pick<InputSettings, 'features' | 'documents'> {
  /** The documents or folders to read. Without any, the specs are looked for under the root. */
  specs?: readonly SpecPath[];
  /** Groups of words or phrases that mean one thing, besides the built-in ones. */
  synonyms?: string[][];
  given?: Given | undefined;
  /** Run the tests, to see whether those of each criterion pass. */
  run?: boolean;
  /** Files that another run left, which are read in place of running anything. */
  results?: readonly string[];
  onStatus?: (text: string) => void;
}

/** Judges every criterion of the specs against the code under `root`. Throws a `SpecproofError` if it cannot. */
export async function audit(root: string, options: AuditOptions = {}): Promise<AuditResult> {
  const { synonyms = [], results = [], exclude, suites, testTimeout, onProgress, onStatus } = options;
  const scoring = { preset: options.preset, defer: options.defer, platform: options.platform };
  const needsRun = options.run === true || results.length > 0;
  const folder = resolve(root);
  const tree = options.tree ?? openTestTree(folder, await withoutSupporting(folder, options));
  const specs = options.given?.specs ?? (await readSpecs(folder, specOptionsOf(options)));
  const criteria = specs.documents.flatMap((document) => document.criteria);
  // Feature files and step definitions lie outside the tree's fingerprint, so what comes of them is in the key.
  const scenarios = await loadScenarioTests(folder, tree, criteria, options);
  const stored = options.given?.stored ?? readStoreFiles(folder);
  const key = JSON.stringify([specs, synonyms, scoring, scenarios, stored]);
  const remembered = needsRun ? undefined : tree.recall(key);
  if (remembered) return JSON.parse(remembered) as AuditResult;

  const reviews = await loadReviews(folder, stored, criteria);
  const judging = { ...scoring, synonyms, scenarios, reviews, onProgress };
  const loading = import('./judge-tree.ts');
  let verdicts: Verdicts | undefined;
  const reading = tree.read(async (source) => {
    verdicts = (await loading).judgeSource(specs, source, judging);
  });
  const [facts, { judgeTree }] = await Promise.all([reading, loading]);
  requireCode(folder, facts);
  const running = { suites, coverage: false, timeoutSeconds: testTimeout, exclude, onStatus };
  const run = needsRun ? await (options.testRun?.() ?? obtainRun(folder, results, running)) : undefined;
  const text = JSON.stringify(judgeTree(specs, facts, { ...judging, run }, verdicts));
  if (!run) tree.remember(key, text, facts);
  // Read back, so that a first run and a remembered one give the very same object.
  return JSON.parse(text) as AuditResult;
}
