import type { ProgressListener } from '../../base/progress.ts';
import type { TreeFacts } from '../../code/code-index.ts';
import type { Specs } from '../../spec/read-specs.ts';
import { createAuditor, isFullyRead, listed } from './auditor.ts';
import { AUDIT_SCHEMA_VERSION, type AuditResult, type Inventory } from './result.ts';
import { countVerdicts, scoreOf } from './score.ts';

function inventoryOf(specs: Specs, tree: TreeFacts): Inventory {
  const languages = new Map<string, number>();
  for (const { outline } of tree.files) languages.set(outline.language, (languages.get(outline.language) ?? 0) + 1);
  return {
    specs: specs.documents.map(({ file, shape, criteria }) => ({ file, shape, criteria: criteria.length })),
    languages: Object.fromEntries([...languages].sort(([a, many], [b, more]) => more - many || (a < b ? -1 : 1))),
    leftOut: tree.leftOut,
    skipped: [...specs.skipped.map((spec) => ({ ...spec, hidesSource: false })), ...tree.skipped],
    partlyParsed: tree.files.filter(({ outline }) => outline.hasErrors).map(({ path }) => path),
    isFullyRead: isFullyRead(tree),
  };
}

export function judgeTree(
  specs: Specs,
  tree: TreeFacts,
  synonyms: string[][],
  onProgress?: ProgressListener,
): AuditResult {
  const stated = specs.documents.flatMap((document) => document.criteria);
  const auditOne = createAuditor(tree, stated, synonyms);
  const criteria = stated.map((criterion, done) => {
    onProgress?.({ step: 'judging', done, total: stated.length });
    return auditOne(criterion);
  });
  const counts = countVerdicts(criteria);
  return {
    schemaVersion: AUDIT_SCHEMA_VERSION,
    inventory: inventoryOf(specs, tree),
    criteria,
    planned: specs.documents.flatMap(({ planned }) => planned.map(listed)),
    counts,
    score: scoreOf(counts),
  };
}
