import { DEFAULT_PRESET } from '../../base/config/presets.ts';
import type { ScoreSettings } from '../../base/config/settings.ts';
import type { ProgressListener } from '../../base/progress.ts';
import { compareTexts } from '../../base/text.ts';
import type { TreeFacts } from '../../code/code-index.ts';
import { detectPlatforms } from '../../code/platforms/index.ts';
import type { TestTree } from '../../code/testing/read-test-tree.ts';
import { deferredIn } from '../../judge/deferred.ts';
import { createOfflineJudge, isFullyRead } from '../../judge/offline-judge.ts';
import type { Reviews } from '../../judge/review/reviews.ts';
import type { ScenarioTests } from '../../link/scenarios/scenario-test.ts';
import { traceCriteria, unknownReferences } from '../../link/trace/trace-criteria.ts';
import type { TestRun } from '../../run/test-run.ts';
import type { Specs } from '../../spec/read-specs.ts';
import { auditCriterion, listed } from './auditor.ts';
import { conflictsOf, withConflicts } from './conflicts.ts';
import { extrasOf } from './extras.ts';
import { proofsOf } from './proof.ts';
import { AUDIT_SCHEMA_VERSION, type AuditResult, type Inventory } from './result.ts';
import { withScope } from './scope.ts';
import { assess } from './scores/assess.ts';

function inventoryOf(specs: Specs, tree: TestTree, { scenarios, platform }: Judging): Inventory {
  const languages = new Map<string, number>();
  for (const { outline } of tree.files) languages.set(outline.language, (languages.get(outline.language) ?? 0) + 1);
  return {
    specs: specs.documents.map(({ file, shape, criteria }) => ({ file, shape, criteria: criteria.length })),
    languages: Object.fromEntries([...languages].sort(([a, many], [b, more]) => more - many || compareTexts(a, b))),
    platforms: platform ? [{ folder: '.', platform, signal: 'the settings' }] : detectPlatforms(tree),
    testFiles: tree.testFiles.length + (scenarios?.files ?? 0),
    leftOut: tree.leftOut,
    skipped: [...specs.skipped.map((spec) => ({ ...spec, hidesSource: false })), ...tree.skipped],
    partlyParsed: tree.files.filter(({ outline }) => outline.hasErrors).map(({ path }) => path),
    isFullyRead: isFullyRead(tree),
  };
}

interface Judging extends ScoreSettings {
  synonyms: string[][];
  run: TestRun | undefined;
  scenarios?: ScenarioTests | undefined;
  reviews?: Reviews | undefined;
  onProgress: ProgressListener | undefined;
}

export type Verdicts = Pick<AuditResult, 'criteria' | 'conflicts' | 'traces' | 'extras'>;

/** It needs no tests, and its index can be freed before theirs is built. */
export function judgeSource(
  specs: Specs,
  tree: TreeFacts,
  { synonyms, defer = [], reviews, onProgress }: Omit<Judging, 'run'>,
): Verdicts {
  const stated = specs.documents.flatMap((document) => document.criteria);
  const deferred = deferredIn(specs, defer);
  const offline = createOfflineJudge(tree, stated, synonyms);
  const judged = stated.map((criterion, done) => {
    onProgress?.({ step: 'judging', done, total: stated.length });
    return auditCriterion(criterion, offline, reviews);
  });
  const traces = traceCriteria(stated);
  const scoped = withScope(judged, deferred, traces);
  const outOfScope = new Set(scoped.flatMap(({ key, verdict }) => (verdict === 'scoped-out' ? key : [])));
  const conflicts = conflictsOf(stated, reviews?.conflicts(offline) ?? []).filter(
    ({ keys }) => !keys.some((key) => outOfScope.has(key)),
  );
  return { criteria: withConflicts(scoped, conflicts), conflicts, traces, extras: extrasOf(judged, offline.index) };
}

export function judgeTree(specs: Specs, tree: TestTree, judging: Judging, verdicts?: Verdicts): AuditResult {
  const stated = specs.documents.flatMap((document) => document.criteria);
  const { criteria: judged, conflicts, traces, extras } = verdicts ?? judgeSource(specs, tree, judging);
  const proofs = proofsOf(stated, tree, judging);
  const criteria = judged.map((criterion, at) => ({ ...criterion, ...proofs[at] }));
  return {
    schemaVersion: AUDIT_SCHEMA_VERSION,
    inventory: inventoryOf(specs, tree, judging),
    criteria,
    conflicts,
    planned: specs.documents.flatMap(({ planned }) => planned.map(listed)),
    traces,
    unknownReferences: unknownReferences(stated),
    extras,
    ...assess({ criteria, conflicts, traces }, judging.preset ?? DEFAULT_PRESET),
    review: judging.reviews?.ledger.summary(),
    suites: judging.run?.suites.map(({ name, status, problem }) => ({ name, status, problem })),
  };
}
